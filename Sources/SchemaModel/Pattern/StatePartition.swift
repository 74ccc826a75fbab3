/// Hopcroft's algorithm, which finds the states of a DFA that no text tells apart.
struct StatePartition {
  /// All states, with those of one block side by side, the marked ones first.
  private var states: [Int]
  private var positions: [Int]
  private var blockOf: [Int]
  private var blocks: [Range<Int>]
  private var markCounts = [0]
  private var splitters: [Int] = []

  /// The block of each state.
  static func blocks(of dfa: DFA) -> [Int] {
    let all = 0..<dfa.stateCount
    var incoming = [[(source: Int, scalarClass: Int)]](repeating: [], count: all.count)
    for state in all {
      for scalarClass in 0..<dfa.alphabet.classCount {
        incoming[dfa.target(from: state, on: scalarClass)].append((state, scalarClass))
      }
    }
    var partition = StatePartition(
      states: Array(all), positions: Array(all), blockOf: all.map { _ in 0 }, blocks: [all])
    partition.split(by: all.filter { dfa.accepts[$0] })
    while let splitter = partition.splitters.popLast() {
      var sources: [Int: [Int]] = [:]
      for state in partition.states[partition.blocks[splitter]] {
        for (source, scalarClass) in incoming[state] { sources[scalarClass, default: []].append(source) }
      }
      for marked in sources.values { partition.split(by: marked) }
    }
    return partition.blockOf
  }

  private mutating func split(by marked: [Int]) {
    var touched: [Int] = []
    for state in marked {
      let block = blockOf[state]
      if markCounts[block] == 0 { touched.append(block) }
      let place = blocks[block].lowerBound + markCounts[block]
      let displaced = states[place]
      states.swapAt(place, positions[state])
      positions.swapAt(state, displaced)
      markCounts[block] += 1
    }
    for block in touched {
      let front = blocks[block].prefix(markCounts[block])
      let back = blocks[block].dropFirst(markCounts[block])
      markCounts[block] = 0
      guard !back.isEmpty else { continue }
      // The smaller half becomes the new block, which keeps the whole to n log n.
      let (smaller, larger) = front.count <= back.count ? (front, back) : (back, front)
      blocks[block] = larger
      for position in smaller { blockOf[states[position]] = blocks.count }
      splitters.append(blocks.count)
      blocks.append(smaller)
      markCounts.append(0)
    }
  }
}
