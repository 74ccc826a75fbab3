import Foundation
import PackagePlugin

/// `swift package generate-ui`: writes generated code into the package or project, for teams that check it in.
@main
struct UIGenCommand: CommandPlugin {
  func performCommand(context: PluginContext, arguments: [String]) throws {
    let package = context.package
    try Generation(arguments, tool: Tool(context), root: package.directoryURL).run { names in
      try (names.isEmpty ? package.targets : package.targets(named: names)).compactMap(\.sourceModule).map {
        Generation.Target(
          own: TargetSchemas(everyFileOf: $0), dependencies: TargetSchemas.dependencies(of: $0),
          folder: $0.directoryURL)
      }
    }
  }
}

extension Tool {
  /// The name of the executable target, and of an artifact in the bundle.
  static let name = "UIGenPluginTool"
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension UIGenCommand: XcodeCommandPlugin {
    func performCommand(context: XcodePluginContext, arguments: [String]) throws {
      let project = context.xcodeProject
      try Generation(arguments, tool: Tool(context), root: project.directoryURL).run { names in
        if let unknown = names.first(where: { !project.targets.map(\.displayName).contains($0) }) {
          throw Generation.Failure(description: "the project \(project.displayName) has no target '\(unknown)'")
        }
        // An Xcode target has no folder, but Xcode's templates put its files into one of its name.
        return project.targets.filter { names.isEmpty || names.contains($0.displayName) }.map {
          Generation.Target(
            own: TargetSchemas($0), dependencies: TargetSchemas.dependencies(of: $0),
            folder: project.directoryURL.appending(path: $0.displayName))
        }
      }
    }
  }
#endif
