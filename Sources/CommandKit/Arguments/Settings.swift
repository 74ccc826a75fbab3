import UIGenDiagnostics
import UIGenSchemaModel

/// What `uigen.yaml` says for one command.
///
/// Its keys are the flags' names, and `schemas`. A command's name holds keys that apply to that command alone.
struct Settings {
  static let fileName = "uigen.yaml"

  private(set) var shared: [String: [String]] = [:]
  private(set) var own: [String: [String]] = [:]
  private(set) var path: String?

  init() {}

  /// - Parameter program: All commands, against whose flags the keys are checked.
  init(path: String, for command: Command, in program: Program) throws(Failure) {
    self.path = path
    try YAMLNode.withDocuments(in: SourceFile(reading: path)) { documents, diagnostics throws(Failure) in
      if let first = diagnostics.first {
        let hint = first.hint.map { "; " + $0 } ?? ""
        throw Failure("\(path):\(first.location.line):\(first.location.column): \(first.message)\(hint)")
      }
      try read(documents, for: command, in: program)
    }
  }

  private mutating func read(_ documents: [YAMLNode], for command: Command, in program: Program) throws(Failure) {
    for document in documents where !document.isNull {
      guard document.kind == .mapping else {
        throw Failure("\(at(document)) must be a mapping, such as 'out: Generated'")
      }
      for (key, value) in document.pairs where !key.text.starts(with: "x-") {
        if key.text == "uigen" {
          guard value.text == "1" else {
            throw Failure("\(at(value)) this uigen reads version 1, not \(value.summary)")
          }
        } else if value.kind == .mapping || value.isNull,
          let owner = program.commands.first(where: { $0.name == key.text })
        {
          for (key, value) in value.pairs {
            let values = try read(key, value, for: owner, among: [owner], in: program)
            if owner.name == command.name { own[Self.flagName(key.text)] = values }
          }
        } else if value.kind != .mapping || !program.isPartial {
          shared[Self.flagName(key.text)] = try read(key, value, for: command, among: program.commands, in: program)
        }
      }
    }
  }

  /// The key's values for `command`, or nil if they are meant for another of `commands`.
  private func read(
    _ key: YAMLNode, _ value: YAMLNode, for command: Command, among commands: [Command], in program: Program
  ) throws(Failure) -> [String]? {
    func flag(of command: Command) -> Flag? {
      Self.settableFlags(of: command).first { $0.name == Self.flagName(key.text) }
    }
    let flags = ([command] + commands).compactMap(flag)
    guard let first = flags.first else {
      let names = commands.flatMap(Self.settableFlags).map { $0.name == Flag.schema.name ? "schemas" : $0.name }
      let hint = suggestion(for: key.text, among: names)
      if program.isPartial, hint.isEmpty || value.isNull { return nil }
      if commands.count > 1, commands.contains(where: { $0.name == key.text }) {
        throw Failure("\(at(key)) \(quoted(key.text)) takes the command's settings as a mapping, not \(value.summary)")
      }
      throw Failure("\(at(key)) there is no setting \(quoted(key.text))\(hint)")
    }
    if commands.count > 1, !flags.contains(where: \.isShared),
      let owner = commands.first(where: { flag(of: $0) != nil })
    {
      throw Failure("\(at(key)) \(quoted(key.text)) belongs under '\(owner.name):'")
    }
    guard !value.isNull else { return nil }
    if let flag = flag(of: command), let values = try? values(value, for: flag) { return values }
    guard flags.contains(where: { (try? values(value, for: $0)) != nil }) else { return try values(value, for: first) }
    return nil
  }

  private func values(_ node: YAMLNode, for flag: Flag) throws(Failure) -> [String] {
    var values: [String] = []
    for item in node.kind == .sequence && flag.repeats ? Array(node.items) : [node] {
      let subject = "\(at(item)) '\(flag.name)'"
      guard item.isScalar else {
        throw Failure("\(subject) takes \(flag.repeats ? "a list" : "one value"), not \(item.summary)")
      }
      values += try flag.values(
        from: flag.value == .none ? item.boolValue.map(String.init) ?? item.text : item.text, subject: subject)
    }
    guard case .path = flag.value, let path else { return values }
    return values.map { FileSystem.parent(of: path) / $0 }
  }

  private func at(_ node: YAMLNode) -> String {
    "\(path ?? Self.fileName):\(node.location.line):\(node.location.column):"
  }

  private static func flagName(_ key: String) -> String {
    key == "schemas" ? Flag.schema.name : key == "I" ? Flag.include.name : key
  }

  private static func settableFlags(of command: Command) -> [Flag] {
    command.flags.filter { $0.name != Flag.help.name && $0.name != Flag.config.name } + [.schema]
  }
}
