import UIGenCodeGen
import UIGenCommandKit
import UIGenDiagnostics

extension Command {
  static let export = Command(
    "export", operands: "SCHEMA...", summary: "Write JSON Schema 2020-12, for servers in other languages",
    details: """
      Writes DIR/\(JSONSchemaGenerator.fileName), which needs no other file. It checks one record of a log, and its \
      $defs hold each type, component and payload.
      """,
    flags: [.out], examples: ["uigen export schemas --out server/schemas"]
  ) { invocation in
    let folder = try invocation.outputFolder(sharedSubfolder: "json-schema")
    let file = JSONSchemaGenerator.file(for: try invocation.unambiguousSchema())
    let changes = try OutputFolder(folder, files: [file], depth: 0) { _ in false }.write()
    Console.output.write("\(changes.isEmpty ? "Up to date:" : "Wrote") \(printable(folder / file.path)).\n")
    return .fine
  }
}
