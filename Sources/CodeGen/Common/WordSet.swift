/// A fixed set of words, which rules most other text out by its first byte and its length, without hashing it.
package struct WordSet: Sendable {
  private let words: Set<String>
  /// For each first byte, a bit for each length.
  private var lengths = [UInt64](repeating: 0, count: 256)

  /// Takes words with white space between them.
  package init(_ text: String) {
    self.init(Set(text.utf8.split { $0 <= 0x20 }.map { String(decoding: $0, as: UTF8.self) }))
  }

  private init(_ words: Set<String>) {
    self.words = words
    for word in words { lengths[Int(word.utf8.first ?? 0)] |= 1 &<< UInt64(word.utf8.count) }
  }

  package func union(_ other: WordSet) -> WordSet { WordSet(words.union(other.words)) }

  package func contains(_ text: String) -> Bool {
    mayContain(first: text.utf8.first ?? 0, count: text.utf8.count) && words.contains(text)
  }

  package func mayContain(first: UInt8, count: Int) -> Bool { lengths[Int(first)] &>> UInt64(count) & 1 == 1 }
}
