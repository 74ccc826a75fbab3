import UIGenDiagnostics

/// What the layout of nodes asks of modules and components.
extension Draft {
  /// One tree may hold the nodes of a module and of its imports, and a tree has one layout.
  func checkLayouts(of modules: [RawModule]) {
    for raw in modules {
      for id in raw.module.imports where schema[id].nodes != raw.module.nodes {
        let imported = schema[id]
        guard !imported.components.isEmpty || modulesWithNodeValues.contains(id),
          let location = raw.imports.first(where: { $0.name == imported.name })?.location
        else { continue }
        faults.add(
          .invalidValue,
          "\(quoted(raw.module.name)) has \(raw.module.nodes.summary), but \(quoted(imported.name)) has "
            + imported.nodes.summary, at: location,
          other: (modules[id.index].nodesLocation ?? raw.nodesLocation).map {
            Faults.Label(location: $0, text: "set here")
          },
          hint: "give both modules the same 'nodes', since one tree may hold the nodes of both")
      }
    }
  }

  /// Aliases must be resolved, and properties inherited.
  mutating func checkNodes() {
    for (id, use) in childTypes { schema.components[id.index].children = children(of: use) }
    for module in schema.modules {
      guard let layout = module.nodes.flat else { continue }
      for id in module.components { checkKeys(of: id, in: layout) }
      guard layout.propertiesKey == nil else { continue }
      for id in ([module] + module.imports.map { schema[$0] }).flatMap(\.modifiers) {
        refuse(schema[id].field.heading, taking: layout.tag, of: "tag")
      }
    }
  }

  private func children(of use: TypeUse) -> Component.Children {
    let resolved = schema.resolve(use.type)
    if case .node(let place) = resolved.base, !resolved.takesNull { return place.components.map { .only($0) } ?? .any }
    if !isBroken(use.type.innermost) {
      faults.add(
        .invalidType, "children are nodes, and \(quoted(schema.spell(use.type))) is no node", at: use.location,
        hint: "name a component, or a type such as 'node<Text|Image>'; other lists belong in 'properties'")
    }
    return .any
  }

  private func checkKeys(of id: ComponentID, in layout: FlatLayout) {
    let component = schema[id]
    let childrenKey = component.children == .none ? nil : component.childrenKey
    let taken = [
      (layout.tag, "tag"), layout.propertiesKey.map { ($0, "properties") } ?? (BuiltInAttribute.id.key, "id"),
    ]
    if let (key, part) = taken.first(where: { $0.0 == childrenKey }), let location = childrenLocations[id] {
      faults.add(
        .nameCollision, "the key \(quoted(key)) can't hold both the children and the \(part)", at: location,
        hint: "give the children another 'key'")
    }
    guard layout.propertiesKey == nil else { return }
    for heading in component.properties.map(\.heading) + component.events.map(\.heading) {
      refuse(heading, taking: layout.tag, of: "tag")
      if let childrenKey { refuse(heading, taking: childrenKey, of: "children") }
    }
  }

  private func refuse(_ attribute: Heading, taking key: String, of part: String) {
    guard ExactString(attribute.key) == ExactString(key) else { return }
    faults.add(
      .nameCollision, "a flat node has its \(part) under the key \(quoted(key))", at: attribute.location,
      hint: "remove this attribute, or give it another key")
  }
}

extension NodeLayout {
  fileprivate var summary: String {
    guard let flat else { return "nodes of pairs" }
    return "flat nodes with the tag \(quoted(flat.tag))"
      + (flat.propertiesKey.map { " and properties under \(quoted($0))" } ?? "")
  }
}
