import UIGenDiagnostics

/// The sections `types` and `messages`.
extension DeclarationReader {
  func readType(_ raw: SymbolTable.RawDeclaration) -> TypeDeclaration {
    let (id, body) = (TypeID(raw.index), raw.body)
    let heading = heading(raw.key, body)
    owners = [heading.typeName]
    if raw.section == .messages {
      var message = declaration(id, heading, kind: message(body, heading))
      message.isMessage = true
      return message
    }
    guard let keyword = TypeKeyword(in: body) else { return declaration(id, heading, kind: alias(body, heading)) }
    faults.checkKeys(of: body, as: keyword.form, at: heading.location)
    return declaration(id, heading, keyword, body)
  }

  /// The type that a field declares for itself, which takes its name from the field and its owners.
  func declareInPlace(_ keyword: TypeKeyword, _ body: YAMLNode, for field: Heading) -> TypeExpression {
    owners.append(field.typeName)
    defer { owners.removeLast() }
    let name = owners.joined()
    var heading = Heading(key: name, typeName: name, memberName: Identifier(name).memberName, location: field.location)
    heading.notes = field.doc.map { Heading.Notes(doc: $0, since: nil, platforms: nil, deprecation: nil) }
    // Its number is taken first, so that it comes before the types that it declares in turn.
    let id = draft.addUnnamedType(TypeDeclaration(heading: heading, module: module, kind: .fields([])))
    draft.fieldKeys[id] = field.key
    let declaration = declaration(id, heading, keyword, body)
    draft.unnamedTypes[id.index - symbols.typeCount] = declaration
    return .named(id)
  }

  private func declaration(_ id: TypeID, _ heading: Heading, kind: TypeDeclaration.Kind?) -> TypeDeclaration {
    if kind == nil { draft.brokenTypes.insert(id) }
    return TypeDeclaration(heading: heading, module: module, kind: kind ?? .fields([]))
  }

  private func declaration(_ id: TypeID, _ heading: Heading, _ keyword: TypeKeyword, _ body: YAMLNode)
    -> TypeDeclaration
  {
    switch keyword {
    case .fields:
      var structure = declaration(id, heading, kind: structure(body))
      structure.isClosed = faults.flag("closed", in: body)
      if let bases = bases(in: body) { draft.typeBases[id] = bases }
      return structure
    case .enum:
      return declaration(id, heading, kind: enumeration(in: body).map(TypeDeclaration.Kind.enumeration))
    case .oneOf:
      var scope = NameScope(of: "branches")
      let branches = choices("oneOf", in: body, "branch").map { fields($0, as: .branch, in: &scope) }
      return declaration(id, heading, kind: branches.map(TypeDeclaration.Kind.oneOf))
    case .cases:
      return declaration(id, heading, kind: cases(in: body, of: heading, as: .typeCase))
    }
  }

  private func message(_ body: YAMLNode, _ heading: Heading) -> TypeDeclaration.Kind? {
    guard faults.isMapping(body, "a message") else { return nil }
    faults.checkKeys(of: body, as: .message, at: heading.location)
    return cases(in: body, of: heading, as: .messageCase)
  }

  private func structure(_ body: YAMLNode) -> TypeDeclaration.Kind? {
    guard let node = body["fields"] else { return .fields([]) }
    guard faults.isMapping(node, "'fields'") else { return nil }
    var scope = NameScope(of: "fields", capacity: node.items.count / 2)
    return .fields(fields(faults.pairs(of: node, "'fields'"), as: .field, in: &scope))
  }

  /// What `extends` names, which is one type or a list of them.
  func bases(in body: YAMLNode) -> [Draft.TypeUse]? {
    guard let node = body.value("extends") else { return nil }
    return (node.isScalar ? [node] : faults.names("extends", in: body) ?? []).map {
      Draft.TypeUse(type: typeExpression($0), location: $0.location)
    }
  }

  private func alias(_ body: YAMLNode, _ heading: Heading) -> TypeDeclaration.Kind? {
    if body.kind == .mapping, body["type"] == nil {
      if faults.checkKeys(of: body, as: .kindless, at: heading.location) {
        faults.add(
          .missingKey, "a type needs one of 'fields', 'enum', 'oneOf', 'cases' and 'type'", at: heading.location)
      }
      return nil
    }
    let field = field(heading, body, as: .alias)
    return .alias(Alias(resolved: ResolvedType(base: .any), source: field))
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

  private func cases(in body: YAMLNode, of heading: Heading, as form: Form) -> TypeDeclaration.Kind? {
    let tag = faults.text("tag", in: body)
    let isOpen = faults.flag("open", in: body)
    if let node = body.value("tag") {
      draft.tagLocations[heading.location] = node.location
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

}
