import Foundation
import PackagePlugin

/// Generates a target's Swift from its schemas, in each build that needs it.
@main
struct UIGenPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    guard let module = target.sourceModule else { return [] }
    return commands(
      for: TargetSchemas(module), dependencies: TargetSchemas.dependencies(of: target),
      tool: try context.tool(named: "UIGenPluginTool").url, workFolder: context.pluginWorkDirectoryURL)
  }

  /// This much schema gives a Swift file of about 2,000 lines.
  private static let schemaBytesPerFile = 6_000

  func commands(for target: TargetSchemas, dependencies: [TargetSchemas], tool: URL, workFolder: URL) -> [Command] {
    guard !target.schemas.isEmpty || target.settings != nil else { return [] }
    // Outputs must be named before a schema is parsed, so their number goes by size.
    let bytes = target.schemas.reduce(0) { $0 + ((try? Data(contentsOf: $1).count) ?? 0) }
    let folder = workFolder.appending(path: "Generated")
    let outputs = (1...1 + bytes / Self.schemaBytesPerFile).map {
      folder.appending(path: "\(target.moduleName)+UIGen\($0).swift")
    }
    return [
      .buildCommand(
        displayName: "Generating Swift from the schemas of \(target.moduleName)", executable: tool,
        arguments: target.arguments(dependencies: dependencies) + outputs.map { "--output-file=\($0.filePath)" },
        inputFiles: target.schemas + target.included + [target.settings].compactMap { $0 }
          + dependencies.flatMap(\.schemas),
        outputFiles: outputs)
    ]
  }
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension UIGenPlugin: XcodeBuildToolPlugin {
    func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command] {
      var dependencies: [TargetSchemas] = []
      var pending = target.dependencies
      var visited = Set<String>()
      while let dependency = pending.popLast() {
        if case .target(let other) = dependency, visited.insert(other.id).inserted {
          dependencies.append(TargetSchemas(other))
          pending += other.dependencies
        } else if case .product(let product) = dependency {
          for module in product.sourceModules where visited.insert(module.id).inserted {
            dependencies += [TargetSchemas(everyFileOf: module)] + TargetSchemas.dependencies(of: module)
          }
        }
      }
      return commands(
        for: TargetSchemas(target), dependencies: dependencies, tool: try context.tool(named: "UIGenPluginTool").url,
        workFolder: context.pluginWorkDirectoryURL)
    }
  }

  extension TargetSchemas {
    /// Xcode derives a module's name from its product's in this way.
    fileprivate init(_ target: XcodeTarget) {
      let name = (target.product?.name ?? target.displayName).map { $0.isLetter || $0.isNumber ? $0 : "_" }
      self.init(moduleName: String(name), files: target.inputFiles.map(\.url))
    }
  }
#endif
