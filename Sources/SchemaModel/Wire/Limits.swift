import UIGenCore

/// Inclusive and finite limits.
package struct Limits: Hashable, Sendable {
  package var min: Double?
  package var max: Double?

  package init(min: Double? = nil, max: Double? = nil) {
    self.min = min
    self.max = max
  }

  /// Those of a length, which must not contradict each other.
  package var counts: ClosedRange<Int> { (min.map(Int.init) ?? 0)...(max.map(Int.init) ?? .max) }

  package func contains(_ number: Double) -> Bool { _UIGen1.Rules.isWithin(number, min: min, max: max) }

  /// Without a fraction, if it is whole.
  package static func spell(_ number: Double) -> String { _UIGen1.Rules.int(number).map(String.init) ?? "\(number)" }

  func narrowed(by other: Limits) -> Limits {
    Limits(min: [min, other.min].compactMap(\.self).max(), max: [max, other.max].compactMap(\.self).min())
  }

  /// `exactly 3`, `1 to 5` or `at least 1`.
  func phrase(_ spell: (Double) -> String, from: String = "") -> String {
    guard let min else { return max.map { "at most " + spell($0) } ?? "" }
    guard let max else { return "at least " + spell(min) }
    return min == max ? "exactly \(spell(min))" : "\(from)\(spell(min)) to \(spell(max))"
  }

  /// The noun as it follows the last limit.
  func plural(of noun: String) -> String { (max ?? min) == 1 ? noun : noun + "s" }
}
