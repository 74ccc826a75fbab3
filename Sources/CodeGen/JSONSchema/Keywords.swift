import UIGenCore
import UIGenSchemaModel

/// One JSON Schema, as its keywords in order. With none, it takes any value.
struct Keywords: ExpressibleByDictionaryLiteral {
  private var members: [(String, WireValue)]

  init(dictionaryLiteral members: (String, WireValue)...) {
    self.members = members
  }

  var json: WireValue { .object(WireObject(members)) }

  /// The two must share no keyword.
  static func + (left: Keywords, right: Keywords) -> Keywords {
    var sum = left
    sum.members += right.members
    return sum
  }

  static func reference(to name: String) -> Keywords { ["$ref": .string(address(of: name))] }

  static func address(of name: String) -> String {
    let escaped = name.utf8.map {
      $0 < 0x80 ? String(Unicode.Scalar($0)) : "%" + String($0, radix: 16, uppercase: true)
    }
    return "#/$defs/" + escaped.joined()
  }

  static func among(_ words: [String]) -> Keywords {
    words.count == 1
      ? ["const": .string(words[0])] : words.isEmpty ? .nothing : ["enum": .array(words.map { .string($0) })]
  }

  static var nothing: Keywords { ["not": [:]] }

  static func anyOf(_ options: [Keywords]) -> Keywords {
    options.count == 1 ? options[0] : options.isEmpty ? .nothing : ["anyOf": .array(options.map(\.json))]
  }

  static func allOf(_ parts: [Keywords]) -> Keywords { parts.isEmpty ? [:] : ["allOf": .array(parts.map(\.json))] }

  static func when(_ condition: Keywords, then: Keywords, otherwise: Keywords? = nil) -> Keywords {
    ["if": condition.json, "then": then.json] + (otherwise.map { ["else": $0.json] } ?? [:])
  }

  /// Rules for an object's members, without the rule that it is an object.
  static func members(_ properties: [(String, Keywords)], required: [String] = []) -> Keywords {
    var result: Keywords = [:]
    if !properties.isEmpty { result = ["properties": .object(WireObject(properties.map { ($0, $1.json) }))] }
    return required.isEmpty ? result : result + ["required": .array(required.map { .string($0) })]
  }

  static func object(_ properties: [(String, Keywords)], required: [String] = []) -> Keywords {
    ["type": "object"] + members(properties, required: required)
  }

  /// Applies the branch that the word under `key` names. Unlike a `oneOf`, this looks into that branch alone, so
  /// errors are precise and nesting costs no exponential time.
  static func choosing(by key: String, _ branches: [(word: String, rules: Keywords)]) -> Keywords {
    allOf(branches.filter { !$1.members.isEmpty }.map { when(having(key, $0), then: $1) })
  }

  /// The same, for an object that must hold one of the words.
  static func tagged(_ key: String, _ branches: [(word: String, rules: Keywords)]) -> Keywords {
    members([(key, among(branches.map(\.word)))], required: [key]) + choosing(by: key, branches)
  }

  static func having(_ key: String, _ word: String) -> Keywords { members([(key, among([word]))], required: [key]) }

  static func range(_ minKey: String, _ min: Double?, _ maxKey: String, _ max: Double?) -> Keywords {
    (min.map { [minKey: .number($0)] } ?? [:]) + (max.map { [maxKey: .number($0)] } ?? [:])
  }

  /// Where the pattern ends in `$`, a second keyword keeps out the line break that some engines allow there.
  static func matching(_ pattern: String, butNot exclusion: String?) -> Keywords {
    ["pattern": .string(pattern)] + (exclusion.map { ["not": ["pattern": .string($0)]] } ?? [:])
  }

  var orNull: Keywords {
    if members.isEmpty { return self }
    // `type` alone can let `null` in where no other keyword would look at it.
    let looksAtNull = members.contains { ["$ref", "enum", "const", "anyOf", "allOf", "if", "not"].contains($0.0) }
    guard !looksAtNull, members[0].0 == "type", case .string = members[0].1 else {
      return .anyOf([self, ["type": "null"]])
    }
    var copy = self
    copy.members[0].1 = [members[0].1, "null"]
    return copy
  }

  func described(by heading: Heading) -> Keywords {
    let notes = [
      heading.doc, heading.since.map { "Since app version \($0)." },
      heading.platforms.map { "Only on \($0.map(\.title).joined(separator: " and "))." },
      heading.deprecation.flatMap { $0.isEmpty ? nil : "Deprecated: \($0)" },
    ].compactMap { $0 }
    let description: Keywords = notes.isEmpty ? [:] : ["description": .string(notes.joined(separator: "\n\n"))]
    return description + self + (heading.deprecation == nil ? [:] : ["deprecated": true])
  }
}
