import UIGenCommandKit

/// What the package plugins run. Users' packages may compile it from source, so it leaves out all that they don't need.
@main
enum PluginTool {
  static func main() {
    Program([Command.generate, .generateTarget].map(\.checkingRuntime), isPartial: true).main()
  }
}
