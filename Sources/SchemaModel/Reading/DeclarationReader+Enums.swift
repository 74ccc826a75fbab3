import UIGenDiagnostics

/// The values of enums, and error codes, which are written alike.
extension DeclarationReader {
  func enumeration(in body: YAMLNode) -> Enumeration? {
    guard let node = body["enum"] else { return nil }
    let isOpen = faults.flag("open", in: body)
    if let type = body.value("type"), type.text != "int", type.text != "string" {
      faults.add(.invalidType, "an enum's type is 'string' or 'int', not \(type.summary)", at: type.location)
      return nil
    }
    let isNumeric = body["type"]?.text == "int"
    guard !node.items.isEmpty, !(isNumeric && node.kind == .sequence) else {
      if node.isNull || !node.isScalar && node.items.isEmpty {
        faults.add(.invalidValue, "'enum' needs at least one value", at: node.location)
      } else if isNumeric {
        faults.add(
          .invalidValue, "each number of an enum needs a name", at: node.location,
          hint: "write { 1: granted, 0: prompt }")
      } else {
        faults.wrongForm(node, of: "'enum'", expected: "a list or a mapping", hint: "write [\(node.text)]")
      }
      return nil
    }
    let before = faults.all.count
    let values =
      isNumeric ? numberedValues(node) : words(node, "values", as: .enumValue).map { Enumeration.Value(heading: $0) }
    guard !faults.hasError(since: before) else { return nil }
    var enumeration = Enumeration(
      values: values, isNumeric: isNumeric, isOpen: isOpen, ignoresCase: faults.flag("ignoreCase", in: body))
    if isNumeric { refuseSpellings(in: body) } else { readSpellings(of: &enumeration, written: node.pairs) }
    return enumeration
  }

  private func refuseSpellings(in body: YAMLNode) {
    let values = body["enum"]?.pairs.map(\.value) ?? []
    for case let key? in [body.keyNode("ignoreCase")] + values.map({ $0.keyNode("aliases") }) {
      faults.add(.invalidValue, "an enum of numbers has no \(quoted(key.text))", at: key.location, hint: "remove it")
    }
  }

  /// Reads the values' aliases, and checks that no text stands for two values.
  private func readSpellings(of enumeration: inout Enumeration, written pairs: YAMLNode.Pairs) {
    var aliases: [(text: String, location: SourceLocation, value: Int)] = []
    for (index, pair) in pairs.enumerated() {
      guard let names = faults.names("aliases", in: pair.value) else { continue }
      names.forEach(faults.checkQuotes)
      enumeration.values[index].aliases = names.map(\.text)
      aliases += names.map { ($0.text, $0.location, index) }
    }
    guard enumeration.hasOtherSpellings else { return }
    let keys = enumeration.values.enumerated().map { ($1.heading.key, $1.heading.location, $0) }
    var seen: [ExactString: (text: String, location: SourceLocation, value: Int)] = [:]
    for spelling: (text: String, location: SourceLocation, value: Int) in keys + aliases {
      guard let first = seen.updateValue(spelling, forKey: enumeration.normalized(spelling.text)) else { continue }
      let message =
        first.text == spelling.text
        ? "the spelling \(quoted(spelling.text)) is given twice"
        : "with 'ignoreCase', \(quoted(first.text)) and \(quoted(spelling.text)) are one spelling"
      faults.clash(
        .nameCollision, message, first.location, spelling.location, label: "the same on the wire",
        hint: first.value == spelling.value ? "remove the alias" : "remove one: a text can stand for only one value")
    }
  }

  /// An enum's values or a request's error codes: a list, or a mapping from each to its name or its notes.
  func words(_ node: YAMLNode, _ siblings: String, as form: Form) -> [Heading] {
    var scope = NameScope(of: siblings, capacity: node.items.count, isOneList: node.kind == .sequence)
    guard node.kind == .sequence else {
      return faults.pairs(of: node, "the \(siblings)").map {
        heading($0.key, notes($0.value, of: $0.key, as: form), in: &scope)
      }
    }
    return node.items.compactMap { item in
      if item.isScalar { return heading(item, item, in: &scope) }
      faults.wrongForm(
        item, of: "each of the \(siblings)", expected: "text",
        hint: "to give names or docs, make the whole list a mapping")
      return nil
    }
  }

  func numberedValues(_ node: YAMLNode, as form: Form = .enumValue) -> [Enumeration.Value] {
    var scope = NameScope(of: "values")
    var locations: [Int: SourceLocation] = [:]
    return faults.pairs(of: node, "'enum'").compactMap { key, value in
      guard let number = key.intValue else {
        faults.wrongForm(key, of: "a value of an enum of type 'int'", expected: "a whole number")
        return nil
      }
      if let first = locations.updateValue(key.location, forKey: number) {
        faults.clash(
          .duplicateKey, "the number \(number) is given twice", first, key.location, label: "given again here")
      }
      let before = faults.all.count
      let notes = notes(value, of: key, as: form)
      guard notes.value("name") != nil else {
        guard faults.all.count == before else { return nil }
        faults.add(
          .missingKey, "the number \(number) needs a name", at: key.location, hint: "write '\(number): someName'")
        return nil
      }
      return Enumeration.Value(heading: heading(key, notes, in: &scope), number: number)
    }
  }

  /// A value's notes as a mapping, of which a lone name is the short form.
  private func notes(_ node: YAMLNode, of key: YAMLNode, as form: Form) -> YAMLNode {
    // A plain word such as `string` makes a sound name.
    if let name = node.isScalar ? node : node["name"], name.isBuiltInType,
      Identifier.words(of: name.text) != [name.text]
    {
      faults.add(
        .ambiguousName,
        "what follows a value is its name in code, so \(quoted(name.text)) is no type here, and gives "
          + quoted(Identifier(name.text).memberName), at: name.location,
        hint: "an enum's values hold no data; for choices that do, write 'cases' in the place of 'enum'")
    }
    if node.isScalar {
      let name = YAMLNode(word: store.word("name"), location: node.location, kind: .plain)
      return YAMLNode(items: store.keep([name, node]), location: node.location, kind: .mapping)
    }
    if faults.isMapping(node, "what follows a value") { faults.checkKeys(of: node, as: form, at: key.location) }
    return node
  }
}
