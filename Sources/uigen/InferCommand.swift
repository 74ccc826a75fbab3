import UIGenCommandKit
import UIGenDiagnostics
import UIGenInference

extension Command {
  static let infer = Command(
    "infer", operands: "LOG...", summary: "Print a first schema for the traffic in logs",
    details: """
      A LOG is anything that validate reads. The schema has the components, messages, bridges and channel that the logs \
      show, with optional fields, formats and shared structs. It holds names from the logs, and the values of an enum \
      where the evidence for one is good, but no other value.
      """,
    flags: [.module],
    examples: ["uigen infer logs/ --module Shop > shop.uigen.yaml", "adb logcat -d | uigen infer - --module Bridges"]
  ) { invocation in
    let module = invocation.value(.module) ?? "App"
    if let fault = InferredSchema.fault(inModuleName: module) { throw Failure("--module: \(fault)") }
    let logs = try LogFiles(invocation.operands)
    let schema = try InferredSchema(from: logs.logs, module: module)
    (logs.warnings + schema.warnings).print()
    guard !schema.isEmpty else {
      throw Failure(
        schema.records == 0
          ? "the logs hold no record"
          : "there is nothing to declare in the \(counted(schema.records, "record")) of the logs")
    }
    Console.output.write(schema.yaml)
    if schema.faultyRecords > 0 {
      Console.error.write(
        "uigen: no schema can accept \(schema.faultyRecords) of the \(counted(schema.records, "record")); "
          + "'uigen validate' shows which.\n")
    }
    schema.errors.print()
    return schema.errors.isEmpty ? .fine : .faulty
  }
}

extension Flag {
  fileprivate static let module = Flag("module", .text("NAME"), help: "The module's name. The default is App.")
}
