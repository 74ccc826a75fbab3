import UIGenDiagnostics

/// A command's arguments, checked against its description, with `uigen.yaml` filling in the flags that were not given.
package struct Invocation {
  package let command: Command
  package private(set) var operands: [String] = []
  var given: [String: [String]] = [:]
  var settings = Settings()

  init(_ command: Command, arguments: some Collection<String>) throws(Failure) {
    self.command = command
    var rest = Array(arguments)[...]
    while let argument = rest.popFirst() {
      if argument == "--" {
        operands += rest
        return
      }
      guard argument.count > 1, argument.first == "-" else {
        operands.append(argument)
        continue
      }
      let (flag, attached) = try flag(spelt: argument)
      let takesNext = rest.first.map { !$0.starts(with: "--") } ?? false
      guard let text = attached ?? (flag.value == .none ? "true" : takesNext ? rest.popFirst() : nil) else {
        throw Failure("--\(flag.name) needs a value: --\(flag.name) \(flag.placeholder ?? "")")
      }
      let values = try flag.values(from: text, subject: "--\(flag.name)")
      given[flag.name] = (flag.repeats ? given[flag.name] ?? [] : []) + values
    }
  }

  /// Reads `--name`, `--name=value`, `-I` and `-Ivalue`.
  private func flag(spelt argument: String) throws(Failure) -> (Flag, value: String?) {
    let parts = argument.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
    let name = String(parts[0].drop { $0 == "-" })
    let names = command.flags.map(\.name)
    if argument.starts(with: "--") {
      if let flag = command.flags.first(where: { $0.name == name }) {
        return (flag, parts.dropFirst().first.map(String.init))
      }
    } else if !names.contains(name), let flag = command.flags.first(where: { $0.letter == name.first }) {
      let attached = argument.dropFirst(2)
      if attached.isEmpty { return (flag, nil) }
      if flag.value != .none { return (flag, String(attached.dropFirst(attached.first == "=" ? 1 : 0))) }
    }
    let nearest =
      Spelling.nearest(to: name, among: names) ?? names.first { $0.starts(with: name) || name.starts(with: $0) }
    throw Failure(
      "'\(command.name)' has no flag \(quoted(String(parts[0]))); "
        + (nearest.map { "did you mean '--\($0)'?" } ?? "see 'uigen \(command.name) --help'"))
  }

  package func values(_ flag: Flag) -> [String] {
    given[flag.name] ?? settings.own[flag.name] ?? (flag.isShared ? settings.shared[flag.name] : nil) ?? []
  }

  /// The same command, with only what `uigen.yaml` says.
  var withoutArguments: Invocation {
    var copy = self
    (copy.given, copy.operands) = ([:], [])
    return copy
  }

  package func value(_ flag: Flag) -> String? { values(flag).last }

  package func has(_ flag: Flag) -> Bool { value(flag) == "true" }

  package func number(_ flag: Flag) -> Int? { value(flag).flatMap { Int($0) } }

  package func choices<Choice: RawRepresentable<String>>(_ flag: Flag) -> [Choice] {
    values(flag).compactMap(Choice.init)
  }

  package func choice<Choice: RawRepresentable<String>>(_ flag: Flag) -> Choice? { value(flag).flatMap(Choice.init) }

  /// Whether the flag is on the command line.
  package func isGiven(_ flag: Flag) -> Bool { given[flag.name] != nil }

  /// Whether the flag was set for this command, and not at the top of `uigen.yaml` for all.
  package func hasOwn(_ flag: Flag) -> Bool { isGiven(flag) || settings.own[flag.name] != nil }

  package var jobs: Int { number(.jobs) ?? Console.coreCount }

  /// The `--out` of a command other than `generate`, which takes a subfolder of an `out` that all commands share.
  package func outputFolder(sharedSubfolder: String) throws(Failure) -> String {
    guard let folder = value(.out) else { throw Failure("say where to write, with --out DIR") }
    return hasOwn(.out) ? folder : folder / sharedSubfolder
  }
}
