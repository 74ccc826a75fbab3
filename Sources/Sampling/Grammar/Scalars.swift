import UIGenCore
import UIGenSchemaModel

/// The values of a number that keep its constraints.
package struct Numbers: Sendable {
  package static let double = Numbers(scalar: .double)

  package let scalar: Scalar
  package var constraints: [Constraint] = []

  package var isWhole: Bool { scalar.row.kind == .wholeNumber }

  /// The least and the greatest that JSON can hold as numbers.
  package var range: ClosedRange<Double> {
    if let unit = scalar.millisecondsPerUnit {
      let ends = ["0000-01-01T00:00:00Z", "9999-12-31T23:59:59Z"].compactMap {
        Scalar.date.secondsSince1970(.string($0))
      }
      return ends[0] * 1000 / unit...(ends[1] * 1000 + 999) / unit
    }
    let limit = isWhole ? _UIGen1.Rules.intLimit : .greatestFiniteMagnitude
    return (constraints.range.min ?? -limit)...(constraints.range.max ?? limit)
  }

  package func contains(_ value: WireValue) -> Bool { scalar.accepts(value, within: constraints) }

  /// The strings that stand for numbers which aren't finite, as far as the constraints allow them.
  package var specialValues: [WireValue] { Scalar.specialNumbers.filter(contains) }
}

/// The strings of one format that keep its constraints.
package struct Texts {
  package var format = Scalar.string
  package var constraints: [Constraint] = []
  /// The names that an open type lists, which have terms of their own.
  package var excluded: Set<ExactString> = []
  /// If it has them, it holds nothing else.
  package var spellings: Spellings?
  /// Set wherever a grammar's constraints hold a pattern.
  var matching: MatchingTexts?

  package init(format: Scalar = .string, constraints: [Constraint] = [], excluded: Set<ExactString> = []) {
    self.format = format
    self.constraints = constraints
    self.excluded = excluded
  }

  package var length: ClosedRange<Int> { constraints.length.counts }

  package func contains(_ text: String) -> Bool {
    if let spellings { return spellings.contains(text) }
    return format.accepts(.string(text), within: constraints) && !excluded.contains(ExactString(text))
  }
}

/// Some words of an enum with `ignoreCase`, in every letter case.
package struct Spellings {
  package let words: [String]
  package let enumeration: Enumeration
  private let normalized: Set<ExactString>

  package init(_ words: [String], of enumeration: Enumeration) {
    self.words = words
    self.enumeration = enumeration
    normalized = Set(words.map(enumeration.normalized))
  }

  package func contains(_ text: String) -> Bool { normalized.contains(enumeration.normalized(text)) }
}

/// A string for which no value that fits its patterns and length is known.
package struct UnfitText {
  let term: Term.ID
  package let label: Label
  /// Whether the search gave up. If not, there is no such value that a record could hold.
  package let isUndecided: Bool
}
