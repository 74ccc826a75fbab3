import UIGenCore
import UIGenSampling
import UIGenSchemaModel

extension Counterexamples {
  /// Decides where patterns or letter cases take part, so that no few candidates stand for all strings.
  func find(_ texts: Texts, refusedBy readers: Readers) throws(TooHard) -> WireValue? {
    var texts = texts
    if let spellings = texts.spellings {
      // A spelling that is refused as it stands is found among the enum's constants.
      let words = spellings.words.filter { word in
        readers.accept(.string(word)) && !readers.texts.contains { $0.spellings?.contains(word) == true }
      }
      guard !words.isEmpty else { return nil }
      texts.spellings = Spellings(words, of: spellings.enumeration)
    }
    for language in TextLanguage.all(of: texts) {
      guard let text = try language.member(outside: readers.textLanguages) else { continue }
      // JSON in a string is no regular language, so the search has left out those who read that.
      guard !readers.accept(.string(text)) else { throw TooHard() }
      return .string(text)
    }
    return nil
  }

  func find(embedding content: Term.ID, refusedBy readers: Readers, depth: Int) throws(TooHard) -> WireValue? {
    try takeStep()
    guard let json = try find(content, refusedBy: readers.embeddedContents, depth: depth)?.description else {
      return nil
    }
    let lengths = readers.texts.map(\.length.upperBound).filter { $0 < Size.byteLimit }
    let padded = json + String(repeating: " ", count: (lengths.max() ?? 0) + 1)
    if let text = [json, padded].first(where: { !readers.accept(.string($0)) }) { return .string(text) }
    guard try find(Texts(constraints: [.length(Limits(min: 1))]), refusedBy: readers) == nil else { throw TooHard() }
    return nil
  }
}
