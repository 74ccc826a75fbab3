import UIGenDiagnostics
import UIGenLibC

/// Standard output or standard error, unbuffered. Write to it from one thread at a time.
package final class Console: @unchecked Sendable {
  package static let output = Console(STDOUT_FILENO)
  package static let error = Console(STDERR_FILENO)

  private let descriptor: Int32
  private var failure: Int32?

  private init(_ descriptor: Int32) {
    self.descriptor = descriptor
  }

  package var isTerminal: Bool { isatty(descriptor) == 1 && Self.environment("TERM") != "dumb" }
  package var isColored: Bool { isTerminal && Self.environment("NO_COLOR") == nil }
  /// Whether writing has failed, as when the reader of a pipe has gone. A long output can stop then.
  package var isClosed: Bool { failure != nil }

  package func write(_ text: String) {
    write(bytes: Array(text.utf8))
  }

  package func write(bytes: [UInt8]) {
    if failure == nil { failure = FileSystem.writeAll(bytes, to: descriptor) }
  }

  package func write(_ error: any Error) {
    write("uigen: \(isColored ? "\u{1B}[1;31merror:\u{1B}[0m" : "error:") \(printable("\(error)"))\n")
  }

  /// A reader that stops early, as `head` does, is no failure; a full disk is.
  func checkWrites() throws(Failure) {
    if let failure, failure != EPIPE { throw Failure("cannot write the output", code: failure) }
  }

  /// Nil if the variable is unset or empty.
  package static func environment(_ name: String) -> String? {
    getenv(name).map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
  }

  static var coreCount: Int { max(1, sysconf(Int32(_SC_NPROCESSORS_ONLN))) }

  /// Turns these signals into errors of `write`, which can be reported.
  static func survivePipesAndQuotas() {
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
  }

  package static func pause(milliseconds: UInt32) {
    usleep(milliseconds * 1000)
  }

  static func exit(_ status: Status) -> Never {
    systemExit(status.rawValue)
  }
}

extension Failure {
  /// A failure with the system's reason for an `errno`.
  package init(_ action: String, code: Int32) {
    let reason = String(cString: strerror(code))
    self.init("\(action): \(reason.prefix(1).lowercased())\(reason.dropFirst())")
  }
}
