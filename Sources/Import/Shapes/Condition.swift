import UIGenCore
import UIGenSchemaModel

/// An `if` that only asks whether a key of an object holds one of some words.
struct Condition {
  /// The schema with the `if`.
  let owner: JSONNode
  let key: ExactString
  let words: [WireValue]

  init?(of owner: JSONNode, tags: Tags) {
    guard let test = owner["if"], let properties = test["properties"]?.children, properties.count == 1,
      let key = properties[0].key, Self.has(only: ["properties", "required", "type"], test),
      test["type"].map({ $0.string == "object" }) ?? true,
      test["required"]?.children.allSatisfy({ $0.head == .string(key) }) ?? true,
      Self.has(only: ["const", "enum", "type"], properties[0]),
      properties[0]["type"].map({ $0.string == "string" }) ?? true,
      let words = tags.constants(of: properties), words.allSatisfy({ $0.stringValue != nil })
    else { return nil }
    (self.owner, self.key, self.words) = (owner, ExactString(key), words)
  }

  /// What applies to an object with this word, or with none of the words.
  func consequence(for word: WireValue?) -> JSONNode? {
    owner[word.map(words.contains) == true ? "then" : "else"]
  }

  static func has(only keys: [String], _ schema: JSONNode) -> Bool {
    schema.children.allSatisfy { !Keyword.asserts($0) || keys.contains($0.key ?? "") }
  }
}
