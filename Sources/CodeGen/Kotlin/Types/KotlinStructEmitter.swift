import UIGenSchemaModel

/// Writes the class for a struct, or for fields that are written in place.
struct KotlinStructEmitter {
  private let scope: KotlinScope

  init(_ scope: KotlinScope) {
    self.scope = scope
  }

  /// Writes a payload's class, after any documentation that the caller has written.
  func emit(_ name: String, fields: [Field], inside owner: String, to out: inout Printer) {
    out.arguments("public data class \(name)(", scope.fields(fields).variables.map { "public val " + $0.parameter })
  }
}
