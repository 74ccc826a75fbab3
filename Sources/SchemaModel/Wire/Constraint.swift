import UIGenDiagnostics

/// A rule that narrows a type. Switch on it without `default`, so that the compiler lists each consumer of a new one.
package enum Constraint: Hashable, Sendable {
  /// Of a number. An `int`'s limits are whole.
  case range(Limits)
  /// Of a text, a list or a map.
  case length(Limits)
  /// Of a string. A type may have several.
  case pattern(Pattern)

  /// In the order in which a type's constraints stand.
  enum Kind: CaseIterable, Comparable {
    case range, length, pattern

    /// As a schema spells it.
    var keys: [String] {
      switch self {
      case .range: ["min", "max"]
      case .length: ["minLength", "maxLength"]
      case .pattern: ["pattern"]
      }
    }

    func suits(_ base: TypeExpression) -> Bool {
      switch self {
      case .range: base == .int || base == .double
      case .length: base.lengthUnit != nil
      case .pattern: base == .string
      }
    }

    /// For a type that it doesn't suit.
    var advice: String {
      switch self {
      case .range, .length:
        "numbers have 'min' and 'max'; strings, bytes, lists and maps have 'minLength' and 'maxLength'"
      case .pattern: "only a string has a pattern; for the items of a list or a map, give it to an alias"
      }
    }
  }

  var kind: Kind {
    switch self {
    case .range: .range
    case .length: .length
    case .pattern: .pattern
    }
  }

  /// It says nothing against a measure of another kind.
  package func admits(_ measure: Measure) -> Bool {
    switch (self, measure) {
    case (.range(let limits), .number(let number)): limits.contains(number)
    case (.length(let limits), .length(let length)): limits.contains(Double(length))
    case (.length(let limits), .text(let text)): limits.contains(Double(text.unicodeScalars.count))
    case (.pattern(let pattern), .text(let text)): pattern.matches(text)
    case (.range, .length), (.range, .text), (.length, .number), (.pattern, .number), (.pattern, .length): true
    }
  }

  /// Whether no value can keep it.
  var isContradictory: Bool {
    switch self {
    case .range(let limits), .length(let limits): limits.min ?? -.infinity > limits.max ?? .infinity
    case .pattern: false
    }
  }

  /// The one constraint that says as much as both, if there is one.
  fileprivate func merged(with other: Constraint) -> Constraint? {
    switch self {
    case .range(let own): if case .range(let others) = other { .range(own.narrowed(by: others)) } else { nil }
    case .length(let own): if case .length(let others) = other { .length(own.narrowed(by: others)) } else { nil }
    case .pattern: self == other ? self : nil
    }
  }
}

/// What a constraint says in English. `unit` is what the type's length counts, and `spell` writes a number.
extension Constraint {
  /// Follows "must" in a diagnostic: `be from 1 to 5`, `have at most 3 items`.
  package func requirement(unit: String) -> String {
    switch self {
    case .range(let limits): "be " + limits.phrase(Limits.spell, from: "from ")
    case .length(let limits): "have \(limits.phrase(Limits.spell, from: "from ")) \(limits.plural(of: unit))"
    case .pattern(let pattern): "match \(quoted(pattern.source))"
    }
  }

  /// Stands beside a field on a page: `1 to 5 items`.
  package func summary(unit: String, spell: (Double) -> String) -> String {
    switch self {
    case .range(let limits): limits.phrase(spell)
    case .length(let limits): "\(limits.phrase(spell)) \(limits.plural(of: unit))"
    case .pattern(let pattern): "matches \(pattern.source)"
    }
  }
}

extension [Constraint] {
  /// The constraints of a value that must keep both lists.
  package func narrowed(by others: [Constraint]) -> [Constraint] {
    guard !isEmpty, !others.isEmpty else { return isEmpty ? others : self }
    var result = self
    for other in others {
      let merges = result.map { $0.merged(with: other) }
      if let index = merges.firstIndex(where: { $0 != nil }), let merged = merges[index] {
        result[index] = merged
      } else {
        result.append(other)
      }
    }
    return result.sorted { $0.kind < $1.kind }
  }

  /// The least and the greatest number that they allow.
  package var range: Limits {
    for case .range(let limits) in self { return limits }
    return Limits()
  }

  /// The least and the greatest length that they allow.
  package var length: Limits {
    for case .length(let limits) in self { return limits }
    return Limits()
  }

  package var patterns: [Pattern] { compactMap { if case .pattern(let pattern) = $0 { pattern } else { nil } } }
}

/// What a constraint looks at in a value.
package enum Measure: Sendable {
  case number(Double)
  case length(Int)
  /// A `string`, which has a length too.
  case text(String)

  package init(_ flag: Bool) {
    self = .number(flag ? 1 : 0)
  }
}
