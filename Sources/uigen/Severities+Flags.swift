import UIGenCommandKit
import UIGenDiagnostics

extension Severities {
  static let flags = [
    Flag("strict", help: "Treat warnings as errors."),
    Flag("warn", .text("CODE"), repeats: true, help: "Report this code as a warning, even with --strict."),
    Flag("ignore", .text("CODE"), repeats: true, help: "Neither report nor count this code."),
  ]

  /// - Parameter flags: `Severities.flags`, as the command has them.
  init(_ invocation: Invocation, flags: [Flag] = flags) throws {
    func codes(_ flag: Flag) throws -> Set<Code> {
      Set(try invocation.values(flag).flatMap { $0.split(separator: ",") }.map { try Code(named: String($0)) })
    }
    self.init()
    (isStrict, lowered, ignored) = (invocation.has(flags[0]), try codes(flags[1]), try codes(flags[2]))
  }
}
