import UIGenCommandKit
import UIGenDiagnostics
import UIGenImport
import UIGenLibC

extension Command {
  static let `import` = Command(
    "import", operands: "FILE...", summary: "Print a schema for what JSON Schemas describe",
    details: """
      Reads JSON Schema, drafts 4 to 2020-12. A FILE may be a folder of .json files. A $ref may lead into any of the \
      files, and no address is opened. What the schema can't say is allowed, and listed on standard error.
      """,
    flags: [.module, .nodes],
    examples: [
      "uigen import order.schema.json --module Shop > shop.uigen.yaml",
      "uigen import card.json actions.json --module Cards --nodes type",
    ]
  ) { invocation in
    let (module, tag) = (invocation.value(.module) ?? "App", invocation.value(.nodes))
    if let fault = ImportedSchema.fault(inModule: module, nodes: nil) { throw Failure("--module: \(fault)") }
    if let fault = ImportedSchema.fault(inModule: module, nodes: tag) { throw Failure("--nodes: \(fault)") }
    let schema = ImportedSchema(
      from: try jsonFiles(invocation.operands), in: workingFolder(), module: module, nodes: tag)
    schema.diagnostics.print()
    guard let yaml = schema.yaml else { return .faulty }
    Console.output.write(yaml)
    return .fine
  }

  /// A file that is reached twice counts once.
  private static func jsonFiles(_ operands: [String]) throws -> [SourceFile] {
    guard !operands.isEmpty else { throw Failure("give a JSON Schema, as in 'uigen import order.json --module Shop'") }
    var seen: Set<[UInt64]> = []
    return try operands.flatMap { operand in
      let paths =
        try FileSystem.info(operand).isFolder ? FileSystem.files(under: operand) { $0.hasSuffix(".json") } : [operand]
      guard !paths.isEmpty else { throw Failure("'\(operand)' holds no .json file") }
      return try paths.filter { seen.insert(try FileSystem.info($0).identity).inserted }.map(SourceFile.init(reading:))
    }
  }

  private static func workingFolder() -> String {
    guard let path = getcwd(nil, 0) else { return "/" }
    defer { free(path) }
    return String(cString: path)
  }
}

extension Flag {
  fileprivate static let module = Flag("module", .text("NAME"), help: "The module's name. The default is App.")
  fileprivate static let nodes = Flag(
    "nodes", .text("TAG"), help: "Make flat components of the objects that have a constant under this key.")
}
