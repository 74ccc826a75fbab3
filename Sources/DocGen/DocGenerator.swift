import UIGenCodeGen
import UIGenSchemaModel

/// Makes a schema's reference: one list of pages, written out in either format.
package enum DocGenerator {
  package enum Format: String, CaseIterable, Sendable {
    case html, markdown

    /// Whether this format could have written a file at this relative path.
    package func mayHaveWritten(_ path: String) -> Bool {
      let isAsset = path.hasPrefix(SiteAssets.folder + "/")
      return self == .html
        ? isAsset || path.hasSuffix(".html") : !isAsset && (path.hasSuffix(".md") || path.hasSuffix(".svg"))
    }
  }

  /// The first file is the front page, and none lies more than one folder deep.
  package static func files(for schema: Schema, format: Format, title: String?, options: GeneratorOptions)
    -> [GeneratedFile]
  {
    let named = schema.modules.filter(\.isGenerated)
    let title = title ?? (named.count == 1 ? "\(named[0].name) reference" : "Schema reference")
    let pages = Reference(schema: schema, options: options).pages(title: title)
    switch format {
    case .html: return pages.map { HTMLPage(page: $0, siteTitle: title).file } + SiteAssets.files(indexing: pages)
    case .markdown: return pages.flatMap { MarkdownPage.files(for: $0, siteTitle: title) }
    }
  }
}
