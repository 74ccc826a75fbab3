import UIGenDiagnostics
import UIGenSchemaModel

/// The records of logs that a reader will want to see, with their faults. It is of bounded size, and holds no secret.
package struct Transcript {
  /// The most that `--limit` may be for one.
  package static var faultLimit: Int { 1000 }

  package struct Entry {
    package enum Kind: String {
      case send, request, reply, cancel, event, tree, message, command, document, other
    }

    /// Its position among the records of all logs.
    package var id: Int
    package var kind: Kind
    package var name = ""
    package var file: String
    package var line: Int
    package var session = ""
    package var from: Side?
    package var time: Double?
    /// Abridged JSON, with `***` for each hidden value. Nil if all of it is hidden.
    package var body: String?
    package var preview: String?
    package var replyTo: Int?
    package var latency: Double?
    package var status: String?
    /// Whether it is a request that still waits when its log ends.
    package var isOpen = false
    package var hasSchema = true
    package var notes: [String] = []
    package var outline: [OutlineNode] = []
    /// The `repeats` of each count those like it that the transcript lacks.
    package var faults: [Diagnostic] = []
    /// Stands for its faults that are only counted.
    package var otherFaults: FaultCount?
    /// How many records of its session are missing before it, and after it if it is the last.
    package var omittedBefore = 0
    package var omittedAfter = 0
  }

  package struct OutlineNode {
    package var depth: Int
    package var name: String
    package var detail: String
    package var severity: Severity?
    package var omittedAfter = 0
  }

  package struct FaultCount {
    package var count: Int
    /// Those of the worst.
    package var code: Code
    package var severity: Severity
  }

  package var entries: [Entry] = []
  /// Those whose record isn't among the entries, or that have none.
  package var looseFaults: [Diagnostic] = []
  /// How many the logs have, and how many of those have an entry.
  package var sessions = (all: 0, kept: 0)
  /// What the logs' top-level values are called.
  package var noun: String
}

extension String {
  /// At most this many bytes of it, and then an ellipsis.
  func clipped(to size: Int) -> String {
    guard utf8.count > size else { return self }
    var end = utf8.index(startIndex, offsetBy: size)
    while utf8[end].continuesScalar { end = utf8.index(before: end) }
    return String(unicodeScalars[..<end]) + "…"
  }

  /// At least its size in a report, where a control or a sign of markup is an escape.
  var weight: Int {
    utf8.reduce(0) { $0 + ($1 < 0x20 || $1 == 0x7F || $1 == UInt8(ascii: "<") ? 6 : $1 < 0x80 ? 1 : 2) }
  }
}
