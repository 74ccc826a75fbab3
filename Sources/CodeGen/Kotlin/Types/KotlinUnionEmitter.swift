import UIGenSchemaModel

/// Writes the sealed interface for cases, a message, commands or a `oneOf`.
struct KotlinUnionEmitter {
  private let scope: KotlinScope

  init(_ scope: KotlinScope) {
    self.scope = scope
  }

  /// Writes a component's commands as the top-level `name`, after any documentation that the caller has written.
  func emit(_ name: String, commands: [Entry], to out: inout Printer) {
    out.line("public sealed interface \(name)")
  }
}
