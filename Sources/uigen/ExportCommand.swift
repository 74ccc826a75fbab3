import UIGenCommandKit
import UIGenDiagnostics
import UIGenJSONSchemaGen

extension Command {
  static let export = Command(
    "export", operands: "SCHEMA...", summary: "Write JSON Schema 2020-12, for servers in other languages",
    details: """
      Writes DIR/\(JSONSchemaGenerator.fileName), which needs no other file. It checks one record of a log, and its \
      $defs hold each type, component and payload. With --type, it checks one value of that type, and holds only \
      the $defs which that needs.
      """,
    flags: [.out, .type],
    examples: ["uigen export schemas --out server/schemas", "uigen export schemas --type Order --out server/order"]
  ) { invocation in
    let folder = try invocation.outputFolder(sharedSubfolder: "json-schema")
    let schema = try invocation.unambiguousSchema()
    let file = JSONSchemaGenerator.file(for: schema, document: try invocation.document(in: schema))
    let changes = try OutputFolder(folder, files: [file], depth: 0) { _ in false }.write()
    Console.output.write("\(changes.isEmpty ? "Up to date:" : "Wrote") \(printable(folder / file.path)).\n")
    return .fine
  }
}
