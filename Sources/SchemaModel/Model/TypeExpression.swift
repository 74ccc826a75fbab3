package enum TypeExpression: Hashable, Sendable {
  case scalar(Scalar)
  case any, message, attributes
  /// Boxed, or every expression would be as large as a layout.
  indirect case node(NodeType)
  /// Never directly inside another, but it may hold an alias of an optional type.
  indirect case optional(TypeExpression)
  /// `null` is a value of its own, which writers write. What it holds takes no `null`, even through an alias.
  indirect case nullable(TypeExpression)
  /// A string that holds the JSON of a value, which takes no `null`. The constraints are that value's.
  indirect case embedded(TypeExpression, constraints: [Constraint])
  indirect case list(TypeExpression)
  indirect case map(TypeExpression)
  case named(TypeID)

  package static var string: Self { .scalar(.string) }
  package static var bool: Self { .scalar(.bool) }
  package static var int: Self { .scalar(.int) }
  package static var double: Self { .scalar(.double) }

  package static let builtIns: [(name: String, type: TypeExpression)] =
    Scalar.allCases.filter { $0.form == nil }.map { ($0.row.name, .scalar($0)) }
    + [("any", .any), ("message", .message), ("node", .node(NodeType(layout: .pairs))), ("attributes", .attributes)]

  /// What is left without every `?`, `nullable`, `as: json`, `list` and `map`.
  package var innermost: TypeExpression {
    switch self {
    case .optional(let inner), .nullable(let inner), .embedded(let inner, _), .list(let inner), .map(let inner):
      inner.innermost
    case .scalar, .any, .message, .node, .attributes, .named: self
    }
  }

  /// The declaration, if this is its bare name.
  package var typeID: TypeID? { if case .named(let id) = self { id } else { nil } }

  package var nodeType: NodeType? { if case .node(let type) = self { type } else { nil } }

  /// The declaration that this names, with no list or map on the way.
  package var directlyNamedType: TypeID? {
    switch self {
    case .optional(let inner), .nullable(let inner), .embedded(let inner, _): inner.directlyNamedType
    case .scalar, .any, .message, .node, .attributes, .list, .map, .named: typeID
    }
  }

  /// The same wrappers around another type.
  func replacingInnermost(_ type: TypeExpression) -> TypeExpression {
    switch self {
    case .optional(let inner): .optional(inner.replacingInnermost(type))
    case .nullable(let inner): .nullable(inner.replacingInnermost(type))
    case .embedded(let inner, let constraints): .embedded(inner.replacingInnermost(type), constraints: constraints)
    case .list(let inner): .list(inner.replacingInnermost(type))
    case .map(let inner): .map(inner.replacingInnermost(type))
    case .scalar, .any, .message, .node, .attributes, .named: type
    }
  }

  /// What its length counts, if a schema may limit that.
  package var lengthUnit: String? {
    switch self {
    case .scalar(let scalar): scalar.row.unit
    case .list, .map: "item"
    case .any, .message, .node, .attributes, .optional, .nullable, .embedded, .named: nil
    }
  }
}

/// A type with its outer aliases, `?` and `nullable` taken off, and what they said kept.
package struct ResolvedType: Sendable {
  /// Neither optional, nullable nor the name of an alias.
  package var base: TypeExpression
  package var isOptional = false
  package var isNullable = false
  package var constraints: [Constraint] = []
  package var isSensitive = false

  package var takesNull: Bool { isOptional || isNullable }
}
