import UIGenCore
import UIGenDiagnostics
import UIGenLogCheck
import UIGenSchemaModel
import UIGenYAMLWriter

/// The schema that some logs suggest.
package struct InferredSchema {
  package private(set) var yaml = ""
  /// What `check` says of it.
  package private(set) var errors: [Diagnostic] = []
  /// What it says of the logs.
  package let warnings: [Diagnostic]
  package let records: Int
  /// The records that were broken, of no known kind, or out of place in their conversation.
  package let faultyRecords: Int
  /// Whether the logs showed nothing to declare.
  package let isEmpty: Bool
  /// Whether the documents' name is a component's, though not every document is a node of it.
  package let isTypeNameTaken: Bool

  /// - Parameter type: The name for the type of each top-level value, if the logs are plain documents.
  /// - Throws: What opening or reading a log throws.
  package init(from logs: [Log], module: String, type: String? = nil) throws {
    let traffic = TrafficSummary(documentType: type)
    let lookahead = EnvelopeLookahead(feeding: traffic)
    let unreadable = try LogRecord.forEach(in: logs, asDocuments: type != nil, recognising: Self.likeness) {
      lookahead.add(ParsedRecord($0))
    }
    lookahead.flush()
    let roots = traffic.roots
    isTypeNameTaken =
      type.map { traffic.components[$0] != nil && !(roots.holdsOnlyNodes && roots.components == [$0]) } ?? false
    records = traffic.records + unreadable
    warnings = [traffic.rounding].compactMap(\.self).map { location, count in
      Diagnostic(
        .roundedNumber,
        "\(count == 1 ? "this record has" : "this record and \(grouped(count - 1)) more have") a whole number that generated code would round",
        at: location, hint: "no type keeps more than 15 digits for sure; send such a number as a string")
    }
    let sections = SchemaWriter(traffic, module: module).sections()
    isEmpty = sections.isEmpty
    faultyRecords = traffic.faultyRecords + unreadable

    let head = [
      "# Inferred by uigen from \(counted(records, type == nil ? "record" : "document")). It knows only what they showed: read it before you rely on it.",
      "uigen: 1", "module: \(YAMLEntry.scalar(module))",
    ]
    // The checker knows which keys give one identifier, so it is asked, and each that it names gets a name of its own.
    var renamed: [String: Int] = [:]
    for _ in 0..<8 {
      let lines = head.map { ($0, nil) } + sections.flatMap { [("", nil)] + $0.lines() }
      yaml = lines.map { $0.text + "\n" }.joined()
      errors = Self.errors(in: yaml)
      let clashes = errors.filter { $0.code == .nameCollision }.compactMap { error in
        ([error.location] + error.related).lazy.compactMap { lines[$0.line - 1].key }.first
      }
      guard !clashes.isEmpty else { break }
      for key in clashes {
        let stem = TypeWriter.typeName(key.key)
        renamed[stem, default: 1] += 1
        key.set("name", to: stem.prefix(1).lowercased() + stem.dropFirst() + String(renamed[stem, default: 1]))
      }
    }
  }

  /// Why a module can't have this name, if it can't.
  package static func fault(inModuleName name: String) -> String? {
    errors(in: "uigen: 1\nmodule: \(YAMLEntry.scalar(name))\n").first?.message
  }

  /// Why the documents' type can't have this name, if it can't. In lower case it could hide a built-in type.
  package static func fault(inTypeName name: String) -> String? {
    let isWord = name.utf8.allSatisfy { Heuristics.isLetter($0) || Heuristics.isDigit($0) }
    guard !isWord || name.first?.isUppercase != true else { return nil }
    return "\(quoted(name)) is no name for a type: use ASCII letters and digits, starting with a capital"
  }

  private static func likeness(of json: Bytes) -> LogRecord.Likeness {
    guard let value = WireValue(json: json) else { return .unlike }
    if JSONRPC.isRecord(value) { return .sure }
    return PlainRecord(value).map { $0.name != nil && $0.strays.isEmpty && $0.name?.key != "message" } == true
      ? .likely : .unlike
  }

  private static func errors(in yaml: String) -> [Diagnostic] {
    SchemaLoader.load([SourceFile(path: "<inferred>", bytes: Array(yaml.utf8))]).diagnostics.filter {
      $0.severity == .error
    }
  }
}
