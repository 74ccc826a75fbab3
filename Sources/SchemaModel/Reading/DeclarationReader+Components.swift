import UIGenDiagnostics

/// The sections `components` and `modifiers`, and references to components.
extension DeclarationReader {
  func readComponent(_ raw: SymbolTable.RawDeclaration) -> Component {
    let body = raw.body
    var component = Component(heading: heading(raw.key, body), module: module)
    owners = [component.heading.typeName]
    guard faults.isMapping(body, "a component") else { return component }
    faults.checkKeys(of: body, as: .component, at: raw.key.location)

    let (properties, events) = (faults.pairs("properties", in: body), faults.pairs("events", in: body))
    var scope = NameScope(of: "attributes", capacity: properties.count + events.count)
    component.properties = fields(properties, as: .property, in: &scope)
    let propertyKeys = KeyIndex(properties)
    component.events = events.map { key, value in
      guard let property = propertyKeys.position(of: key.text).map({ properties[$0] }) else {
        return entry(key, value, as: .componentEvent, in: &scope)
      }
      faults.clash(
        .nameCollision, "a property and an event share the key \(quoted(key.text))", property.key.location,
        key.location,
        label: "the same key on the wire", hint: "rename one: both are attributes of the node")
      var apart = NameScope(of: "events")
      return entry(key, value, as: .componentEvent, in: &apart)
    }
    component.commands = entries("commands", in: body, as: .command)
    if let bases = bases(in: body) { draft.componentBases[ComponentID(raw.index)] = bases }
    if let node = body.value("children") { readChildren(node, of: &component, ComponentID(raw.index)) }
    component.emits = faults.flag("emits", in: body)
    return component
  }

  private func readChildren(_ node: YAMLNode, of component: inout Component, _ id: ComponentID) {
    draft.childrenLocations[id] = node["key"]?.location ?? node.location
    guard node.kind == .mapping else {
      component.children = children(node)
      return
    }
    faults.checkKeys(of: node, as: .children, at: node.location)
    component.childrenKey = faults.word("key", in: node) ?? component.childrenKey
    if layout == .pairs, component.childrenKey != WireNode.childrenKey, let key = node["key"] {
      faults.add(
        .invalidValue, "only a flat node has its children under a key of its own", at: key.location,
        hint: "give the module 'nodes: { tag: type }', or remove 'key'")
    }
    component.children = .any
    guard let admitted = node.value("of") else { return }
    if !admitted.isScalar || admitted.text == "any" {
      component.children = children(admitted)
    } else if let raw = self.component(admitted.text) {
      component.children = .only([ComponentID(raw.index)])
    } else {
      draft.childTypes[id] = Draft.TypeUse(type: typeExpression(admitted), location: admitted.location)
    }
  }

  private func children(_ node: YAMLNode) -> Component.Children {
    if node.isScalar, node.text == "any" { return .any }
    guard node.kind == .sequence else {
      let hint =
        node.text == "none" || node.boolValue == false
        ? "leave the key out for a component without children"
        : node.boolValue == true || ["all", "*", "Any"].contains(node.text)
          ? "write 'any'" : component(node.text) == nil ? "write { of: \(node.text) }" : "write [\(node.text)]"
      faults.wrongForm(
        node, of: "'children'", expected: "'any' or a list of components", hint: node.isScalar ? hint : nil)
      return .none
    }
    return node.items.isEmpty ? .none : .only(components(faults.names(node, "'children'") ?? []))
  }

  func readModifier(_ raw: SymbolTable.RawDeclaration) -> Modifier {
    if layout.builtInAttributes.contains(where: { $0.key == raw.key.text }) {
      faults.add(
        .nameCollision, "every node has the attribute \(quoted(raw.key.text)) already", at: raw.key.location,
        hint: "remove the modifier; a component's property may have this key")
    }
    if let list = raw.body.value("for"), list.kind == .sequence, list.items.isEmpty {
      faults.add(
        .invalidValue, "'for' needs at least one component", at: list.location, hint: "leave it out to mean all")
    }
    return Modifier(
      field: field(heading(raw.key, raw.body), raw.body, as: .modifier), module: module,
      group: faults.choice("group", in: raw.body), components: faults.names("for", in: raw.body).map(components))
  }

  private func components(_ names: [YAMLNode]) -> [ComponentID] {
    names.compactMap { component(named: $0.text, at: $0.location) }.uniqued
  }

  /// Reports a name that is no component's.
  func component(named name: String, at location: @autoclosure () -> SourceLocation) -> ComponentID? {
    if let raw = component(name) { return ComponentID(raw.index) }
    symbols.reportUnknown(name, as: [.components], from: module, at: location())
    return nil
  }

  private func component(_ name: String) -> SymbolTable.RawDeclaration? {
    symbols.find(name, from: module).flatMap { $0.section == .components ? $0 : nil }
  }

  private func events(of component: SymbolTable.RawDeclaration) -> KeyIndex {
    if let known = referencedEvents[component.index] { return known }
    let events = KeyIndex(component.body["events"]?.pairs ?? YAMLNode.Pairs())
    referencedEvents[component.index] = events
    return events
  }

  /// Reads `event: Module.Component.event`. Both keys may hold dots themselves, so each dot is tried.
  func eventReference(in body: YAMLNode) -> EventReference? {
    guard let text = faults.word("event", in: body), let location = body["event"]?.location else { return nil }
    let splits = text.indices.filter { text[$0] == "." }.map { (String(text[..<$0]), String(text[$0...].dropFirst())) }
    var nearest: (component: SymbolTable.RawDeclaration, event: String)?
    for (name, event) in splits {
      guard let raw = component(name) else { continue }
      if let index = events(of: raw).position(of: event) {
        return EventReference(component: ComponentID(raw.index), event: index)
      }
      nearest = (raw, event)
    }
    if let (raw, event) = nearest {
      faults.add(
        .unknownReference, "\(quoted(raw.key.text)) has no event \(quoted(event))", at: location,
        hint: events(of: raw).hint(for: event))
    } else if let (name, _) = splits.last {
      symbols.reportUnknown(name, as: [.components], from: module, at: location)
    } else {
      faults.add(
        .unknownReference, "\(quoted(text)) names no component", at: location,
        hint: "write the component before its event, as in 'TextField.onTextChange'")
    }
    return nil
  }
}

extension [ComponentID] {
  /// The first of each.
  var uniqued: [ComponentID] {
    var seen = Set<ComponentID>()
    return filter { seen.insert($0).inserted }
  }
}
