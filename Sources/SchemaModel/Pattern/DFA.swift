/// A deterministic automaton over classes of scalars. Its first two states are sinks, whether or not a text reaches them.
package struct DFA: Sendable {
  package static let dead = 0
  package static let accepting = 1
  static let sinkCount = 2

  package let alphabet: Alphabet
  package let start: Int
  package private(set) var accepts = [false, true]
  private var targets: [Int]

  init(alphabet: Alphabet, start: Int) {
    self.alphabet = alphabet
    self.start = start
    targets = [Self.dead, Self.accepting].flatMap { repeatElement($0, count: alphabet.classCount) }
  }

  package var stateCount: Int { accepts.count }

  package func target(from state: Int, on scalarClass: Int) -> Int {
    targets[state * alphabet.classCount + scalarClass]
  }

  mutating func append(_ row: [Int], accepts: Bool) {
    targets += row
    self.accepts.append(accepts)
  }

  /// With the fewest states and classes, numbered so that two patterns with one meaning give one table.
  func minimized() -> DFA {
    let blocks = StatePartition.blocks(of: self)
    var representatives = [Int](repeating: 0, count: stateCount)
    for (state, block) in blocks.enumerated() { representatives[block] = state }
    var numbers = [blocks[Self.dead]: Self.dead, blocks[Self.accepting]: Self.accepting]
    var order: [Int] = []
    func number(of state: Int) -> Int {
      if let number = numbers[blocks[state]] { return number }
      order.append(representatives[blocks[state]])
      numbers[blocks[state]] = order.count + 1
      return order.count + 1
    }
    let start = number(of: start)
    var columns = [[Int]](repeating: [], count: alphabet.classCount)
    while columns[0].count < order.count {
      let state = order[columns[0].count]
      for column in columns.indices { columns[column].append(number(of: target(from: state, on: column))) }
    }
    let merged = Alphabet(starts: columns.indices.map(UInt32.init), keys: columns)
    let keys = alphabet.classes.map { merged.scalarClass(of: UInt32($0)) }
    var result = DFA(alphabet: Alphabet(starts: alphabet.starts, keys: keys), start: start)
    var kept = [[Int]](repeating: [], count: merged.classCount)
    for (column, scalarClass) in zip(merged.starts, merged.classes) { kept[scalarClass] = columns[Int(column)] }
    for (row, state) in order.enumerated() { result.append(kept.map { $0[row] }, accepts: accepts[state]) }
    return result
  }
}
