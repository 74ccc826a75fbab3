import UIGenDiagnostics

/// A field of a struct or a payload, a component's property, a modifier, or a branch of a `oneOf`.
package struct Field: Sendable {
  package var heading: Heading
  /// As the schema spells it, before `as`.
  var declaredType: TypeExpression
  package var typeLocation: SourceLocation
  var rules: Rules?

  package var type: TypeExpression { rules?.formedType ?? declaredType }
  /// Its own constraints. `Schema.resolve(_:)` adds those of its aliases. With `as: json` they are in the type.
  package var constraints: [Constraint] { rules?.form == .json ? [] : rules?.constraints ?? [] }
  /// Never `.absent`: an optional field whose default is `null` has none, unless it is nullable.
  package var defaultValue: TypedValue? { rules?.defaultValue }
  /// A `.scalar` or an `.enumValue`. Such a field has no default and isn't nullable. Writers always write it.
  package var constant: TypedValue? { rules?.constant }
  /// Its own mark. `Schema.resolve(_:)` adds that of its aliases.
  package var isSensitive: Bool { rules?.isSensitive ?? false }
  package var isPositional: Bool { rules?.isPositional ?? false }

  /// Kept out of line, since most fields have none. Only the loader writes to it.
  final class Rules: @unchecked Sendable {
    var constraints: [Constraint] = []
    var form: WireForm?
    var formLocation: SourceLocation?
    /// The type with its form, once aliases are resolved.
    var formedType: TypeExpression?
    var defaultValue: TypedValue?
    var constant: TypedValue?
    var hasFaultyConstant = false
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

  package init(component: ComponentID, event: Int) {
    (self.component, self.event) = (component, event)
  }
}
