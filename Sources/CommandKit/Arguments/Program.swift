import UIGenCore
import UIGenDiagnostics

/// An executable's commands, and its way from arguments to an exit status.
package struct Program: Sendable {
  package static let version = _UIGen1.version
  package static let summary =
    "Swift, Kotlin, JavaScript and docs from one schema of UI messages, and checks of their logs"

  package let commands: [Command]
  /// Whether it has only some of uigen's commands, and so cannot judge every key of `uigen.yaml`.
  let isPartial: Bool

  package init(_ commands: [Command], isPartial: Bool = false) {
    self.commands = commands
    self.isPartial = isPartial
  }

  package func main() -> Never {
    Console.survivePipesAndQuotas()
    var status = Status.couldNotRun
    do {
      let outcome = try run(CommandLine.arguments.dropFirst())
      try Console.output.checkWrites()
      status = outcome
    } catch {
      Console.error.write(error)
    }
    Console.exit(status)
  }

  private func run(_ arguments: ArraySlice<String>) throws -> Status {
    switch arguments.first {
    case nil:
      Console.error.write(Help.overview(of: self))
      return .couldNotRun
    case "--version", "version":
      Console.output.write("uigen \(Self.version)\n")
    case "--help", "-h", "help":
      let command = try arguments.dropFirst().first.map(command(named:))
      Console.output.write(command.map(Help.page) ?? Help.overview(of: self))
    case let name?:
      var invocation = try Invocation(command(named: name), arguments: arguments.dropFirst())
      guard !invocation.has(.help) else { return try run(["help", name]) }
      if let path = invocation.value(.config) ?? [Settings.fileName, "uigen.yml"].first(where: FileSystem.exists) {
        guard invocation.value(.config) != nil || !FileSystem.isSpecial(path) else {
          throw Failure("'\(path)' is not a regular file")
        }
        invocation.settings = try Settings(path: path, for: invocation.command, in: self)
      }
      return try invocation.command.run(invocation)
    }
    return .fine
  }

  private func command(named name: String) throws -> Command {
    if let command = commands.first(where: { $0.name == name }) { return command }
    let hint = suggestion(for: name, among: commands.map(\.name) + ["--help", "--version"])
    throw Failure("there is no command \(quoted(name))" + (hint.isEmpty ? "; see 'uigen --help'" : hint))
  }
}
