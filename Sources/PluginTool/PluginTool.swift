import UIGenCommandKit
import UIGenGenerate

/// What the command plugin runs, and both prebuilt plugins: the part of uigen that generates.
@main
enum PluginTool {
  static func main() {
    let generateTarget = Command.generateTarget { invocation, target in
      try Generation(invocation, swiftFolder: invocation.value(.targetFolder))
        .run(on: target.result, swiftModules: target.swiftModules)
    }
    Program([Command.generate, generateTarget].map(\.checkingRuntime), isPartial: true).main()
  }
}
