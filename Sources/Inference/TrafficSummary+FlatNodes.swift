import UIGenCore
import UIGenSchemaModel

extension TrafficSummary {
  /// False if the record is no flat tree.
  func addFlatTree(_ record: ParsedRecord, in conversation: Conversation) -> Bool {
    guard let flat, let root = record.flatRoot, flat.isTree(root) else { return false }
    add(root, to: roots, at: Context(conversation: conversation, ids: StableIDs(under: "")))
    return true
  }

  /// Adds a node to its component, and the component to what its place admits.
  func addFlatNode(
    _ node: WireValue, as kind: (name: String, isImplied: Bool), to place: ValueSummary,
    at context: Context
  ) {
    guard let flat, let conversation = context.conversation else { return }
    if !place.hasNodes, documentType != nil || place !== roots { nodePlaces.append((context.key, place)) }
    place.hasNodes = true
    place.components.insert(kind.name)
    if kind.isImplied { place.impliedComponents.insert(kind.name) }
    let component = components.entry(kind.name, or: ComponentSummary())
    component.count += 1

    let (attributes, besides) = flat.parts(of: node)
    let id = context.ids?.next(of: kind.name, explicit: flat.explicitID(of: node))
    if let id {
      let messages = attributes.filter { !flat.slots.contains($0.key) }.flatMap { $0.value.messages(under: $0.key) }
      conversation.nodes[ExactString(id)] = (component, messages)
    }
    let lists = (besides ?? attributes).filter { flat.slots.contains($0.key) && $0.value.arrayValue != nil }
    let childrenKey = Heuristics.likeliestChildrenKey(among: lists.map(\.key))

    func add(_ value: WireValue, under key: String, to seen: ValueSummary, isChildren: Bool) {
      let ids = id.map { StableIDs(under: isChildren ? $0 : $0 + "." + key) }
      self.add(
        value, to: seen, at: Context(key: key, owner: kind.name, isField: true, conversation: conversation, ids: ids))
    }
    for (key, value) in attributes {
      let seen = component.attributes.entry(key, or: ValueSummary())
      add(value, under: key, to: seen, isChildren: besides == nil && key == childrenKey)
    }
    // Only children can be declared beside the tag.
    for (key, value) in besides == nil ? [] : lists {
      add(value, under: key, to: component.listsBesideTag.entry(key, or: ValueSummary()), isChildren: true)
    }
  }
}

extension FlatTrees {
  /// A node's attributes, and what else stands beside its tag if they have an object of their own.
  fileprivate func parts(of node: WireValue) -> (attributes: Members, besides: Members?) {
    func named(_ object: WireValue?) -> Members { object?.members.filter { !Heuristics.isData($0.key) } ?? [] }
    let members = named(node).filter { $0.key != layout.tag && $0.key != layout.propertiesKey }
    return layout.propertiesKey.map { (named(node[$0]), members) } ?? (members, nil)
  }

  fileprivate func explicitID(of node: WireValue) -> String? {
    let holder = layout.propertiesKey.map { node[$0] } ?? node
    return holder?[BuiltInAttribute.id.key].flatMap { $0 == .null ? nil : $0.idText }
  }
}
