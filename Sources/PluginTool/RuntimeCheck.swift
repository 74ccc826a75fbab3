import UIGenCommandKit
import UIGenCore

// BuildTool has a link to this file: a target of its own would lengthen each first build.

extension Command {
  /// The same command, but it first refuses a runtime that could not compile its output.
  ///
  /// A prebuilt tool comes in a package of its own, so nothing else keeps the two in step.
  var checkingRuntime: Command {
    let flag = Flag("runtime", .path("FILE"), help: "The runtime's Namespace.swift. The plugin gives it.")
    var command = self
    command.flags.insert(flag, at: flags.count - Self.commonFlags.count)
    command.run = { invocation in
      if let path = invocation.value(flag) { try Runtime(namespacePath: path).checkThatItServesThisTool() }
      return try run(invocation)
    }
    return command
  }
}

/// What the runtime in a user's package graph declares. It isn't compiled yet, so this comes from its source.
private struct Runtime {
  /// The one release that doesn't state its version.
  private static let firstVersion = "0.1.0"

  let path: String
  let version: String
  /// The names of its `_UIGenN` namespaces.
  let contracts: [String]

  init(namespacePath: String) throws {
    let lines = String(decoding: try FileSystem.read(namespacePath), as: UTF8.self).split(whereSeparator: \.isNewline)
    let statements = lines.map { $0.split { $0.isWhitespace || "\"{:".contains($0) }.map(String.init) }
    func words(after prefix: String...) -> [String] {
      statements.filter { $0.starts(with: prefix) }.compactMap { $0.dropFirst(prefix.count).first }
    }
    path = namespacePath
    version = words(after: "public", "static", "let", "version", "=").first ?? Self.firstVersion
    contracts = words(after: "public", "enum")
  }

  func checkThatItServesThisTool() throws {
    let tool = Program.version
    let contract = String(describing: _UIGen1.self)
    if try numbers(of: version).lexicographicallyPrecedes(numbers(of: tool)) {
      throw Failure(
        "uigen-prebuilt \(tool) writes code that UIGenRuntime \(version) is too old for; "
          + "update the uigen package to \(tool)")
    }
    guard contracts.contains(contract) else {
      throw Failure(
        "uigen-prebuilt \(tool) writes code for \(contract), which UIGenRuntime \(version) doesn't have; "
          + "update the uigen-prebuilt package to \(version), or hold the uigen package at \(tool)")
    }
  }

  private func numbers(of version: String) throws -> [Int] {
    let parts = version.split(separator: ".", omittingEmptySubsequences: false)
    let numbers = parts.compactMap { Int($0) }
    guard parts.count == 3, numbers.count == 3 else {
      throw Failure("\(path) gives the version '\(version)', which is not of the form 1.2.3")
    }
    return numbers
  }
}
