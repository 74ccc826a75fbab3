import UIGenCommandKit

/// What the build plugin runs. Users compile it in their first build, so it has no emitter but Swift's.
@main
enum BuildTool {
  static func main() {
    let refusal = Failure("this tool serves only the build plugin: use generate-target with --output-file")
    let commands: [Command] = [.generate { _ in throw refusal }, .generateTarget { _, _ in throw refusal }]
    Program(commands.map(\.checkingRuntime), isPartial: true).main()
  }
}
