package enum TypeExpression: Hashable, Sendable {
  case string, bool, int, double, date, url, uuid, bytes, any, message, node, attributes
  /// Never directly inside another, but it may hold an alias of an optional type.
  indirect case optional(TypeExpression)
  indirect case list(TypeExpression)
  indirect case map(TypeExpression)
  case named(TypeID)
}

/// Inclusive limits. An `int`'s are whole, and all are finite.
package struct Bounds: Hashable, Sendable {
  package var min: Double?
  package var max: Double?
  package var minLength: Int?
  package var maxLength: Int?

  package init() {}

  package var isEmpty: Bool { min == nil && max == nil && minLength == nil && maxLength == nil }

  /// The limits of a value that must keep both.
  package func narrowed(by other: Bounds) -> Bounds {
    func pick<Limit>(_ left: Limit?, _ right: Limit?, _ choose: (Limit, Limit) -> Limit) -> Limit? {
      guard let left, let right else { return left ?? right }
      return choose(left, right)
    }
    var result = Bounds()
    result.min = pick(min, other.min, Swift.max)
    result.max = pick(max, other.max, Swift.min)
    result.minLength = pick(minLength, other.minLength, Swift.max)
    result.maxLength = pick(maxLength, other.maxLength, Swift.min)
    return result
  }
}

/// A type with its outer aliases and `?` taken off, and what they said kept.
package struct ResolvedType: Sendable {
  /// Neither optional nor the name of an alias.
  package var base: TypeExpression
  package var isOptional = false
  package var bounds = Bounds()
  package var isSensitive = false
}
