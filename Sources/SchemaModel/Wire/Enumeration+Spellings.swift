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
    let wanted = form(of: json)
    return values.first { forms(of: $0).contains(wanted) }
  }

  /// The same as `value(spelt:)`, in constant time for each of many calls.
  func valueFinder() -> (WireValue) -> Value? {
    let pairs = values.indices.flatMap { index in forms(of: values[index]).map { ($0, index) } }
    let indices = Dictionary(pairs) { first, _ in first }
    return { json in indices[form(of: json)].map { values[$0] } }
  }

  /// What readers compare.
  private enum Form: Hashable {
    case text(ExactString)
    case other(WireValue)
  }

  private func form(of json: WireValue) -> Form { json.stringValue.map { .text(normalized($0)) } ?? .other(json) }

  private func forms(of value: Value) -> [Form] {
    isNumeric ? [form(of: value.wireValue)] : value.spellings.map { .text(normalized($0)) }
  }
}

extension Enumeration.Value {
  package var wireValue: WireValue { number.map { .number(Double($0)) } ?? .string(heading.key) }

  /// Of a value that is text. The first is the one that writers write.
  package var spellings: [String] { [heading.key] + aliases }
}
