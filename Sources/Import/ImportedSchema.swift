import UIGenDiagnostics
import UIGenSchemaModel
import UIGenYAMLWriter

/// The schema that some JSON Schemas describe. It passes `check`, and takes every value that they do, but for the
/// differences that docs/import.md lists.
package struct ImportedSchema {
  /// Nil if any diagnostic is an error.
  package private(set) var yaml: String?
  /// What is wrong with the files, or else what the schema leaves out.
  package private(set) var diagnostics: [Diagnostic] = []

  private static let mostRounds = 16

  /// - Parameters:
  ///   - folder: The absolute path that the files' paths start from.
  ///   - tag: The key whose constant makes an object a component.
  package init(from files: [SourceFile], in folder: String, module: String, nodes tag: String?) {
    let faults = ImportFaults()
    let roots = files.enumerated().compactMap { JSONReader.root(of: $1, file: $0, faults: faults) }
    let paths = files.map { URI(absolutePath: $0.path.first == "/" ? $0.path : folder + "/" + $0.path) }
    if !faults.hasErrors {
      let catalog = Catalog(roots: roots, paths: paths, faults: faults)
      let stems = files.map { String($0.name.prefix { $0 != "." }) }
      let translator = faults.hasErrors ? nil : Translator(catalog, stems: stems, tag: tag, faults: faults)
      if let declarations = translator?.declarations, !faults.hasErrors {
        let head = Self.head(module: module, tag: tag, roots: roots, declarations: declarations, catalog: catalog)
        yaml = Self.checkedText(head: head, declarations, faults: faults)
      }
      // Releasing a long chain of them link by link would overflow the stack.
      for declaration in translator?.declarations ?? [] { declaration.clear() }
    }
    diagnostics = faults.diagnostics(in: files)
  }

  /// Why a schema can't have this module and tag, if it can't.
  package static func fault(inModule module: String, nodes tag: String?) -> String? {
    check(head(module: module, tag: tag).flatMap { $0.lines() }).first { $0.severity == .error }?.message
  }

  private static func head(module: String, tag: String?) -> [YAMLEntry] {
    [YAMLEntry("uigen", "1"), YAMLEntry("module", YAMLEntry.scalar(module))]
      + (tag.map { [YAMLEntry("nodes", "{ tag: \(YAMLEntry.scalar($0)) }")] } ?? [])
  }

  /// The module takes the description of a root that has no declaration to hold it.
  private static func head(
    module: String, tag: String?, roots: [JSONNode], declarations: [Declaration], catalog: Catalog
  )
    -> [YAMLEntry]
  {
    let declared = Set(declarations.map(\.place))
    let doc = Annotations(catalog: catalog).notes(of: roots.filter { !declared.contains($0) }, named: module).doc
    return head(module: module, tag: tag) + (doc.map { [YAMLEntry("doc", prose: $0)] } ?? [])
  }

  private static func checkedText(head: [YAMLEntry], _ declarations: [Declaration], faults: ImportFaults) -> String? {
    func lines(of writer: OutlineWriter) -> [(text: String, key: YAMLEntry?)] {
      head.flatMap { $0.lines() } + writer.sections.flatMap { [("", nil)] + $0.lines() }
    }
    var mender = Mender(declarations, faults: faults)
    var result = lines(of: OutlineWriter(declarations, isSpreadOut: false))
    var diagnostics = check(result)
    if !diagnostics.isEmpty {
      for _ in 0..<mostRounds {
        let writer = OutlineWriter(declarations, isSpreadOut: true)
        let spread = lines(of: writer)
        guard mender.mend(check(spread), keys: spread.map(\.key), writer: writer) else { break }
      }
      result = lines(of: OutlineWriter(declarations, isSpreadOut: false))
      diagnostics = check(result)
    }
    guard let error = diagnostics.first(where: { $0.severity == .error }) else { return text(of: result) }
    faults.add(error.code, "no schema can be made of this: \(error.message)", at: JSONNode.Span(file: 0, bytes: 0..<0))
    return nil
  }

  private static func text(of lines: [(text: String, key: YAMLEntry?)]) -> String {
    lines.map { $0.text + "\n" }.joined()
  }

  private static func check(_ lines: [(text: String, key: YAMLEntry?)]) -> [Diagnostic] {
    SchemaLoader.load([SourceFile(path: "<imported>", bytes: Array(text(of: lines).utf8))]).diagnostics
  }
}
