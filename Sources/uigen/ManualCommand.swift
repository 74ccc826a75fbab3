import UIGenCommandKit

extension Command {
  static let manual = Command(
    "manual", operands: "", summary: "Print the man page", details: "Prints uigen(1) in roff, for man to show.",
    flags: [], examples: ["uigen manual > /usr/local/share/man/man1/uigen.1"]
  ) { _ in
    Console.output.write(ManPage.text(for: UIGen.program))
    return .fine
  }
}

private enum ManPage {
  static func text(for program: Program) -> String {
    """
    .TH UIGEN 1 "" "uigen \(Program.version)" "User Commands"
    .ad l
    .nh
    .SH NAME
    uigen \\- \(escaped(Program.summary))
    .SH SYNOPSIS
    .B uigen
    .I COMMAND
    .RI [ ARGUMENTS ]
    .br
    .B uigen \\-\\-version
    .SH COMMANDS
    \(program.commands.map(section).joined(separator: "\n"))
    .SH FLAGS OF EVERY COMMAND
    \(Command.commonFlags.map(entry).joined(separator: "\n"))
    .SH FILES
    .TP
    .I uigen.yaml
    In the working folder: defaults for the flags, under their own names, and \\fBschemas\\fR.
    Keys under a command's name apply to that command alone.
    .SH ENVIRONMENT
    .TP
    .B NO_COLOR
    Turns off colour, which otherwise appears on a terminal.
    .SH EXIT STATUS
    0 if all is fine, 1 if the thing checked is at fault, and 2 if the command could not run.

    """
  }

  private static func section(_ command: Command) -> String {
    let heading = [".SS \(escaped(command.synopsis))", escaped("\(command.summary). \(command.details)")]
    let examples = [".PP", ".RS", ".EX"] + command.examples.map(escaped) + [".EE", ".RE"]
    return (heading + command.flags.dropLast(Command.commonFlags.count).map(entry) + examples).joined(separator: "\n")
  }

  private static func entry(_ flag: Flag) -> String {
    ".TP\n\\fB\(escaped(flag.synopsis))\\fR\n\(escaped(flag.help))"
  }

  /// The leading `\&` keeps a line from being read as a request.
  private static func escaped(_ text: String) -> String {
    let escapes: [Character: String] = ["\\": "\\e", "-": "\\-", "'": "\\(aq", "\"": "\\(dq", "\n": " "]
    return "\\&" + text.map { escapes[$0] ?? String($0) }.joined()
  }
}
