import UIGenCodeGen
import UIGenJavaScriptGen

/// The files that all pages share.
enum SiteAssets {
  static let folder = "assets"
  static let styles = folder + "/site.css"
  static let script = folder + "/site.js"
  static let icon = folder + "/icon.svg"
  /// A script and not JSON, because a page opened from a file can't fetch.
  static let index = folder + "/index.js"

  static func files(indexing pages: [Page]) -> [GeneratedFile] {
    let comment = Banner.blockComment
    return [
      (styles, "\(comment)\n\(EmbeddedSiteAssets.styles)"),
      (script, "\(comment)\n\(EmbeddedSiteAssets.script)"),
      (icon, "\(Banner.markup)\n\(EmbeddedSiteAssets.icon)"),
      (index, "\(comment)\nwindow.uigenIndex = [\n\(pages.map(entry).joined(separator: ",\n"))\n];\n"),
    ].map { GeneratedFile(path: $0, bytes: Array($1.utf8)) }
  }

  /// The form is `IndexedPage` in Assets/page.js.
  private static func entry(for page: Page) -> String {
    let module = page.kind == .module ? page.title : page.module?.name ?? ""
    let members = members(in: page.body).map { "[\(strings($0))]" }.joined(separator: ",")
    return "[\(strings([page.title, page.kind.rawValue, page.path, module, page.summary])),[\(members)]]"
  }

  private static func members(in blocks: [Block]) -> [[String]] {
    blocks.flatMap { block -> [[String]] in
      switch block {
      case .section(let section):
        (section.noun.map { [[section.title, $0, section.anchor, section.summary]] } ?? []) + members(in: section.body)
      case .members(let members, let noun): members.map { [$0.name, noun, $0.anchor, $0.summary] }
      default: []
      }
    }
  }

  /// No `<` is left, so the index stays text even if a publisher puts it inside a page.
  private static func strings(_ texts: [String]) -> String {
    let literals = texts.map(JavaScriptSyntax.string).joined(separator: ",")
    return literals.utf8.split(omittingEmptySubsequences: false) { "<" ~= $0 }
      .map { String(decoding: $0, as: UTF8.self) }.joined(separator: "\\u003c")
  }
}
