import UIGenDiagnostics

/// Finds the keys of a mapping by their bytes, as often as needed, without a search of a long one each time.
struct KeyIndex {
  let pairs: YAMLNode.Pairs
  /// Nil where there are so few keys that a search is quicker.
  private let positions: [ExactString: Int]?

  init(_ pairs: YAMLNode.Pairs) {
    self.pairs = pairs
    positions =
      pairs.count <= 16
      ? nil : Dictionary(pairs.indices.lazy.map { (ExactString(pairs[$0].key.text), $0) }) { first, _ in first }
  }

  func position(of key: String) -> Int? {
    if let positions { return positions[ExactString(key)] }
    return pairs.indices.first { ExactString(pairs.items[2 * $0].text) == ExactString(key) }
  }

  func hint(for key: String) -> String? {
    Spelling.hint(for: key, among: pairs.lazy.map(\.key.text))
  }
}
