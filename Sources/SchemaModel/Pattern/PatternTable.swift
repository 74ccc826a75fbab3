/// Packs a DFA in the format that `Automaton` describes and reads.
enum PatternTable {
  private struct Row: Equatable {
    var accepts: Bool
    var moves: [Int]
  }

  static func text(of dfa: DFA) throws(Pattern.Failure) -> String {
    let alphabet = dfa.alphabet
    var numbers = [alphabet.classCount, dfa.stateCount, dfa.start, alphabet.starts.count]
    for (index, start) in alphabet.starts.enumerated() {
      numbers += [Int(start - alphabet.starts[max(index - 1, 0)]), alphabet.classes[index]]
    }
    let rows = (DFA.sinkCount..<dfa.stateCount).map { state in
      let moves = (0..<alphabet.classCount).map { move(from: state, to: dfa.target(from: state, on: $0)) }
      return Row(accepts: dfa.accepts[state], moves: moves)
    }
    for (row, count) in runs(in: rows) {
      numbers.append(count * 2 + (row.accepts ? 1 : 0))
      for (move, count) in runs(in: row.moves) { numbers += [move, count] }
    }
    let letters = numbers.flatMap { digits(of: $0, zero: UInt8(ascii: "a")) }
    guard letters.count <= PatternLimits.tableBytes else {
      throw .tooLarge("its table takes more than \(PatternLimits.tableBytes) bytes")
    }
    return String(decoding: letters, as: UTF8.self)
  }

  private static func move(from state: Int, to target: Int) -> Int {
    if target < DFA.sinkCount { return target }
    return target >= state ? (target - state + 1) * 2 : (state - target) * 2 + 1
  }

  private static func digits(of number: Int, zero: UInt8) -> [UInt8] {
    (number < 26 ? [] : digits(of: number / 26, zero: UInt8(ascii: "A"))) + [zero + UInt8(number % 26)]
  }

  private static func runs<Item: Equatable>(in items: [Item]) -> [(item: Item, count: Int)] {
    var runs: [(item: Item, count: Int)] = []
    for item in items {
      if runs.last?.item == item { runs[runs.count - 1].count += 1 } else { runs.append((item, 1)) }
    }
    return runs
  }
}
