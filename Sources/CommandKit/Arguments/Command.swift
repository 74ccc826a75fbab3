/// A subcommand. Parsing, `--help`, the man page and the shell completions all come from this one description.
package struct Command: Sendable {
  package var name: String
  /// One line, with no full stop.
  package var summary: String
  /// How its other arguments read in a usage line, such as `SCHEMA...`.
  package var operands: String
  /// A paragraph for `--help`.
  package var details: String
  package var flags: [Flag]
  /// Whole command lines.
  package var examples: [String]
  package var run: @Sendable (Invocation) throws -> Status

  package init(
    _ name: String, operands: String, summary: String, details: String, flags: [Flag], examples: [String],
    run: @escaping @Sendable (Invocation) throws -> Status
  ) {
    self.name = name
    self.summary = summary
    self.operands = operands
    self.details = details
    self.flags = flags + Self.commonFlags
    self.examples = examples
    self.run = run
  }

  /// Every command has these, after its own.
  package static let commonFlags: [Flag] = [.include, .config, .help]

  package var synopsis: String {
    ["uigen", name, operands, "[FLAGS]"].filter { !$0.isEmpty }.joined(separator: " ")
  }
}

package enum Status: Int32, Sendable {
  case fine = 0
  /// The thing checked is at fault.
  case faulty = 1
  case couldNotRun = 2
}

/// Why a command could not run. It is printed as one line, and the status is 2.
package struct Failure: Error, CustomStringConvertible {
  package var description: String

  package init(_ description: String) {
    self.description = description
  }
}
