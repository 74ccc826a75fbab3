import UIGenCommandKit
import UIGenDiagnostics
import UIGenInference

extension Command {
  static let infer = Command(
    "infer", operands: "LOG...", summary: "Print a first schema for the traffic in logs, or for plain JSON",
    details: """
      A LOG is anything that validate reads. The schema has the components, messages, bridges and channel that the logs \
      show, with optional fields, formats and shared structs. It holds names from the logs, and the values of an enum \
      where the evidence for one is good, but no other value. With --type, each top-level JSON value is a document, and \
      the schema declares their type. Flat trees are recognised in both.
      """,
    flags: [.module, .type],
    examples: [
      "uigen infer logs/ --module Shop > shop.uigen.yaml", "adb logcat -d | uigen infer - --module Bridges",
      "uigen infer screens/ --type Screen",
    ]
  ) { invocation in
    let module = invocation.value(.module) ?? "App"
    if let fault = InferredSchema.fault(inModuleName: module) { throw Failure("--module: \(fault)") }
    let type = invocation.value(.type)
    if let fault = type.flatMap(InferredSchema.fault(inTypeName:)) { throw Failure("--type: \(fault)") }
    let logs = try LogFiles(invocation.operands, holdsDocuments: type != nil)
    let schema = try InferredSchema(from: logs.logs, module: module, type: type)
    let records = counted(schema.records, type == nil ? "record" : "document")
    (logs.warnings + schema.warnings).print()
    guard !schema.isEmpty else {
      guard type == nil else { throw Failure("the files hold no whole JSON value") }
      let cause =
        schema.records == 0 ? "the logs hold no record" : "there is nothing to declare in the \(records) of the logs"
      throw Failure(cause + "; for plain JSON, name its type with --type")
    }
    if let type, schema.isTypeNameTaken {
      throw Failure("--type: \(quoted(type)) is a component, and not every document is one; choose another name")
    }
    Console.output.write(schema.yaml)
    if schema.faultyRecords > 0 {
      Console.error.write(
        "uigen: no schema can accept \(schema.faultyRecords) of the \(records); 'uigen validate' shows which.\n")
    }
    schema.errors.print()
    return schema.errors.isEmpty ? .fine : .faulty
  }
}

extension Flag {
  fileprivate static let module = Flag("module", .text("NAME"), help: "The module's name. The default is App.")
}
