/// Makes the DFA of the texts that hold a match somewhere.
struct SubsetConstruction {
  /// What lies on one side of a position, as far as assertions care.
  private enum Side { case edge, word, other }

  /// The NFA states that a scalar has led to. Their empty moves wait for the next scalar, which assertions look at.
  private struct Subset: Hashable {
    var states: [Int]
    var before: Side
  }

  private let nfa: NFA
  private var budget: PatternBudget
  private let alphabet: Alphabet
  private let members: [[Int]]
  /// The side that each class makes.
  private var sides: [Side]
  private var subsets: [Subset] = []
  private var numbers: [Subset: Int] = [:]
  /// For each NFA state, the last closure that reached it.
  private var visits: [Int]
  private var closureCount = 0

  static func dfa(for nfa: NFA, budget: PatternBudget) throws(Pattern.Failure) -> DFA {
    var construction = try SubsetConstruction(nfa, budget: budget)
    return try construction.run()
  }

  private init(_ nfa: NFA, budget: PatternBudget) throws(Pattern.Failure) {
    var budget = budget
    (alphabet, members) = try Alphabet.dividing(nfa.sets + (nfa.looksAtWords ? [.word] : []), budget: &budget)
    self.nfa = nfa
    self.budget = budget
    visits = Array(repeating: 0, count: nfa.states.count)
    sides = Array(repeating: .other, count: alphabet.classCount)
    if nfa.looksAtWords {
      for scalarClass in members[nfa.sets.count] { sides[scalarClass] = .word }
    }
  }

  private mutating func run() throws(Pattern.Failure) -> DFA {
    var dfa = DFA(alphabet: alphabet, start: try number(of: Subset(states: [], before: .edge)))
    while dfa.stateCount - DFA.sinkCount < subsets.count {
      let subset = subsets[dfa.stateCount - DFA.sinkCount]
      var row = [Int](repeating: DFA.accepting, count: alphabet.classCount)
      for side in nfa.looksAtWords ? [Side.word, .other] : [.other] {
        guard let moves = try moves(from: subset, after: side) else { continue }
        var reached = [[Int]](repeating: [], count: row.count)
        try budget.spend(row.count * 4)
        for (set, next) in moves {
          try budget.spend(members[set].count * 2)
          for scalarClass in members[set] where reached[scalarClass].last != next { reached[scalarClass].append(next) }
        }
        for scalarClass in row.indices where sides[scalarClass] == side {
          row[scalarClass] = try number(of: Subset(states: reached[scalarClass], before: side))
        }
      }
      dfa.append(row, accepts: try moves(from: subset, after: .edge) == nil)
    }
    return dfa
  }

  /// The moves on a scalar that empty moves lead to, by target; or nil if they lead to a match.
  private mutating func moves(from subset: Subset, after: Side) throws(Pattern.Failure) -> [(set: Int, next: Int)]? {
    closureCount += 1
    var moves: [(set: Int, next: Int)] = []
    // A match may start anywhere.
    var pending = subset.states + [nfa.start]
    while let state = pending.popLast() {
      guard visits[state] != closureCount else { continue }
      visits[state] = closureCount
      try budget.spend(2)
      switch nfa.states[state] {
      case .match: return nil
      case .scalar(let set, let next): moves.append((set, next))
      case .split(let first, let second):
        pending.append(first)
        pending.append(second)
      case .assertion(let assertion, let next):
        if Self.holds(assertion, between: subset.before, and: after) { pending.append(next) }
      }
    }
    return after == .edge ? [] : moves.sorted { $0.next < $1.next }
  }

  private static func holds(_ assertion: PatternSyntax.Assertion, between before: Side, and after: Side) -> Bool {
    switch assertion {
    case .start: before == .edge
    case .end: after == .edge
    case .wordBoundary: (before == .word) != (after == .word)
    case .noWordBoundary: (before == .word) == (after == .word)
    }
  }

  private mutating func number(of subset: Subset) throws(Pattern.Failure) -> Int {
    if let number = numbers[subset] { return number }
    guard subsets.count < PatternLimits.dfaStates else {
      throw .tooLarge("its automaton has more than \(PatternLimits.dfaStates) states")
    }
    guard subsets.count * alphabet.classCount < PatternLimits.transitions else {
      throw .tooLarge("its automaton has more than \(PatternLimits.transitions) transitions")
    }
    let number = subsets.count + DFA.sinkCount
    numbers[subset] = number
    subsets.append(subset)
    return number
  }
}
