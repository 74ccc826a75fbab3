import UIGenCore
import UIGenSchemaModel

/// Looks through some values for flat trees with one tag.
///
/// Tagged objects alone are plain data. It takes nesting and the words of a layout, or a `props` object, to make a tree.
struct FlatSurvey {
  private static let tags = ["type", "component", "kind", "widget", "view", "_type", "$type", "__typename"]
  private static let propertiesKeys = ["props", "properties", "attributes", "attrs"]
  /// How often what is known of slots may spread from key to key.
  private static let mostRounds = 16

  /// The tagged objects under one key, wherever it stands.
  private struct Tenants {
    var objects: [WireValue] = []
    var names: Set<String> = []
    /// The keys under which the nearest tagged objects around them stand.
    var outerKeys: Set<String> = []
    /// Whether they were met in a list of something that is named like a container.
    var areContained = false
  }

  /// Where a value stands.
  private struct Position {
    var place = FlatTrees.Place()
    var isItem = false
    /// The nearest tagged object around it, and the key that this stands under.
    var holder: (name: String, key: String)?
  }

  private let tag: String
  private var tenants: [String: Tenants] = [:]
  private var namesByPlace: [FlatTrees.Place: Set<String>] = [:]
  private var holders: Set<String> = []
  /// The keys that hold children, as their own names or their holders' show.
  private var childKeys: Set<String> = []
  private var hasPairs = false

  static func mayBeNode(_ value: WireValue) -> Bool { tags.contains { value.symbol(under: $0) != nil } }

  /// The trees of the tag that gives the most nodes, if any gives some.
  /// - Parameter expectsTrees: Whether something else shows that there are trees, so that lone nodes will do.
  static func trees(in roots: [WireValue], documentType: String?, expectsTrees: Bool) -> FlatTrees? {
    let verdicts = tags.compactMap { tag in
      var survey = FlatSurvey(tag: tag)
      for root in roots { survey.visit(root, at: Position()) }
      survey.findListsOfViews()
      return survey.verdict(documentType: documentType, expectsTrees: expectsTrees)
    }
    return verdicts.max { $0.nodes < $1.nodes }?.trees
  }

  private mutating func visit(_ value: WireValue, at position: Position) {
    if let items = value.arrayValue {
      let inner = Position(place: position.place, isItem: true, holder: position.holder)
      for item in items { visit(item, at: inner) }
    }
    guard let object = value.objectValue else { return }
    let name = value.symbol(under: tag)
    if let name { note(value, named: name, at: position) }
    let holder = name.map { ($0, position.place.key) } ?? position.holder
    let isMap = name == nil && Heuristics.hasDataKeys(object)
    let members = object.flatMap { key, member in
      name != nil && Self.propertiesKeys.contains(key) && member.objectValue != nil ? member.members : [(key, member)]
    }
    for (key, member) in members where !Heuristics.isEvent(key) {
      let place = FlatTrees.Place(owner: name ?? "", key: isMap ? position.place.key : key)
      visit(member, at: Position(place: place, holder: holder))
    }
  }

  private mutating func note(_ object: WireValue, named name: String, at position: Position) {
    let key = position.place.key
    tenants[key, default: Tenants()].objects.append(object)
    tenants[key]?.names.insert(name)
    namesByPlace[position.place, default: []].insert(name)
    hasPairs = hasPairs || WireNode(object)?.attributes.isEmpty == false
    if Heuristics.isChildrenKey(key, ofList: position.isItem) { childKeys.insert(key) }
    guard let holder = position.holder else { return }
    tenants[key]?.outerKeys.insert(holder.key)
    holders.insert(holder.name)
    guard Heuristics.isContainer(holder.name) else { return }
    if Heuristics.isSlot(key) { childKeys.insert(key) }
    if position.isItem, !position.place.owner.isEmpty { tenants[key]?.areContained = true }
  }

  /// A container's list holds children under any key, if most of its items are named like views.
  private mutating func findListsOfViews() {
    let lists = tenants.filter { $1.areContained && 2 * $1.names.count(where: Heuristics.isView) > $1.names.count }
    childKeys.formUnion(lists.keys)
  }

  private func verdict(documentType: String?, expectsTrees: Bool) -> (trees: FlatTrees, nodes: Int)? {
    let slots = slots(withRoot: documentType == nil)
    let nodes = slots.flatMap { tenants[$0]?.objects ?? [] }
    let propertiesKey = Self.propertiesKeys.first { holdsProperties($0, of: nodes) }
    let nests = !childKeys.isEmpty && !holders.isEmpty
    guard !hasPairs, !nodes.isEmpty, nests || propertiesKey == "props" || expectsTrees else { return nil }

    // A root with the keys of another record may be just that, so it vouches for no component.
    let isSure = { (key: String, name: String) in documentType != nil || !key.isEmpty || holders.contains(name) }
    var knownKeys: [String: Set<String>] = [:]
    for key in slots {
      for node in tenants[key]?.objects ?? [] {
        guard let name = node.symbol(under: tag), isSure(key, name) else { continue }
        knownKeys[name, default: []].formUnion(node.members.map(\.key))
      }
    }
    let root = documentType.flatMap { knownKeys[$0] == nil ? nil : $0 }
    let trees = FlatTrees(
      layout: FlatLayout(tag: tag, propertiesKey: propertiesKey), slots: root == nil ? slots : slots.union([""]),
      knownKeys: knownKeys, onlyComponents: namesByPlace.compactMapValues { $0.count == 1 ? $0.first : nil }, root: root
    )
    return (trees, nodes.count)
  }

  /// A key is a slot if it is called like one, if its objects hold nodes, or if most of their names are components'.
  private func slots(withRoot: Bool) -> Set<String> {
    var slots = childKeys.union(tenants.keys.filter(Heuristics.isSlot))
    // Any tagged record of a log is a tree, and so is a document with the same `props` as a node.
    if withRoot || tenants[""].map({ holdsProperties("props", of: $0.objects) }) == true { slots.insert("") }
    for _ in 0..<Self.mostRounds {
      let known = slots.compactMap { tenants[$0] }
      let components = Set(known.flatMap(\.names))
      let alike = tenants.filter { 2 * $1.names.count(where: components.contains) > $1.names.count }.keys
      let found = Set(known.flatMap(\.outerKeys) + alike)
      guard !found.isSubset(of: slots) else { break }
      slots.formUnion(found)
    }
    return slots
  }

  /// Whether most nodes have an object under the key, and hardly any has more than children beside it.
  private func holdsProperties(_ key: String, of nodes: [WireValue]) -> Bool {
    let besides = nodes.map { node in node.members.filter { $0.key != tag && $0.key != key && $0.value != .null } }
    let strays = besides.count { members in
      members.contains { $0.value.arrayValue?.allSatisfy { $0.objectValue != nil } != true }
    }
    return 2 * nodes.count { $0[key]?.objectValue != nil } > nodes.count && 10 * strays <= nodes.count
  }
}
