import UIGenDiagnostics

/// Values of declared types, spelt as on the wire.
extension DefaultReader {
  func literal(_ node: YAMLNode, of id: TypeID, asJSON: Bool) throws(Failure) -> Literal {
    guard !draft.brokenTypes.contains(id) else { throw .reported }
    switch schema[id].kind {
    case .alias(let alias): return try literal(node, as: alias.resolved, asJSON: asJSON)
    case .fields(let fields): return try values(of: fields, in: node, asJSON: asJSON)
    case .oneOf(let branches): return try branch(of: id, branches, node)
    case .cases(let cases): return try `case`(of: id, cases, node, asJSON: asJSON)
    case .enumeration(let enumeration):
      let fitsJSON = !asJSON || node.isJSONNumber == enumeration.isNumeric && !node.isJSONBool && !node.isNull
      let index = enumeration.values.firstIndex {
        enumeration.isNumeric ? $0.number == node.intValue : ExactText($0.heading.key) == ExactText(node.text)
      }
      guard node.isScalar, fitsJSON, let index else { throw unlisted(node, among: enumeration.values.map(\.heading)) }
      return .enumValue(id, index)
    }
  }

  private func values(
    of fields: [Field], in node: YAMLNode, beside tag: String? = nil, asJSON: Bool
  ) throws(Failure) -> Literal {
    guard node.kind == .mapping else { throw expected("a mapping of fields", node) }
    var given = Dictionary(node.pairs.map { (ExactText($0.key.text), $0) }) { first, _ in first }
    if let tag { given[ExactText(tag)] = nil }
    let nodes = fields.map { given.removeValue(forKey: ExactText($0.heading.key))?.value }
    if let stray = given.values.map(\.key).min(by: { $0.location < $1.location }) {
      throw .misfit(
        "there is no field \(stray.summary)", stray.location,
        hint: Spelling.hint(for: stray.text, among: fields.map(\.heading.key)))
    }
    return .fields(
      try zip(fields, nodes).map { field, value throws(Failure) in
        if value?.isNull ?? true, let known = try defaultValue(of: field) { return known }
        let type = schema.resolve(field)
        guard let value else {
          guard type.isOptional else { throw .misfit("it needs the field \(quoted(field.heading.key))", node.location) }
          return .null
        }
        let literal = try literal(value, as: type, asJSON: asJSON)
        guard field.constant?.isSameScalar(as: literal) ?? true else {
          throw .misfit("\(quoted(field.heading.key)) can only be its 'const'", value.location)
        }
        return literal
      })
  }

  private func branch(of id: TypeID, _ branches: [Field], _ node: YAMLNode) throws(Failure) -> Literal {
    let attempt = Attempt(type: id, location: node.location, kind: node.kind)
    for (index, branch) in branches.enumerated() where !misfits.contains(attempt) {
      do {
        return .branch(id, index, try literal(node, as: schema.resolve(branch), asJSON: true))
      } catch {
        guard case .misfit = error else { throw error }
      }
    }
    misfits.insert(attempt)
    throw .misfit(
      "\(node.summary) fits no branch of \(quoted(schema[id].heading.key))", node.location,
      hint:
        "its branches are \(listed(branches.map { "\(quoted($0.heading.key)) (\(schema.spell($0.type)))" }, joinedBy: "and"))"
    )
  }

  private func `case`(of id: TypeID, _ cases: Cases, _ node: YAMLNode, asJSON: Bool) throws(Failure) -> Literal {
    let name = cases.tag.map { node[$0] } ?? (node.pairs.count == 1 ? node.items[0] : node.isScalar ? node : nil)
    guard let name else {
      throw expected(
        cases.tag.map { "a mapping with the key \(quoted($0))" } ?? "a case's name, or a mapping of one key", node)
    }
    guard name.isScalar,
      let index = cases.cases.firstIndex(where: { ExactText($0.heading.key) == ExactText(name.text) })
    else { throw unlisted(name, among: cases.cases.map(\.heading)) }

    guard let payload = cases.cases[index].payload else {
      guard node.pairs.count == (cases.tag == nil ? 0 : 1) else {
        throw .misfit("the case \(quoted(name.text)) has no payload", node.location)
      }
      return .case(id, index, nil)
    }
    if let tag = cases.tag, let fields = schema.fields(of: payload) {
      return .case(id, index, try values(of: fields, in: node, beside: tag, asJSON: asJSON))
    }
    guard node.kind == .mapping else { throw .misfit("the case \(quoted(name.text)) needs its payload", node.location) }
    let value = cases.tag == nil ? node.items[1] : node["value"] ?? YAMLNode(location: node.location, kind: .plain)
    switch payload {
    case .fields(let fields): return .case(id, index, try values(of: fields, in: value, asJSON: asJSON))
    case .type(let type, _): return .case(id, index, try literal(value, as: schema.resolve(type), asJSON: asJSON))
    }
  }

  private func unlisted(_ node: YAMLNode, among choices: [Heading]) -> Failure {
    let keys = choices.map(\.key)
    return .misfit(
      "it must be \(listed(keys.map(quoted))), not \(node.summary)", node.location,
      hint: Spelling.hint(for: node.text, among: keys.filter { $0 != node.text }))
  }
}

extension Literal {
  fileprivate func isSameScalar(as other: Literal) -> Bool {
    switch (self, other) {
    case (.string(let left), .string(let right)): ExactText(left) == ExactText(right)
    case (.bool(let left), .bool(let right)): left == right
    case (.double(let left), .double(let right)): left == right
    case (.int(let left), .int(let right)), (.enumValue(_, let left), .enumValue(_, let right)): left == right
    default: false
    }
  }
}
