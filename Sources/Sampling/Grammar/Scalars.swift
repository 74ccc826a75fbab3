import UIGenCore
import UIGenSchemaModel

/// The values of an `int` or a `double` that keep its constraints.
package struct Numbers: Sendable {
  package static let double = Numbers(scalar: .double)

  package let scalar: Scalar
  package var constraints: [Constraint] = []

  package var isWhole: Bool { scalar.row.kind == .wholeNumber }

  /// The least and the greatest that JSON can hold as numbers.
  package var range: ClosedRange<Double> {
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

  package var length: ClosedRange<Int> { constraints.length.counts }

  package func contains(_ text: String) -> Bool {
    format.accepts(.string(text), within: constraints) && !excluded.contains(ExactString(text))
  }
}
