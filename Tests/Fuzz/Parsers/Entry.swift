import Foundation
import UIGenDiagnostics
import UIGenReports
import UIGenRuntime

/// The parser that this process feeds, named by `UIGEN_FUZZ_TARGET`.
private let target: @Sendable ([UInt8]) -> Void =
  switch ProcessInfo.processInfo.environment["UIGEN_FUZZ_TARGET"] {
  case "json": JSONTarget.run
  case "log": LogTarget.run
  case "type": TypeTarget.run
  case "schema": SchemaTarget.run
  case "pattern": PatternTarget.run
  case "import": ImportTarget.run
  default: fatalError("set UIGEN_FUZZ_TARGET to json, log, type, schema, pattern or import")
  }

@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  target(Array(UnsafeBufferPointer(start: start, count: count)))
  return 0
}

/// Unlike `precondition`, it keeps its message in an optimised build.
func require(_ condition: Bool, _ fault: @autoclosure () -> String) {
  if !condition { fatalError(fault()) }
}

/// No text file holds a zero, so it can part the files of one input. They are named by their numbers.
func sourceFiles(in input: [UInt8], suffix: String) -> [SourceFile] {
  input.split(separator: 0, omittingEmptySubsequences: false).prefix(4).enumerated().map {
    SourceFile(path: "\($0)\(suffix)", bytes: Array($1))
  }
}

func isJSON(_ text: some Collection<UInt8>) -> Bool {
  _UIGen1.Bytes.borrowing(text) { bytes in
    var scanner = _UIGen1.Scanner(bytes)
    return (try? scanner.skipValue()) != nil && (try? scanner.finish()) != nil
  }
}

/// Prints a report in one of its formats, none of which may pass on a control character from the input.
func checkRendering(of report: Report, choice: Int) {
  let format = ReportFormat.allCases[choice % ReportFormat.allCases.count]
  let text = report.rendered(as: format, colored: false)
  require(!text.utf8.contains { $0 < 0x20 && $0 != 0x0A }, "a control character in \(text.debugDescription)")
  if format == .json || format == .sarif { require(isJSON(text.utf8), "the report is no JSON: \(text)") }
}
