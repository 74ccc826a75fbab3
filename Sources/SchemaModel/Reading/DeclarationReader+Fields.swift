import UIGenDiagnostics

/// Type expressions, fields, payloads and entries.
extension DeclarationReader {
  func typeExpression(_ node: YAMLNode, depth: Int = 0) -> TypeExpression {
    if node.kind == .sequence, node.items.count == 1 { return .list(typeExpression(node.items[0], depth: depth + 1)) }
    guard let word = node.word, !node.isNull else {
      let hints: [YAMLNode.Kind: String] = [
        .sequence: "a list's brackets hold one type; for a choice of words, declare an enum",
        .mapping: "declare it under 'types', and use its name here", .plain: "give it one, such as 'string'",
      ]
      faults.add(
        .invalidType, "a type is needed here, and this is \(node.summary)", at: node.location, hint: hints[node.kind])
      return placeholder
    }
    if depth == 0, let known = parsedTypes[word.number], known.module == module { return known.type }
    do {
      let type = try TypeParser.parse(node.text, depth: depth) { resolve($0, in: node) }
      draft.noteNullables(in: type, at: node.location)
      let isSound = type.innermost.typeID.map { !draft.brokenTypes.contains($0) } ?? true
      if isSound { parsedTypes[word.number] = (module, type) }
      return type
    } catch {
      // A declared name may hold what an expression cannot, such as a space.
      if let type = declaredType(node.text) { return type }
      faults.add(
        error.isTooDeep ? .limitExceeded : .invalidType, "\(quoted(node.text)) is not a type: \(error.message)",
        at: node.location, hint: error.hint)
      return placeholder
    }
  }

  private func resolve(_ core: TypeParser.Core, in node: YAMLNode) -> TypeExpression {
    switch core {
    case .type(let name):
      if let type = declaredType(name.text) { return type }
      if let type = TypeExpression.builtIns.first(where: { $0.name == name.text })?.type {
        return type.nodeType == nil ? type : nodeType(admitting: nil)
      }
      symbols.reportUnknown(
        name.text, as: [.types, .messages], from: module, at: node.location(ofScalars: name.offsets))
      return placeholder
    case .node(let names):
      let components = names.map { component(named: $0.text, at: node.location(ofScalars: $0.offsets)) }
      return components.contains(nil) ? placeholder : nodeType(admitting: components.compactMap(\.self).uniqued)
    }
  }

  private func nodeType(admitting components: [ComponentID]?) -> TypeExpression {
    draft.modulesWithNodeValues.insert(module)
    return .node(NodeType(components: components, layout: layout))
  }

  private func declaredType(_ name: String) -> TypeExpression? {
    guard let raw = symbols.find(name, from: module), raw.section == .types || raw.section == .messages else {
      return nil
    }
    return .named(TypeID(raw.index))
  }

  func fields(_ pairs: YAMLNode.Pairs, as form: Form, in scope: inout NameScope) -> [Field] {
    pairs.map { key, body in
      let heading = heading(key, body, in: &scope)
      guard body.isNull, key.kind == .plain, let mended = key.text.withSpaceAfterColon else {
        return field(heading, body, as: form)
      }
      faults.add(
        .invalidType, "YAML reads \(quoted(key.text)) as one key, which has no type", at: key.location,
        hint: "put a space after the colon: \(quoted(mended))")
      return Field(heading: heading, declaredType: placeholder, typeLocation: key.location)
    }
  }

  func field(_ heading: Heading, _ body: YAMLNode, as form: Form) -> Field {
    guard body.kind == .mapping else {
      return Field(heading: heading, declaredType: typeExpression(body), typeLocation: body.location)
    }
    for case let value? in [body["default"], body["const"]] { faults.checkQuotes(of: value) }
    var field: Field
    let keyword = form.mayDeclareType ? TypeKeyword(in: body) : nil
    if let keyword {
      faults.checkKeys(of: body, as: form.declaring(keyword), at: heading.location)
      let type = declareInPlace(keyword, body, for: heading)
      field = Field(
        heading: heading, declaredType: faults.flag("optional", in: body) ? .optional(type) : type,
        typeLocation: heading.location)
    } else if body.isMappingOfFields(unlike: form) {
      faults.add(
        .unknownKey, "\(form.name) cannot hold fields of its own", at: body.items[0].location,
        hint: "put them under 'fields', or declare them as a type under 'types' and use its name here")
      return Field(heading: heading, declaredType: placeholder, typeLocation: body.location)
    } else {
      faults.checkKeys(of: body, as: form, at: heading.location)
      let typeNode = body["type"]
      field = Field(
        heading: heading, declaredType: typeNode.map { typeExpression($0) } ?? placeholder,
        typeLocation: typeNode?.location ?? heading.location)
    }

    let rules = Field.Rules()
    if keyword == nil { rules.constraints = Constraint.Kind.allCases.compactMap { constraint($0, in: body) } }
    rules.form = faults.choice("as", in: body)
    if rules.form != nil { rules.formLocation = body["as"]?.location }
    rules.isSensitive = faults.flag("sensitive", in: body)
    rules.isPositional = faults.flag("positional", in: body)
    field.rules = rules
    draft.ruledFields.append(
      Draft.RuledField(field: field, body: body, owner: declarationLocation, takesValues: form.keys.contains("default"))
    )
    return field
  }

  /// - Parameter name: What it adds to the names of the types that its fields declare.
  func payload(_ node: YAMLNode?, named name: String) -> Payload? {
    guard let node, !node.isNull else { return nil }
    guard node.kind == .mapping else { return .type(typeExpression(node), at: node.location) }
    owners.append(name)
    defer { owners.removeLast() }
    var scope = NameScope(of: "fields", capacity: node.items.count / 2)
    return .fields(fields(faults.pairs(of: node, "a payload"), as: .field, in: &scope))
  }

  func entry(_ key: YAMLNode, _ body: YAMLNode, as form: Form, in scope: inout NameScope) -> Entry {
    guard body.kind == .mapping else {
      return Entry(heading: heading(key, body, in: &scope), payload: payload(body, named: ""))
    }
    // A stray field called `name` must not rename the entry too.
    let isSound = faults.checkKeys(of: body, as: form, at: key.location)
    let notes = isSound || body["data"] != nil ? body : YAMLNode(location: body.location, kind: .plain)
    let heading = heading(key, notes, in: &scope)
    return Entry(heading: heading, payload: payload(body["data"], named: heading.typeName))
  }

  func entries(_ key: String, in body: YAMLNode, as form: Form) -> [Entry] {
    var scope = NameScope(of: key)
    return faults.pairs(key, in: body).map { entry($0.key, $0.value, as: form, in: &scope) }
  }
}

extension YAMLNode {
  /// Whether it reads as `{ x: int, y: int }`, and not as a slip in one of the form's own keys.
  fileprivate func isMappingOfFields(unlike form: Form) -> Bool {
    !items.isEmpty && self["type"] == nil
      && pairs.allSatisfy { $0.value.isBuiltInType && Spelling.nearest(to: $0.key.text, among: form.keys) == nil }
  }

  /// The place of a part of a scalar, where the text is spelt in the file as it reads.
  func location(ofScalars range: Range<Int>) -> SourceLocation {
    let quotes = kind == .quoted ? 1 : 0
    guard Int(location.length) == text.unicodeScalars.count + 2 * quotes else { return location }
    return SourceLocation(
      file: location.file, line: location.line, column: location.column + Int32(quotes + range.lowerBound),
      length: Int32(range.count))
  }
}
