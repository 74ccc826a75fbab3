import UIGenDiagnostics

/// Gathers what is wrong with the JSON Schemas, and what the result leaves out.
final class ImportFaults {
  private struct Fault: Hashable {
    var code: Code
    var message: String
    var span: JSONNode.Span
    var hint: String?
  }

  private var all: Set<Fault> = []
  private(set) var hasErrors = false

  func add(_ code: Code, _ message: String, at span: JSONNode.Span, hint: String? = nil) {
    all.insert(Fault(code: code, message: message, span: span, hint: hint))
    hasErrors = hasErrors || code.severity == .error
  }

  func widen(_ message: String, at node: JSONNode, hint: String? = nil) {
    add(.widened, message, at: node.span, hint: hint)
  }

  /// Notes that a keyword has no effect on the result.
  func leaveOut(_ keyword: JSONNode, because reason: String? = nil) {
    widen("\(quoted(keyword.key ?? "")) is left out" + (reason.map { ": " + $0 } ?? ""), at: keyword)
  }

  /// In the order of their places. An error leaves no result, so nothing is then said about widening.
  func diagnostics(in files: [SourceFile]) -> [Diagnostic] {
    let faults = all.filter { !hasErrors || $0.code.severity == .error }.sorted {
      ($0.span.file, $0.span.bytes.lowerBound, $0.message) < ($1.span.file, $1.span.bytes.lowerBound, $1.message)
    }
    var locator = Locator(files)
    var place = SourceLocation(file: -1)
    var offset = 0
    return faults.map { fault in
      let bytes = files[fault.span.file].bytes
      let marked = fault.span.bytes.clamped(to: bytes.indices)
      if place.file != fault.span.file { (place, offset) = (SourceLocation(file: Int32(fault.span.file)), 0) }
      while offset < marked.lowerBound {
        let byte = bytes[offset]
        offset += 1
        if byte == 0x0A || byte == 0x0D && bytes[offset...].first != 0x0A {
          (place.line, place.column) = (place.line + 1, 1)
        } else if Self.startsScalar(byte) {
          place.column += 1
        }
      }
      place.length = Int32(bytes[marked].count(where: Self.startsScalar))
      return Diagnostic(fault.code, fault.message, at: locator.location(of: place), hint: fault.hint)
    }
  }

  private static func startsScalar(_ byte: UInt8) -> Bool { byte & 0xC0 != 0x80 }
}
