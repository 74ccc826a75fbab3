import Foundation
import PackagePlugin

/// One use of the command, in a package or in an Xcode project.
struct Generation {
  struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  struct Target {
    let own: TargetSchemas
    let dependencies: [TargetSchemas]
    /// Where its `Generated` folder goes.
    let folder: URL
  }

  private let names: [String]
  private let flags: [String]
  private let tool: Tool
  private let root: URL

  init(_ arguments: [String], tool: Tool, root: URL) {
    var extractor = ArgumentExtractor(arguments)
    names = extractor.extractOption(named: "target")
    flags = extractor.remainingArguments
    self.tool = tool
    self.root = root
  }

  /// - Parameter find: Gives the targets of these names, or all of them for no name.
  func run(find: (_ names: [String]) throws -> [Target]) throws {
    let hasSettings = ["uigen.yaml", "uigen.yml"].contains {
      FileManager.default.fileExists(atPath: root.appending(path: $0).filePath)
    }
    if names.isEmpty, hasSettings || namesSchemas || flags.contains("--help") {
      return try runTool(["generate"])
    }

    let targets = try find(names).filter { !$0.own.schemas.isEmpty }
    guard !targets.isEmpty else {
      throw Failure(description: "no target \(names.isEmpty ? "here" : "named") has a *.uigen.yaml file")
    }
    // Output that goes to one place is written in one run, or each would take the others' files for stale.
    let outputFlags: [Substring] = ["--out", "-o", "--swift-out", "--js-out", "--kotlin-out"]
    if flags.contains(where: { outputFlags.contains($0.prefix { $0 != "=" }) }) {
      let imported = targets.flatMap(\.dependencies).flatMap(\.schemas)
      let folders = Set(imported.map { $0.deletingLastPathComponent().filePath }).sorted()
      let schemas = targets.flatMap(\.own.schemas).map(\.filePath)
      return try runTool(["generate"] + schemas + folders.map { "--include=\($0)" })
    }
    for target in targets {
      let folder = "--target-folder=\(target.folder.appending(path: "Generated").filePath)"
      try runTool(target.own.arguments(dependencies: target.dependencies) + [folder])
    }
  }

  /// Whether some argument is neither a flag nor a flag's value.
  private var namesSchemas: Bool {
    zip([""] + flags, flags).contains { previous, argument in
      !argument.hasPrefix("-")
        && (!previous.hasPrefix("-") || previous.contains("=")
          || ["--check", "--watch", "--single-module", "--inspector"].contains(previous))
    }
  }

  /// The user's flags follow the `arguments`.
  private func runTool(_ arguments: [String]) throws {
    let process = Process()
    process.executableURL = tool.url
    process.arguments = arguments + tool.runtimeArguments + flags
    process.currentDirectoryURL = root
    try process.run()
    process.waitUntilExit()
    guard process.terminationStatus == 0 else {
      throw Failure(description: "uigen ended with status \(process.terminationStatus)")
    }
  }
}
