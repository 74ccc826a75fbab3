import Foundation
import PackagePlugin

// Plugins cannot share a library, so UIGenCommand has a link to this file.

/// A plugin's tool, whether compiled or prebuilt, and the runtime that must be able to serve it.
struct Tool {
  let url: URL
  /// The file that states the runtime's version. A project that generates only JavaScript needs no runtime.
  let runtimeFile: URL?

  /// - Parameter targets: Package targets, among which or among whose dependencies the runtime is.
  init(_ tool: PluginContext.Tool, targets: [any Target]) {
    url = tool.url
    let reached: [any Target] = targets + targets.flatMap { $0.recursiveTargetDependencies }
    let runtime = reached.first { $0.name == "UIGenRuntime" }
    runtimeFile = runtime?.sourceModule?.directoryURL.appending(path: "Namespace.swift")
  }

  init(_ context: PluginContext) throws {
    self.init(try context.tool(named: Self.name), targets: context.package.targets)
  }

  /// With these, the tool checks the runtime before it writes anything.
  var runtimeArguments: [String] { runtimeFile.map { ["--runtime=\($0.filePath)"] } ?? [] }
}
