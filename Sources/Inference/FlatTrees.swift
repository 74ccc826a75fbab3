import UIGenCore
import UIGenSchemaModel

/// Tells the nodes of flat trees from the data around them.
struct FlatTrees {
  /// A key, and the component that has it. The owner is empty in any other object, and both are for a root.
  struct Place: Hashable {
    var owner = ""
    var key = ""
  }

  let layout: FlatLayout
  /// The keys under which a tagged object is a node.
  let slots: Set<String>
  /// The keys that the nodes of each component were seen to have.
  let knownKeys: [String: Set<String>]
  /// The places that were seen to hold one component only.
  let onlyComponents: [Place: String]
  /// The component that every document is, if `--type` names one.
  let root: String?

  /// The component of an object at a place, or nil if it is no node.
  func component(of object: WireValue, at place: Place) -> (name: String, isImplied: Bool)? {
    guard slots.contains(place.key), object.objectValue != nil else { return nil }
    if let properties = layout.propertiesKey.flatMap({ object[$0] }), properties != .null, properties.objectValue == nil
    {
      return nil
    }
    guard object[layout.tag] ?? .null == .null else { return object.symbol(under: layout.tag).map { ($0, false) } }
    guard place != Place() else { return root.map { ($0, true) } }
    guard let name = onlyComponents[place] ?? onlyComponents[Place(key: place.key)], let known = knownKeys[name]
    else { return nil }
    let keys = object.members.map(\.key)
    return 2 * keys.count(where: known.contains) >= keys.count ? (name, true) : nil
  }

  /// Whether a record of a log is a tree. One with the keys of another kind must name a component that is known.
  func isTree(_ root: WireValue) -> Bool {
    guard let (name, _) = component(of: root, at: Place()) else { return false }
    return knownKeys[name] != nil || RecordKind(of: root) ?? .tree == .tree
  }
}

extension WireValue {
  /// The name that an object has under a key, if it has one there.
  func symbol(under key: String) -> String? { self[key]?.stringValue.flatMap { Heuristics.isSymbol($0) ? $0 : nil } }
}
