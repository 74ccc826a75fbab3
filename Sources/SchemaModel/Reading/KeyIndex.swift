import UIGenDiagnostics

/// Finds the keys of a mapping by their bytes, as often as needed, without a search of a long one each time.
struct KeyIndex {
  let pairs: YAMLNode.Pairs
  /// Nil where there are so few keys that a search is quicker.
  private let positions: [ExactText: Int]?

  init(_ pairs: YAMLNode.Pairs) {
    self.pairs = pairs
    positions =
      pairs.count <= 16
      ? nil : Dictionary(pairs.indices.lazy.map { (ExactText(pairs[$0].key.text), $0) }) { first, _ in first }
  }

  func position(of key: String) -> Int? {
    if let positions { return positions[ExactText(key)] }
    return pairs.indices.first { ExactText(pairs.items[2 * $0].text) == ExactText(key) }
  }

  func hint(for key: String) -> String? {
    Spelling.hint(for: key, among: pairs.lazy.map(\.key.text))
  }
}
