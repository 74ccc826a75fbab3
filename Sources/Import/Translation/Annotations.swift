/// Finds the notes and the default that some schemas give a value.
struct Annotations {
  let catalog: Catalog

  /// What is said at a definition is left to that definition.
  func notes(of schemas: Conjunction, named name: String) -> Notes {
    let schemas = schemas.flatMap { chain(from: $0, entersDefinitions: false) }
    let description = schemas.lazy.compactMap { Self.text($0["description"]) }.first
    // Generators make a title of each key, and the title of a copy is its type's name.
    let title = schemas.lazy.filter { !catalog.isCopy($0) }.compactMap { Self.text($0["title"]) }.first.flatMap {
      Self.letters($0) == Self.letters(name) || description?.starts(with: $0) == true ? nil : $0
    }
    let doc = [title, description].compactMap(\.self).joined(separator: "\n\n")
    let advice = schemas.lazy.compactMap { Self.text($0["deprecationMessage"]) ?? Self.text($0["deprecated"]) }.first
    let isDeprecated = schemas.contains { $0["deprecated"]?.bool == true }
    return Notes(doc: doc.isEmpty ? nil : doc, deprecation: advice ?? (isDeprecated ? "" : nil))
  }

  /// The member `default`.
  func defaultValue(of schemas: Conjunction) -> JSONNode? {
    schemas.lazy.flatMap { chain(from: $0, entersDefinitions: true) }.compactMap { $0["default"] }.first
  }

  /// A schema, and those that it only wraps.
  private func chain(from schema: JSONNode, entersDefinitions: Bool) -> [JSONNode] {
    let branches = (schema["anyOf"] ?? schema["oneOf"])?.children.filter { $0["type"]?.string != "null" } ?? []
    let parts = catalog.conjuncts(of: schema) + (branches.count == 1 ? branches : [])
    guard let inner = parts.last(where: { entersDefinitions || !catalog.hasName($0) }) else { return [schema] }
    return [schema] + chain(from: inner, entersDefinitions: entersDefinitions)
  }

  private static func letters(_ text: String) -> String { Names.typeName(text).lowercased() }

  /// Without white space at the ends of its lines, and with one kind of line break.
  private static func text(_ member: JSONNode?) -> String? {
    let lines = (member?.string ?? "").split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
    func trimmed(_ text: Substring) -> Substring { text.lastIndex { !$0.isWhitespace }.map { text[...$0] } ?? "" }
    let text = trimmed(lines.map(trimmed).joined(separator: "\n").drop(while: \.isWhitespace))
    return text.isEmpty ? nil : String(text)
  }
}
