/// What must be the same for an old node and a new one to be one node.
struct Identity: Hashable {
  private let type: ExactString
  private let id: ExactString?

  init(_ node: ViewNode<some WireCodable>) {
    type = ExactString(node.type)
    id = node.attributes.first(forKey: "id").map { ExactString($0.fragment.json) }
  }
}

/// Pairs new siblings with old ones, and finds the fewest that must move.
struct SiblingMatching {
  /// For each new sibling, the position of the old one that it continues.
  let sources: [Int?]
  /// The positions of the old siblings that none continues.
  let removed: [Int]
  /// For each new sibling, whether it is already in its place relative to the others that are.
  let staysPut: [Bool]

  init(old: [Identity], new: [Identity]) {
    // The old siblings of one identity form a chain, from which new ones take in order.
    var firstFree: [Identity: Int] = Dictionary(minimumCapacity: old.count)
    var nextAlike = [Int?](repeating: nil, count: old.count)
    for position in old.indices.reversed() {
      nextAlike[position] = firstFree.updateValue(position, forKey: old[position])
    }
    var isKept = [Bool](repeating: false, count: old.count)
    sources = new.map { identity in
      guard let position = firstFree[identity] else { return nil }
      firstFree[identity] = nextAlike[position]
      isKept[position] = true
      return position
    }
    removed = old.indices.filter { !isKept[$0] }
    staysPut = Self.longestAscendingRun(in: sources)
  }

  /// Marks a longest subsequence that ascends, by patience sorting.
  private static func longestAscendingRun(in values: [Int?]) -> [Bool] {
    var ends: [(index: Int, value: Int)] = []
    var previous = [Int?](repeating: nil, count: values.count)
    for case (let index, let value?) in values.enumerated() {
      var (low, high) = (0, ends.count)
      while low < high {
        let middle = (low + high) / 2
        if ends[middle].value < value { low = middle + 1 } else { high = middle }
      }
      if low > 0 { previous[index] = ends[low - 1].index }
      if low == ends.count { ends.append((index, value)) } else { ends[low] = (index, value) }
    }
    var isInRun = [Bool](repeating: false, count: values.count)
    var next = ends.last?.index
    while let index = next { (isInRun[index], next) = (true, previous[index]) }
    return isInRun
  }
}
