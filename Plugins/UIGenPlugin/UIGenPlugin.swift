import Foundation
import PackagePlugin

/// Generates a target's Swift from its schemas, in each build that needs it.
@main
struct UIGenPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    guard let module = target.sourceModule else { return [] }
    return commands(
      for: TargetSchemas(module), dependencies: TargetSchemas.dependencies(of: target),
      tool: try Tool(context), workFolder: context.pluginWorkDirectoryURL)
  }

  /// This much schema gives a Swift file of about 2,000 lines.
  private static let schemaBytesPerFile = 6_000

  func commands(for target: TargetSchemas, dependencies: [TargetSchemas], tool: Tool, workFolder: URL) -> [Command] {
    guard !target.schemas.isEmpty || target.settings != nil else { return [] }
    // Outputs must be named before a schema is parsed, so their number goes by size.
    let bytes = target.schemas.reduce(0) { $0 + ((try? Data(contentsOf: $1).count) ?? 0) }
    let folder = workFolder.appending(path: "Generated")
    let outputs = (1...1 + bytes / Self.schemaBytesPerFile).map {
      folder.appending(path: "\(target.moduleName)+UIGen\($0).swift")
    }
    return [
      .buildCommand(
        displayName: "Generating Swift from the schemas of \(target.moduleName)", executable: tool.url,
        arguments: target.arguments(dependencies: dependencies) + tool.runtimeArguments
          + outputs.map { "--output-file=\($0.filePath)" },
        inputFiles: target.schemas + target.included + [target.settings, tool.runtimeFile].compactMap { $0 }
          + dependencies.flatMap(\.schemas),
        outputFiles: outputs)
    ]
  }
}

extension Tool {
  /// The name of the executable target, and of an artifact in the bundle.
  static let name = "UIGenBuildTool"
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension UIGenPlugin: XcodeBuildToolPlugin {
    func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command] {
      commands(
        for: TargetSchemas(target), dependencies: TargetSchemas.dependencies(of: target), tool: try Tool(context),
        workFolder: context.pluginWorkDirectoryURL)
    }
  }
#endif
