extension Schema {
  /// Looks through `?` and aliases, in constant time.
  package func resolve(_ type: TypeExpression) -> ResolvedType {
    switch type {
    case .optional(let wrapped):
      var resolved = resolve(wrapped)
      resolved.isOptional = true
      return resolved
    case .named(let id):
      if case .alias(let alias) = types[id.index].kind { return alias.resolved }
      return ResolvedType(base: type)
    case .scalar, .any, .message, .node, .attributes, .list, .map:
      return ResolvedType(base: type)
    }
  }

  /// The field's type, with the field's own constraints and `sensitive` added.
  package func resolve(_ field: Field) -> ResolvedType {
    var resolved = resolve(field.type)
    guard let rules = field.rules else { return resolved }
    resolved.constraints = resolved.constraints.narrowed(by: rules.constraints)
    resolved.isSensitive = resolved.isSensitive || rules.isSensitive
    return resolved
  }

  /// The payload's fields if it is made of fields: written in place, or a struct named through aliases without `?`.
  package func fields(of payload: Payload) -> [Field]? {
    switch payload {
    case .fields(let fields):
      return fields
    case .type(let type, _):
      let resolved = resolve(type)
      guard !resolved.isOptional, case .named(let id) = resolved.base, case .fields(let fields) = self[id].kind
      else { return nil }
      return fields
    }
  }

  /// Whether the type holds `node`, `message` or `attributes` at any depth.
  package func holdsMessages(_ type: TypeExpression) -> Bool {
    switch type.innermost {
    case .message, .node, .attributes: true
    case .named(let id): types[id.index].holdsMessages
    case .scalar, .any, .optional, .list, .map: false
    }
  }

  /// The message that this case embeds: its whole payload, through aliases and without `?`.
  package func embeddedMessage(of entry: Entry) -> TypeID? {
    guard case .type(let type, _) = entry.payload else { return nil }
    let resolved = resolve(type)
    guard !resolved.isOptional, case .named(let id) = resolved.base, self[id].isMessage else { return nil }
    return id
  }

  /// The messages that no other message embeds. Of messages that embed each other, each counts.
  package var rootMessages: [TypeID] {
    let edges = types.map { declaration -> [Int] in
      guard declaration.isMessage, case .cases(let cases) = declaration.kind else { return [] }
      return cases.cases.compactMap { embeddedMessage(of: $0)?.index }
    }
    let graph = Graph(edges: edges)
    let embedded = Set(
      edges.indices.flatMap { from in edges[from].map { graph.group[$0] }.filter { $0 != graph.group[from] } })
    return types.indices.filter { types[$0].isMessage && !embedded.contains(graph.group[$0]) }.map(TypeID.init)
  }

  /// The expression as a schema spells it, with the module's name before a type from outside `module`.
  package func spell(_ type: TypeExpression, in module: ModuleID? = nil) -> String {
    switch type {
    case .optional(let wrapped): spell(wrapped, in: module) + "?"
    case .list(let element): "list<\(spell(element, in: module))>"
    case .map(let value): "map<\(spell(value, in: module))>"
    case .named(let id):
      (module == nil || module == self[id].module ? "" : self[self[id].module].name + ".") + self[id].heading.key
    case .scalar, .any, .message, .node, .attributes: TypeExpression.builtIns.first { $0.type == type }?.name ?? ""
    }
  }
}

extension TypeDeclaration {
  /// Every type expression that the declaration itself spells, in order.
  package var typeExpressions: [TypeExpression] {
    switch kind {
    case .alias(let alias): [alias.type]
    case .fields(let fields), .oneOf(let fields): fields.map(\.type)
    case .enumeration: []
    case .cases(let cases): cases.cases.flatMap { $0.payload?.typeExpressions ?? [] }
    }
  }
}

extension Payload {
  package var typeExpressions: [TypeExpression] {
    switch self {
    case .fields(let fields): fields.map(\.type)
    case .type(let type, _): [type]
    }
  }
}
