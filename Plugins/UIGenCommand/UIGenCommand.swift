import Foundation
import PackagePlugin

/// `swift package generate-ui`: writes generated code into the package, for teams that check it in.
@main
struct UIGenCommand: CommandPlugin {
  struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  func performCommand(context: PluginContext, arguments: [String]) throws {
    var extractor = ArgumentExtractor(arguments)
    let names = extractor.extractOption(named: "target")
    let flags = extractor.remainingArguments
    let root = context.package.directoryURL
    let tool = try context.tool(named: "UIGenPluginTool").url

    let hasSettings = ["uigen.yaml", "uigen.yml"].contains {
      FileManager.default.fileExists(atPath: root.appending(path: $0).filePath)
    }
    if names.isEmpty, hasSettings || namesSchemas(flags) || flags.contains("--help") {
      return try run(tool, ["generate"] + flags, in: root)
    }

    let chosen = names.isEmpty ? context.package.targets : try context.package.targets(named: names)
    let targets = chosen.compactMap(\.sourceModule).map { (module: $0, own: TargetSchemas(everyFileOf: $0)) }
      .filter { !$0.own.schemas.isEmpty }
    guard !targets.isEmpty else {
      throw Failure(description: "no target \(names.isEmpty ? "of this package" : "named") has a *.uigen.yaml file")
    }
    // Output that goes to one place is written in one run, or each would take the others' files for stale.
    if flags.contains(where: { ["--out", "-o", "--swift-out", "--js-out"].contains($0.prefix { $0 != "=" }) }) {
      let imported = targets.flatMap { TargetSchemas.dependencies(of: $0.module) }.flatMap(\.schemas)
      let folders = Set(imported.map { $0.deletingLastPathComponent().filePath }).sorted()
      let schemas = targets.flatMap(\.own.schemas).map(\.filePath)
      return try run(tool, ["generate"] + schemas + folders.map { "--include=\($0)" } + flags, in: root)
    }
    for (module, own) in targets {
      let folder = "--target-folder=\(module.directoryURL.appending(path: "Generated").filePath)"
      try run(tool, own.arguments(dependencies: TargetSchemas.dependencies(of: module)) + [folder] + flags, in: root)
    }
  }

  /// Whether some argument is neither a flag nor a flag's value.
  private func namesSchemas(_ arguments: [String]) -> Bool {
    zip([""] + arguments, arguments).contains { previous, argument in
      !argument.hasPrefix("-")
        && (!previous.hasPrefix("-") || previous.contains("=")
          || ["--check", "--watch", "--single-module"].contains(previous))
    }
  }

  private func run(_ tool: URL, _ arguments: [String], in folder: URL) throws {
    let process = Process()
    process.executableURL = tool
    process.arguments = arguments
    process.currentDirectoryURL = folder
    try process.run()
    process.waitUntilExit()
    guard process.terminationStatus == 0 else {
      throw Failure(description: "uigen ended with status \(process.terminationStatus)")
    }
  }
}
