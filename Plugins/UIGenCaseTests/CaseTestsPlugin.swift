import Foundation
import PackagePlugin

/// Gives each case under Tests/conformance a test method, since `swift test --filter` can pick nothing finer.
@main
struct CaseTestsPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let folder = context.package.directoryURL.appending(path: "Tests/conformance")
    let inputs = try FileManager.default.subpathsOfDirectory(atPath: folder.path(percentEncoded: false))
      .map { folder.appending(path: $0) }
      .filter { ["cases", "snapshots"].contains($0.pathExtension) }.sorted { $0.absoluteString < $1.absoluteString }
    let output = context.pluginWorkDirectoryURL.appending(path: "CaseTests.swift")
    return [
      .buildCommand(
        displayName: "Listing the conformance cases", executable: try context.tool(named: "UIGenCaseTestWriter").url,
        arguments: ([output] + inputs).map { $0.path(percentEncoded: false) }, inputFiles: inputs, outputFiles: [output]
      )
    ]
  }
}
