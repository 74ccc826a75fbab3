import UIGenCommandKit

/// What the package plugins run. Users' packages compile it from source, so it leaves out all that they don't need.
@main
enum PluginTool {
  static func main() {
    Program([.generate, .generateTarget], isPartial: true).main()
  }
}
