/// The text of `--help`.
enum Help {
  static func overview(of program: Program) -> String {
    """
    uigen: \(Program.summary)

    Usage: uigen COMMAND [ARGUMENTS]

    \(table(program.commands.map { ($0.name, $0.summary) }))

    Run 'uigen COMMAND --help' for its flags and an example, and 'uigen --version' for the version.
    Status: 0 fine, 1 the thing checked is at fault, 2 the command could not run.

    """
  }

  static func page(for command: Command) -> String {
    """
    \(command.summary).

    Usage: \(command.synopsis)

    \(wrapped(command.details, indent: 0))

    Flags:
    \(table(command.flags.map { ($0.synopsis, $0.help) }))

    \(command.examples.count == 1 ? "Example" : "Examples"):
    \(command.examples.map { "  " + $0 }.joined(separator: "\n"))

    """
  }

  private static func table(_ rows: [(term: String, text: String)]) -> String {
    let column = 4 + (rows.map(\.term.count).filter { $0 <= 24 }.max() ?? 0)
    return rows.map { term, text in
      let fits = term.count + 4 <= column
      let gap = fits ? spaces(column - term.count - 2) : "\n" + spaces(column)
      return "  " + term + gap + wrapped(text, indent: column)
    }.joined(separator: "\n")
  }

  private static func wrapped(_ text: String, indent: Int) -> String {
    var lines: [String] = []
    for word in text.split(whereSeparator: \.isWhitespace) {
      if let last = lines.last, indent + last.count + word.count < 100 {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append(String(word))
      }
    }
    return lines.joined(separator: "\n" + spaces(indent))
  }

  private static func spaces(_ count: Int) -> String { String(repeating: " ", count: count) }
}

extension Flag {
  /// `-I, --include DIR`.
  package var synopsis: String {
    (letter.map { "-\($0), " } ?? "") + "--" + name + (placeholder.map { " " + $0 } ?? "")
  }
}
