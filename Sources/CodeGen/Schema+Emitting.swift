import UIGenSchemaModel

extension Schema {
  /// For each module, every module that it reaches through imports.
  var dependencies: [Set<ModuleID>] {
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

  /// Visits the heading of everything that a module declares, at any depth.
  func forEachHeading(in module: Module, _ visit: (Heading) -> Void) {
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
