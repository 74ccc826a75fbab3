import UIGenCore

extension Enumeration {
  /// Whether readers take a text that writers never write.
  package var hasOtherSpellings: Bool { ignoresCase || values.contains { !$0.aliases.isEmpty } }

  /// The same for all the texts that readers take for one another.
  package func normalized(_ text: String) -> ExactString {
    guard ignoresCase else { return ExactString(text) }
    return ExactString(String(decoding: text.utf8.map { $0 &- 0x41 < 26 ? $0 | 0x20 : $0 }, as: UTF8.self))
  }

  /// The value that readers take this JSON for.
  package func value(spelt json: WireValue) -> Value? {
    guard !isNumeric, let wanted = json.stringValue.map(normalized) else {
      return values.first { $0.wireValue == json }
    }
    return values.first { $0.spellings.contains { normalized($0) == wanted } }
  }
}

extension Enumeration.Value {
  package var wireValue: WireValue { number.map { .number(Double($0)) } ?? .string(heading.key) }

  /// Of a value that is text. The first is the one that writers write.
  package var spellings: [String] { [heading.key] + aliases }
}
