package enum TypeExpression: Hashable, Sendable {
  case scalar(Scalar)
  case any, message, node, attributes
  /// Never directly inside another, but it may hold an alias of an optional type.
  indirect case optional(TypeExpression)
  indirect case list(TypeExpression)
  indirect case map(TypeExpression)
  case named(TypeID)

  package static var string: Self { .scalar(.string) }
  package static var bool: Self { .scalar(.bool) }
  package static var int: Self { .scalar(.int) }
  package static var double: Self { .scalar(.double) }

  package static let builtIns: [(name: String, type: TypeExpression)] =
    Scalar.allCases.map { ($0.row.name, .scalar($0)) }
    + [("any", .any), ("message", .message), ("node", .node), ("attributes", .attributes)]

  /// What is left without every `?`, `list` and `map`.
  package var innermost: TypeExpression {
    switch self {
    case .optional(let inner), .list(let inner), .map(let inner): inner.innermost
    case .scalar, .any, .message, .node, .attributes, .named: self
    }
  }

  /// The declaration, if this is its bare name.
  package var typeID: TypeID? { if case .named(let id) = self { id } else { nil } }

  /// The declaration that this names, with or without `?`.
  package var directlyNamedType: TypeID? { if case .optional(let wrapped) = self { wrapped.typeID } else { typeID } }

  /// What its length counts, if a schema may limit that.
  package var lengthUnit: String? {
    switch self {
    case .scalar(let scalar): scalar.row.unit
    case .list, .map: "item"
    case .any, .message, .node, .attributes, .optional, .named: nil
    }
  }
}

/// A type with its outer aliases and `?` taken off, and what they said kept.
package struct ResolvedType: Sendable {
  /// Neither optional nor the name of an alias.
  package var base: TypeExpression
  package var isOptional = false
  package var constraints: [Constraint] = []
  package var isSensitive = false
}
