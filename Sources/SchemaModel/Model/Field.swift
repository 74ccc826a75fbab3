import UIGenDiagnostics

/// A field of a struct or a payload, a component's property, a modifier, or a branch of a `oneOf`.
package struct Field: Sendable {
  package var heading: Heading
  package var type: TypeExpression
  package var typeLocation: SourceLocation
  var rules: Rules?

  /// Its own bounds. `Schema.resolve(_:)` adds those of its aliases.
  package var bounds: Bounds { rules?.bounds ?? Bounds() }
  /// `.null` only for an `any`: an optional field with that default has none.
  package var defaultValue: Literal? { rules?.defaultValue }
  /// A `.string`, `.int`, `.double`, `.bool` or `.enumValue`. Such a field is required and has no default.
  package var constant: Literal? { rules?.constant }
  /// Its own mark. `Schema.resolve(_:)` adds that of its aliases.
  package var isSensitive: Bool { rules?.isSensitive ?? false }
  package var isPositional: Bool { rules?.isPositional ?? false }

  /// Kept out of line, since most fields have none. Only the loader writes to it.
  final class Rules: @unchecked Sendable {
    var bounds = Bounds()
    var defaultValue: Literal?
    var constant: Literal?
    var isSensitive = false
    var isPositional = false
  }
}

package enum Payload: Sendable {
  /// Written in place; `{}` gives an empty list.
  case fields([Field])
  case type(TypeExpression, at: SourceLocation)
}

/// A case, a command, a reply, or a component's event.
package struct Entry: Sendable {
  package var heading: Heading
  package var payload: Payload?
  /// For a message's case: the event that sends it.
  package var event: EventReference?
}

package struct EventReference: Hashable, Sendable {
  package var component: ComponentID
  /// An index into the component's events.
  package var event: Int
}
