import UIGenSchemaModel

/// The strings that fit some patterns and a length, all at once.
final class MatchingTexts {
  /// Nil if there is none, or if the search gave up.
  private(set) var shortest: String?
  private(set) var isUndecided = false
  private let search: TextSearch
  private let length: ClosedRange<Int>
  /// A length that proved too hard to reach, and isn't tried again.
  private var hardLength = Int.max

  init(_ constraints: [Constraint]) {
    search = TextSearch(required: constraints.patterns.map(\.dfa))
    length = constraints.length.counts
    guard length.lowerBound <= Size.byteLimit else { return }
    do { shortest = try search.text(ofLength: length) } catch { isUndecided = true }
  }

  /// One that is as little longer than `wanted` as can be, or failing that, somewhat shorter.
  func text(near wanted: Int, draw: (Int) -> Int) -> String? {
    let wanted = min(wanted, length.upperBound)
    for shortfall in [0, 1, 2, 4, 8, wanted] where wanted - shortfall < hardLength {
      let least = max(wanted - shortfall, length.lowerBound)
      do {
        if let text = try search.text(ofLength: least...length.upperBound, draw: draw) { return text }
      } catch {
        hardLength = least
      }
    }
    return shortest
  }
}
