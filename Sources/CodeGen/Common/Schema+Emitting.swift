import UIGenSchemaModel

extension Schema {
  /// For each module, every module that it reaches through imports.
  package var dependencies: [Set<ModuleID>] {
    var reached: [Set<ModuleID>] = []
    for module in modules {
      reached.append(module.imports.reduce(into: Set(module.imports)) { $0.formUnion(reached[$1.index]) })
    }
    return reached
  }

  /// A field's type, without the `?` of one that a default always fills.
  package func typeOnceRead(of field: Field) -> TypeExpression {
    if case .optional(let wrapped) = field.type, !presence(of: field).mayStayAbsent { wrapped } else { field.type }
  }

  /// A module's top-level names, before its `prefix` and any renaming.
  package func declaredNames(in module: Module) -> [String] {
    GeneratedNames.of(module) + declarations(in: module).flatMap(\.names)
  }

  /// The top-level names that each declaration wants.
  package func declarations(in module: Module) -> [(heading: Heading, names: [String])] {
    var found = module.types.map { (self[$0].heading, [self[$0].heading.typeName]) }
    // A component's bare name is JavaScript's alone.
    for component in module.components.map({ self[$0] }) {
      found.append((component.heading, GeneratedNames.of(component).filter { $0 != component.heading.typeName }))
    }
    found += module.bridges.map { (self[$0].heading, GeneratedNames.of(self[$0])) }
    return found + module.channels.map { (self[$0].heading, GeneratedNames.of(self[$0])) }
  }

  /// Visits the heading of everything that a module declares, at any depth.
  package func forEachHeading(in module: Module, _ visit: (Heading) -> Void) {
    func visitFields(of payloads: [Payload?]) {
      for case .fields(let fields) in payloads {
        for field in fields { visit(field.heading) }
      }
    }
    for id in module.types {
      visit(self[id].heading)
      switch self[id].kind {
      case .alias: break
      case .fields(let fields), .oneOf(let fields): for field in fields { visit(field.heading) }
      case .enumeration(let enumeration): for value in enumeration.values { visit(value.heading) }
      case .cases(let cases):
        for entry in cases.cases { visit(entry.heading) }
        visitFields(of: cases.cases.map(\.payload))
      }
    }
    for component in module.components.lazy.map({ self[$0] }) {
      visit(component.heading)
      for entry in component.events + component.commands { visit(entry.heading) }
      visitFields(of: component.payloads)
    }
    for id in module.modifiers { visit(self[id].field.heading) }
    for bridge in module.bridges.lazy.map({ self[$0] }) {
      ([bridge.heading] + bridge.events.flatMap { [$0.heading] + $0.replies.map(\.heading) }).forEach(visit)
      visitFields(of: bridge.payloads)
    }
    for channel in module.channels.lazy.map({ self[$0] }) {
      ([channel.heading] + channel.events.map(\.heading)).forEach(visit)
      channel.requests.flatMap { [$0.heading] + ($0.errors ?? []) }.forEach(visit)
      visitFields(of: channel.payloads)
    }
  }
}

extension Payload {
  /// Whether it is `{}`.
  package var isEmpty: Bool {
    if case .fields(let fields) = self { fields.isEmpty } else { false }
  }
}
