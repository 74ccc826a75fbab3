/// Everything besides the schema that the output depends on.
package struct GeneratorOptions: Sendable {
  package var access = Access.public
  /// Whether all modules are compiled into one target, and so must not import each other.
  package var isSingleModule = false
  /// What goes before a file's name in the imports between JavaScript files.
  package var jsPrefix = "./"
  package var includesInspector = false
  /// The package that holds each module's Kotlin package, and the runtime's.
  package var kotlinPackage: String?
  package var hosts: Set<Host> = []
  /// The Swift module that holds a schema module, where their names differ. One may hold several.
  package var swiftModules: [String: String] = [:]
  /// If set, each Swift module's code is spread over exactly this many files: the build plugin names them beforehand.
  package var swiftFileCount: Int?
  /// How many threads may work at once. The output is the same for any number.
  package var jobs = 1

  package init() {}

  /// The host that `MenuBridgeComponent` is for.
  package var bridgeHost: Host? { [.hotwire, .strada].first(where: hosts.contains) }

  package enum Access: String, CaseIterable, Sendable {
    case `public`, `package`, `internal`
  }

  package enum Host: String, CaseIterable, Sendable {
    case hotwire, strada, gbg, swiftuiml, swiftui, webview
  }
}
