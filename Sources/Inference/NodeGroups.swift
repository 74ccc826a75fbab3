/// Joins the places of flat trees that hold much the same components, since a sample shows only some at each.
struct NodeGroups {
  final class Group {
    fileprivate(set) var components: Set<String>
    /// How many of its places have each key.
    fileprivate var keys: [String: Int] = [:]
    /// The alias that has been declared for it.
    var alias: String?

    fileprivate init(_ components: Set<String> = []) {
      self.components = components
    }

    /// The key to name it after: a usual one for nodes, or else the one that most of its places have.
    var namesake: String {
      let sorted = keys.keys.sorted()
      let usual = Heuristics.likeliestChildrenKey(among: sorted.filter(Heuristics.isSlot))
      return usual ?? sorted.max { keys[$0, default: 0] < keys[$1, default: 0] } ?? ""
    }
  }

  private var groups: [Group] = []
  /// For each component, the first few groups that have it.
  private var positions: [String: [Int]] = [:]
  private static let mostGroupsOfComponent = 8

  init(_ places: [(key: String, values: ValueSummary)]) {
    let mixed = places.filter { $0.values.components.count > 1 }
    for (key, values) in mixed.sorted(by: { $0.values.components.count > $1.values.components.count }) {
      let own = values.components
      let overlaps = Dictionary(own.flatMap { positions[$0] ?? [] }.map { ($0, 1) }, uniquingKeysWith: +)
      let index = overlaps.filter { 2 * $1 > own.count }.keys.min() ?? groups.count
      if index == groups.count { groups.append(Group()) }
      for name in own.subtracting(groups[index].components)
      where positions[name, default: []].count < Self.mostGroupsOfComponent {
        positions[name, default: []].append(index)
      }
      groups[index].components.formUnion(own)
      groups[index].keys[key, default: 0] += 1
    }
  }

  /// What a place admits. One component stays alone if its tag was left out, or if no such key holds others too.
  func group(for values: ValueSummary, under key: String) -> Group {
    let own = values.components
    let candidates = (own.min().flatMap { positions[$0] } ?? []).lazy.map { groups[$0] }
    let found = candidates.first { group in
      own.isSubset(of: group.components)
        && (own.count > 1 || values.impliedComponents.isEmpty && group.keys[key] != nil)
    }
    if let found { return found }
    let alone = Group(own)
    alone.keys[key] = 1
    return alone
  }
}
