import UIGenDiagnostics

extension YAMLNode {
  private var isMergeKey: Bool { kind == .plain && text == "<<" }

  /// The node with each `<<` replaced by the keys that it brings. A mapping's own keys win, then earlier sources'.
  func merged(store: YAMLStore, faults: Faults) -> YAMLNode {
    guard !items.isEmpty else { return self }
    var node = self
    node.items = store.keep(items.map { $0.merged(store: store, faults: faults) }[...])
    let pairs = node.pairs
    guard pairs.contains(where: \.key.isMergeKey) else { return node }

    var taken = Set(pairs.map(\.key.word))
    var items: [YAMLNode] = []
    for (key, value) in pairs {
      guard key.isMergeKey else {
        items += [key, value]
        continue
      }
      for source in value.kind == .sequence ? Array(value.items) : [value] {
        if source.kind != .mapping {
          faults.add(.invalidValue, "'<<' merges mappings, and this is \(source.summary)", at: source.location)
        }
        for (key, value) in source.pairs where taken.insert(key.word).inserted {
          items += [key, value]
        }
      }
    }
    node.items = store.keep(items[...])
    return node
  }
}
