import UIGenDiagnostics
import UIGenImport
import UIGenSchemaModel

/// The importer of JSON Schema.
enum ImportTarget {
  static func run(_ input: [UInt8]) {
    let files = sourceFiles(in: input, suffix: ".json")
    func imported() -> ImportedSchema {
      ImportedSchema(from: files, in: "/", module: "App", nodes: input.count.isMultiple(of: 2) ? "type" : nil)
    }
    let result = imported()
    checkRendering(of: Report(result.diagnostics, subject: "the input"), choice: input.count)
    let errors = result.diagnostics.filter { $0.severity == .error }
    require((result.yaml == nil) != errors.isEmpty, "there must be either a schema or an error")
    // The importer's last resort names neither the place in the input nor what to do about it.
    for error in errors where error.code != .limitExceeded {
      require(!error.message.hasPrefix("no schema can be made"), error.message)
    }
    guard let yaml = result.yaml else { return }

    let check = SchemaLoader.load([SourceFile(path: "app.uigen.yaml", bytes: Array(yaml.utf8))])
    require(check.schema != nil, "\(check.diagnostics.map(\.message)) in\n\(yaml)")
    if input.count.isMultiple(of: 3) { require(imported().yaml == yaml, "a second import differs from\n\(yaml)") }
  }
}
