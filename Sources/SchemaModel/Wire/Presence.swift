/// What an object may have in the place of a field's value.
package struct Presence: Sendable {
  /// Whether the type lets the key be left out.
  package let mayBeAbsent: Bool
  /// Whether the type lets the value be `null`.
  package let mayBeNull: Bool
  /// Whether readers put a value in the place of none.
  package let hasDefault: Bool
  /// Whether `null` is a value of its own: it is written, differs from an absent key, and takes no default.
  package let keepsNull: Bool

  fileprivate init(_ type: ResolvedType, hasDefault: Bool) {
    mayBeAbsent = type.isOptional
    mayBeNull = type.takesNull
    keepsNull = type.isNullable
    self.hasDefault = hasDefault
  }

  /// Whether readers refuse an object without the key.
  package var isRequired: Bool { !mayBeAbsent && !hasDefault }
  /// Whether readers take a `null`, whatever the type says of its values.
  package var takesNull: Bool { mayBeNull || hasDefault }
  /// Whether a value that has been read may still lack it.
  package var mayStayAbsent: Bool { mayBeAbsent && !hasDefault }
}

extension Schema {
  package func presence(of field: Field) -> Presence {
    Presence(resolve(field.type), hasDefault: field.defaultValue != nil)
  }

  /// Of a value that stands under a key without being a field.
  package func presence(of type: TypeExpression) -> Presence {
    Presence(resolve(type), hasDefault: false)
  }

  /// Whether the payload has a field that readers require. If not, no data at all will do for it.
  package func needsData(_ payload: Payload?) -> Bool {
    payload.flatMap(fields(of:))?.contains { presence(of: $0).isRequired } ?? false
  }
}
