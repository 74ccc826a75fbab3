import UIGenDiagnostics

extension YAMLNode {
  var isMergeKey: Bool { kind == .plain && text == "<<" }

  /// Reports and removes each repeated key, so that the first counts.
  mutating func dropRepeatedKeys(faults: Faults) {
    guard items.count > 16 || hasRepeatedKey else { return }
    var firstPlaces = [ExactText: Place](minimumCapacity: items.count / 2)
    var repeated = Set<Int>()
    for index in stride(from: 0, to: items.count, by: 2) where items[index].isScalar && !items[index].isMergeKey {
      let key = items[index]
      guard let first = firstPlaces.updateValue(key.place, forKey: ExactText(key.text)) else { continue }
      firstPlaces[ExactText(key.text)] = first
      repeated.insert(index / 2)
      faults.clash(
        .duplicateKey, "the key \(quoted(key.text)) is given twice", first, key.place, label: "given again here",
        hint: "remove one, or join their contents")
    }
    if !repeated.isEmpty { items = items.indices.filter { !repeated.contains($0 / 2) }.map { items[$0] } }
  }

  /// For a few keys this beats hashing them.
  private var hasRepeatedKey: Bool {
    var later = 2
    while later < items.count {
      var earlier = 0
      while earlier < later {
        if items[earlier].text == items[later].text { return true }
        earlier += 2
      }
      later += 2
    }
    return false
  }

  /// The node with each `<<` replaced by the keys that it brings. A mapping's own keys win, then earlier sources'.
  func merged(faults: Faults) -> YAMLNode {
    guard !items.isEmpty else { return self }
    var node = self
    node.items = items.map { $0.merged(faults: faults) }
    let pairs = node.pairs
    guard pairs.contains(where: \.key.isMergeKey) else { return node }

    var taken = Set(pairs.map { ExactText($0.key.text) })
    node.items = []
    for (key, value) in pairs {
      guard key.isMergeKey else {
        node.items += [key, value]
        continue
      }
      for source in value.kind == .sequence ? value.items : [value] {
        if source.kind != .mapping {
          faults.add(.invalidValue, "'<<' merges mappings, and this is \(source.summary)", at: source.place)
        }
        for (key, value) in source.pairs where taken.insert(ExactText(key.text)).inserted {
          node.items += [key, value]
        }
      }
    }
    return node
  }
}
