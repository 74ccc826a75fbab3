/// A fixed set of words, which rules most other text out by its ends and its length, without hashing it.
package struct WordSet: Sendable {
  private let words: Set<String>
  /// For each first byte, a bit for each length.
  private var lengths = [UInt64](repeating: 0, count: 256)
  /// The same for each last byte.
  private var lengthsByLast = [UInt64](repeating: 0, count: 256)

  /// Takes words with white space between them.
  package init(_ text: String) {
    self.init(Set(text.utf8.split { $0 <= 0x20 }.map { String(decoding: $0, as: UTF8.self) }))
  }

  private init(_ words: Set<String>) {
    self.words = words
    for word in words {
      let bit: UInt64 = 1 &<< UInt64(word.utf8.count)
      lengths[Int(word.utf8.first ?? 0)] |= bit
      lengthsByLast[Int(word.utf8.last ?? 0)] |= bit
    }
  }

  package func union(_ other: WordSet) -> WordSet { WordSet(words.union(other.words)) }

  package func contains(_ text: String) -> Bool {
    let (first, last, count) = text.withBytes { ($0.first ?? 0, $0.last ?? 0, $0.count) }
    return mayContain(first: first, count: count) && lengthsByLast[Int(last)] &>> UInt64(count) & 1 == 1
      && words.contains(text)
  }

  package func mayContain(first: UInt8, count: Int) -> Bool { lengths[Int(first)] &>> UInt64(count) & 1 == 1 }
}
