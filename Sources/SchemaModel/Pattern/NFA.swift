/// Thompson's construction, with each counted repetition written out.
struct NFA {
  enum State {
    case match
    case scalar(set: Int, next: Int)
    case assertion(PatternSyntax.Assertion, next: Int)
    case split(Int, Int)
  }

  private(set) var states: [State] = [.match]
  private(set) var start = 0
  private(set) var looksAtWords = false
  let sets: [ScalarSet]

  init(_ syntax: PatternSyntax, budget: inout PatternBudget) throws(Pattern.Failure) {
    sets = syntax.sets
    start = try add(syntax.root, before: 0, budget: &budget)
  }

  /// Gives the state at which the node starts.
  private mutating func add(
    _ node: PatternSyntax.Node, before next: Int, budget: inout PatternBudget
  ) throws(Pattern.Failure) -> Int {
    try budget.spend(1)
    var entry = next
    switch node {
    case .set(let set):
      entry = try add(.scalar(set: set, next: next))
    case .assertion(let assertion):
      if assertion == .wordBoundary || assertion == .noWordBoundary { looksAtWords = true }
      entry = try add(.assertion(assertion, next: next))
    case .sequence(let terms):
      for term in terms.reversed() { entry = try add(term, before: entry, budget: &budget) }
    case .choice(let branches):
      entry = try add(branches[0], before: next, budget: &budget)
      for branch in branches.dropFirst() { entry = try add(.split(add(branch, before: next, budget: &budget), entry)) }
    case .repetition(let body, let min, let max?):
      // Each optional copy leaves straight for `next`, so that few states are live at once.
      for _ in min..<max { entry = try add(.split(add(body, before: entry, budget: &budget), next)) }
      for _ in 0..<min { entry = try add(body, before: entry, budget: &budget) }
    case .repetition(let body, let min, nil):
      let loop = try add(.split(next, next))
      entry = try add(body, before: loop, budget: &budget)
      states[loop] = .split(entry, next)
      if min == 0 { return loop }
      for _ in 1..<min { entry = try add(body, before: entry, budget: &budget) }
    }
    return entry
  }

  private mutating func add(_ state: State) throws(Pattern.Failure) -> Int {
    guard states.count < PatternLimits.nfaStates else {
      throw .tooLarge("with its repetitions written out, it has more than \(PatternLimits.nfaStates) parts")
    }
    states.append(state)
    return states.count - 1
  }
}
