import UIGenCore
import UIGenSchemaModel

extension Grammar {
  /// The bare nodes that may stand in a place.
  func term(for place: NodeType, _ label: Label) -> Term.ID {
    let all = schema.components.indices.lazy.map(ComponentID.init)
    let options: [Term.ID] =
      if let admitted = place.components {
        admitted.map { nodeTerm($0) } + (place.impliedComponent.map { [nodeTerm($0, omitsTag: true)] } ?? [])
      } else if layouts == [place.layout] {
        [Self.tree]
      } else {
        all.filter { self.schema.layout(of: $0) == place.layout && self.isInScope(self.schema[$0].module) }
          .map { nodeTerm($0) }
      }
    if options == [Self.tree], place.layout == .pairs { return Self.tree }
    var term = Term(.union(options), label)
    term.isNodePlace = true
    return add(term)
  }

  /// The values of the type `node`.
  func valueTerm(for place: NodeType, _ label: Label) -> Term.ID {
    let nodes = term(for: place, label)
    guard place.layout == .pairs else { return nodes }
    let word = add(Term(.constant(.string(WireNode.wrapper.word)), label))
    return add(Term(.object(Container([Slot(WireNode.wrapper.tag, word), Slot(WireNode.wrapper.key, nodes)])), label))
  }

  /// The label of the place for nodes that lies behind any number of unions.
  package func nodePlace(behind id: Term.ID) -> Label? {
    var seen: Set<Term.ID> = []
    var pending = [id]
    while let next = pending.popLast() {
      if self[next].isNodePlace { return self[next].label }
      if case .union(let options) = self[next].form, seen.insert(next).inserted { pending += options.reversed() }
    }
    return nil
  }

  /// A flat node as the plain object that it is, to compare with what is no node. Nil for any other term.
  package func objectForm(of id: Term.ID) -> Term.ID? {
    if let known = objectForms[id] { return known }
    let node = self[id]
    guard case .node(let component, let own) = node.form, let flat = schema.layout(of: component).flat else {
      return nil
    }
    let applying = schema.modifiers.indices.filter { applies(ModifierID($0), to: component) }.map { modifiers[$0] }
    var attributes = own.slots
    var keys = Set(attributes.map { ExactString($0.key) })
    for var slot in applying + builtInAttributes(of: component) where keys.insert(ExactString(slot.key)).inserted {
      (slot.isAlwaysWritten, slot.isRequired) = (false, false)
      attributes.append(slot)
    }
    if let key = flat.propertiesKey {
      let object = add(Term(.object(Container(attributes)), node.label))
      var slot = Slot(key, object, isOptional: !attributes.contains(where: \.isRequired))
      if !slot.isRequired { slot.accepted = orNull(object, node.label) }
      attributes = [slot]
    }
    let name = add(Term(.constant(.string(schema[component].heading.key)), node.label))
    let tag = Slot(flat.tag, node.omitsTag ? Self.null : name, isOptional: node.omitsTag)
    let children = components[component.index].children.map { [$0] } ?? []
    objectForms[id] = add(Term(.object(Container([tag] + attributes + children)), node.label))
    return objectForms[id]
  }

  package func builtInAttributes(of component: ComponentID) -> [Slot] {
    let keys = schema.layout(of: component).builtInAttributes.map(\.key)
    return builtInAttributes.filter { keys.contains($0.key) }
  }

  func childrenSlot(of id: ComponentID, _ owner: Label) -> Slot? {
    guard let place = schema.childType(of: id) else { return nil }
    let label = Label("\(owner.name).\(schema[id].childrenKey)", at: owner.location)
    let list = add(Term(.list(Container(rest: term(for: place, label))), label))
    var slot = Slot(schema[id].childrenKey, list, at: owner.location, isOptional: true)
    slot.accepted = orNull(list, label)
    return slot
  }
}
