extension Schema {
  /// Looks through `?`, `nullable` and aliases, in constant time.
  package func resolve(_ type: TypeExpression) -> ResolvedType {
    switch type {
    case .optional(let wrapped):
      var resolved = resolve(wrapped)
      resolved.isOptional = true
      return resolved
    case .nullable(let wrapped):
      var resolved = resolve(wrapped)
      resolved.isNullable = true
      return resolved
    case .named(let id):
      if case .alias(let alias) = types[id.index].kind { return alias.resolved }
      return ResolvedType(base: type)
    case .scalar, .any, .message, .node, .attributes, .embedded, .list, .map:
      return ResolvedType(base: type)
    }
  }

  /// The field's type, with the field's own constraints and `sensitive` added.
  package func resolve(_ field: Field) -> ResolvedType {
    var resolved = resolve(field.type)
    guard let rules = field.rules else { return resolved }
    resolved.constraints = resolved.constraints.narrowed(by: field.constraints)
    resolved.isSensitive = resolved.isSensitive || rules.isSensitive
    return resolved
  }

  /// What the text of a type with `as: json` holds; nil for any other type.
  package func content(of type: ResolvedType) -> ResolvedType? {
    guard case .embedded(let inner, let constraints) = type.base else { return nil }
    var content = resolve(inner)
    content.constraints = content.constraints.narrowed(by: constraints)
    content.isSensitive = content.isSensitive || type.isSensitive
    return content
  }

  /// The payload's fields if it is made of fields: written in place, or a struct named through aliases without `?`.
  package func fields(of payload: Payload) -> [Field]? {
    if case .fields(let fields) = payload { return fields }
    guard let id = declaration(of: payload), case .fields(let fields) = self[id].kind else { return nil }
    return fields
  }

  /// The type that a payload names, through aliases, if it takes no `null`.
  package func declaration(of payload: Payload?) -> TypeID? {
    guard case .type(let type, _) = payload, case let resolved = resolve(type), !resolved.takesNull else { return nil }
    return resolved.base.typeID
  }

  /// Whether readers refuse a key that is neither the payload's own, nor one that its place needs.
  package func isClosed(_ payload: Payload?) -> Bool { declaration(of: payload).map { self[$0].isClosed } ?? false }

  /// Whether the type holds `node`, `message` or `attributes` at any depth.
  package func holdsMessages(_ type: TypeExpression) -> Bool {
    switch type.innermost {
    case .message, .node, .attributes: true
    case .named(let id): types[id.index].holdsMessages
    case .scalar, .any, .optional, .nullable, .embedded, .list, .map: false
    }
  }

  /// The message that this case embeds: its whole payload, through aliases and without `?`.
  package func embeddedMessage(of entry: Entry) -> TypeID? {
    declaration(of: entry.payload).flatMap { self[$0].isMessage ? $0 : nil }
  }

  package subscript(reference: EventReference) -> Entry { self[reference.component].events[reference.event] }

  package func events(of component: ComponentID) -> [EventReference] {
    self[component].events.indices.map { EventReference(component: component, event: $0) }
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

  /// The expression as a schema spells it, with the module's name before a name from outside `module`. A form follows
  /// in words: `list<date>? as day`.
  package func spell(_ type: TypeExpression, in module: ModuleID? = nil) -> String {
    var forms: [WireForm] = []
    func name(_ heading: Heading, of home: ModuleID) -> String {
      (module == nil || module == home ? "" : self[home].name + ".") + heading.key
    }
    func spell(_ type: TypeExpression) -> String {
      switch type {
      case .optional(let wrapped): return spell(wrapped) + "?"
      case .nullable(let wrapped): return "nullable<\(spell(wrapped))>"
      case .list(let element): return "list<\(spell(element))>"
      case .map(let value): return "map<\(spell(value))>"
      case .named(let id): return name(self[id].heading, of: self[id].module)
      case .node(let node):
        let names = node.components?.map { name(self[$0].heading, of: self[$0].module) }
        return names.map { "node<\($0.joined(separator: "|"))>" } ?? "node"
      case .embedded(let content, _):
        defer { forms.append(.json) }
        return spell(content)
      case .scalar(let scalar):
        if let form = scalar.form { forms.append(form) }
        return scalar.row.name
      case .any, .message, .attributes: return TypeExpression.builtIns.first { $0.type == type }?.name ?? ""
      }
    }
    let text = spell(type)
    return forms.reduce(text) { "\($0) as \($1.rawValue)" }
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
