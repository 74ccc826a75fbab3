import UIGenDiagnostics

/// The sections `types` and `messages`.
extension DeclarationReader {
  func readType(_ raw: SymbolTable.RawDeclaration) -> TypeDeclaration {
    let isMessage = raw.section == .messages
    let heading = heading(raw.key, raw.body)
    let kind = isMessage ? message(raw.body, heading) : kind(of: raw.body, heading)
    if kind == nil { draft.brokenTypes.insert(TypeID(raw.index)) }
    return TypeDeclaration(heading: heading, module: module, kind: kind ?? .fields([]), isMessage: isMessage)
  }

  private func message(_ body: YAMLNode, _ heading: Heading) -> TypeDeclaration.Kind? {
    guard faults.isMapping(body, "a message") else { return nil }
    faults.checkKeys(of: body, as: .message, at: heading.location)
    return cases(in: body, as: .messageCase)
  }

  private func kind(of body: YAMLNode, _ heading: Heading) -> TypeDeclaration.Kind? {
    for (key, value) in body.pairs {
      switch key.text {
      case "fields":
        faults.checkKeys(of: body, as: .structure, at: heading.location)
        guard faults.isMapping(value, "'fields'") else { return nil }
        var scope = NameScope(of: "fields", capacity: value.items.count / 2)
        return .fields(fields(faults.pairs(of: value, "'fields'"), as: .field, in: &scope))
      case "enum":
        faults.checkKeys(of: body, as: .enumeration, at: heading.location)
        return enumeration(in: body, values: value)
      case "oneOf":
        faults.checkKeys(of: body, as: .oneOf, at: heading.location)
        var scope = NameScope(of: "branches")
        return choices("oneOf", in: body, "branch").map { .oneOf(fields($0, as: .branch, in: &scope)) }
      case "cases":
        faults.checkKeys(of: body, as: .cases, at: heading.location)
        return cases(in: body, as: .typeCase)
      default: continue
      }
    }
    if body.kind == .mapping, body["type"] == nil {
      if faults.checkKeys(of: body, as: .kindless, at: heading.location) {
        faults.add(
          .missingKey, "a type needs one of 'fields', 'enum', 'oneOf', 'cases' and 'type'", at: heading.location)
      }
      return nil
    }
    let field = field(heading, body, as: .alias)
    return .alias(
      Alias(
        type: field.type, constraints: field.constraints, isSensitive: field.isSensitive,
        resolved: ResolvedType(base: .any)))
  }

  /// The pairs under `key`, of which there must be some.
  private func choices(_ key: String, in body: YAMLNode, _ noun: String) -> YAMLNode.Pairs? {
    guard let node = body[key] else { return nil }
    guard node.kind != .sequence || node.items.first?.isScalar != true else {
      let example = key == "oneOf" ? "{ number: double, text: string }" : "{ \(node.items[0].text): ~ }"
      faults.wrongForm(node, of: quoted(key), expected: "a mapping", hint: "give each \(noun) a key, as in \(example)")
      return nil
    }
    guard faults.isMapping(node, quoted(key)) else { return nil }
    if node.items.isEmpty { faults.add(.invalidValue, "\(quoted(key)) needs at least one \(noun)", at: node.location) }
    return node.items.isEmpty ? nil : faults.pairs(of: node, quoted(key))
  }

  private func cases(in body: YAMLNode, as form: Form) -> TypeDeclaration.Kind? {
    let tag = faults.text("tag", in: body)
    let isOpen = faults.flag("open", in: body)
    if let node = body.value("tag") {
      draft.tagLocations[declarationLocation] = node.location
      faults.checkQuotes(of: node)
    }
    var scope = NameScope(of: "cases")
    let entries = choices("cases", in: body, "case")?.map { key, value in
      var entry = entry(key, value, as: form, in: &scope)
      if form.keys.contains("event") { entry.event = eventReference(in: value) }
      return entry
    }
    return entries.map { .cases(Cases(cases: $0, tag: tag, isOpen: isOpen)) }
  }

  private func enumeration(in body: YAMLNode, values node: YAMLNode) -> TypeDeclaration.Kind? {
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
    let values = isNumeric ? numberedValues(node) : words(node, "values").map { Enumeration.Value(heading: $0) }
    return faults.all.count > before
      ? nil : .enumeration(Enumeration(values: values, isNumeric: isNumeric, isOpen: isOpen))
  }

  /// An enum's values or a request's error codes: a list, or a mapping from each to its name or its notes.
  func words(_ node: YAMLNode, _ siblings: String) -> [Heading] {
    var scope = NameScope(of: siblings, capacity: node.items.count, isOneList: node.kind == .sequence)
    guard node.kind == .sequence else {
      return faults.pairs(of: node, "the \(siblings)").map { heading($0.key, notes($0.value, of: $0.key), in: &scope) }
    }
    return node.items.compactMap { item in
      if item.isScalar { return heading(item, item, in: &scope) }
      faults.wrongForm(
        item, of: "each of the \(siblings)", expected: "text",
        hint: "to give names or docs, make the whole list a mapping")
      return nil
    }
  }

  private func numberedValues(_ node: YAMLNode) -> [Enumeration.Value] {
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
      let notes = notes(value, of: key)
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
  private func notes(_ node: YAMLNode, of key: YAMLNode) -> YAMLNode {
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
    if faults.isMapping(node, "what follows a value") { faults.checkKeys(of: node, as: .enumValue, at: key.location) }
    return node
  }
}
