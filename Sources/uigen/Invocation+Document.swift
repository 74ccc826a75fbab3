import UIGenCommandKit
import UIGenDiagnostics
import UIGenSchemaModel

extension Flag {
  /// A `type` at the top of `uigen.yaml` would turn five commands away from logs at once.
  static let type = Flag(
    "type", .text("NAME"), help: "Deal in plain JSON values of this type, message or component, and not in logs."
  ).unshared
}

extension Invocation {
  /// What `--type` names; nil without the flag.
  ///
  /// - Parameter schemas: What to call the schemas in a failure.
  func document(in schema: Schema, called schemas: String? = nil) throws(Failure) -> Document? {
    guard let name = value(.type) else { return nil }
    let matches = schema.documents(named: name)
    if matches.count == 1 { return matches[0] }
    guard matches.isEmpty else {
      let names = matches.map { quoted(schema.qualifiedName(of: $0)) }
      throw Failure("--type \(quoted(name)) is declared in several modules; write \(listed(names))")
    }
    let names = schema.documents.flatMap { [schema.heading(of: $0).key, schema.qualifiedName(of: $0)] }
    let files = schema.modules.filter(\.isGenerated).flatMap(\.files).map { printable(schema.files[$0].path) }
    throw Failure(
      "--type: there is no type, message or component \(quoted(name)) in \(schemas ?? listed(files, most: 3))"
        + suggestion(for: name, among: names))
  }
}
