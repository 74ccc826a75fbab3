import UIGenCommandKit

extension Command {
  static let completions = Command(
    "completions", operands: Shell.allCases.map(\.rawValue).joined(separator: "|"),
    summary: "Print a shell's completion script", details: "Completes commands, flags and their values.", flags: [],
    examples: ["uigen completions fish > ~/.config/fish/completions/uigen.fish"]
  ) { invocation in
    guard invocation.operands.count == 1, let shell = Shell(rawValue: invocation.operands[0]) else {
      throw Failure("name one shell: bash, zsh or fish")
    }
    Console.output.write(shell.script(for: UIGen.program.commands).joined(separator: "\n") + "\n")
    return .fine
  }
}

private enum Shell: String, CaseIterable {
  case bash, zsh, fish

  func script(for commands: [Command]) -> [String] {
    switch self {
    case .bash: Self.bashScript(commands)
    case .zsh: Self.zshScript(commands)
    case .fish: Self.fishScript(commands)
    }
  }

  private static func bashScript(_ commands: [Command]) -> [String] {
    var lines = [
      "_uigen() {",
      "  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} words=",
      "  case $COMP_CWORD:${COMP_WORDS[1]}:$previous:$current in",
      "    1:*) words='\(commands.map(\.name).joined(separator: " ")) --help --version' ;;",
    ]
    for command in commands {
      for flag in command.flags {
        guard case .choice(let choices) = flag.value else { continue }
        lines.append("    *:\(command.name):--\(flag.name):*) words='\(choices.joined(separator: " "))' ;;")
      }
      lines.append(
        "    *:\(command.name):*:-*) words='\(command.flags.map { "--" + $0.name }.joined(separator: " "))' ;;")
    }
    return lines + [
      "  esac", "  COMPREPLY=($(compgen -W \"$words\" -- \"$current\"))", "}", "complete -o default -F _uigen uigen",
    ]
  }

  private static func zshScript(_ commands: [Command]) -> [String] {
    func specification(_ flag: Flag) -> String {
      let action =
        switch flag.value {
        case .none: ""
        case .path: ":path:_files"
        case .choice(let choices): ":value:(\(choices.joined(separator: " ")))"
        case .text, .number: ":value: "
        }
      let help = flag.help.map { "[]:".contains($0) ? "\\\($0)" : "\($0)" }.joined()
      return shellQuoted("\(flag.repeats ? "*" : "")--\(flag.name)\(action.isEmpty ? "" : "=")[\(help)]\(action)")
    }
    var lines = ["#compdef uigen", "", "if (( CURRENT == 2 )); then", "  local -a names=("]
    lines += commands.map { "    " + shellQuoted("\($0.name):\($0.summary)") }
    lines += [
      "  )", "  _describe command names", "  return", "fi", "shift words", "(( CURRENT-- ))", "case $words[1] in",
    ]
    for command in commands {
      let arguments = command.flags.map(specification) + ["'*:path:_files'"]
      lines.append("  \(command.name)) _arguments \(arguments.joined(separator: " \\\n    ")) ;;")
    }
    return lines + ["esac"]
  }

  private static func fishScript(_ commands: [Command]) -> [String] {
    commands.flatMap { command in
      ["complete -c uigen -n __fish_use_subcommand -f -a \(command.name) -d \(shellQuoted(command.summary))"]
        + command.flags.map { flag in
          let value =
            switch flag.value {
            case .none: ""
            case .path: " -r"
            case .choice(let choices): " -x -a '\(choices.joined(separator: " "))'"
            case .text, .number: " -x"
            }
          return "complete -c uigen -n '__fish_seen_subcommand_from \(command.name)' -l \(flag.name)"
            + (flag.letter.map { " -s \($0)" } ?? "") + "\(value) -d \(shellQuoted(flag.help))"
        }
    }
  }

  private static func shellQuoted(_ text: String) -> String {
    "'" + text.map { $0 == "'" ? "'\\''" : String($0) }.joined() + "'"
  }
}
