/// What is known while the branches of a `oneOf`, or several declarations, are being tried.
struct Trials {
  /// How a value fared.
  fileprivate struct Outcome {
    /// The branch that won, or else the nearest.
    var branch = MemberID.none
    /// Whether the branch's own faults stand; if not, there is one `no-match`.
    var isTaken = false
    /// Whether checking the branch notes nothing at all, so that it need never be checked again.
    var isSilent = false
    var end = 0
    /// Stands for the nearest branch's first error.
    var cause: Int32 = 0
  }

  /// What is remembered of one text: a record, or the JSON that a string holds.
  struct Memory {
    fileprivate var text = Bytes.empty
    /// Where its string starts in the text around it.
    fileprivate var offset = 0
    fileprivate var outcomes: [Int: Outcome] = [:]
    /// Of its strings, by where they start.
    fileprivate var inner: [Int: Memory] = [:]
  }

  /// Where the last value whose case was unknown starts.
  var unknownCaseOffset = -1
  fileprivate var depth = 0
  fileprivate var memory = Memory()
  /// How many strings the scanner is inside.
  private(set) var textDepth = 0

  /// The JSON that the innermost of them holds.
  var text: Bytes { memory.text }

  @inline(__always) mutating func startValue() {
    depth = 0
    if !memory.outcomes.isEmpty { memory.outcomes = [:] }
    if !memory.inner.isEmpty { memory.inner = [:] }
  }

  /// - Returns: What is remembered of the text around the string, to be handed to `leaveText`.
  mutating func enterText(at offset: Int, unescaping text: () -> Bytes) -> Memory {
    var other = memory.inner.removeValue(forKey: offset) ?? Memory(text: text(), offset: offset)
    swap(&other, &memory)
    textDepth += 1
    return other
  }

  mutating func leaveText(to outer: inout Memory) {
    swap(&outer, &memory)
    if depth > 0 { memory.inner[outer.offset] = outer }
    textDepth -= 1
    unknownCaseOffset = -1
  }
}

extension ValueChecker {
  /// Tries the branches at most once for each value: inside a trial, which may be undone and come by again, the
  /// outcome is remembered.
  mutating func checkChoice(_ id: ShapeID, _ shape: Shape, _ kind: Scanner.Kind, _ trees: inout TreeChecker)
    throws(SyntaxError)
  {
    let start = scanner.offset
    let hasParts = kind == .array || kind == .object || trials.textDepth > 0
    let key = trials.depth > 0 && hasParts ? start << 32 | Int(shape.members) : nil
    let outerScope = notes.scopeStart
    notes.scopeStart = notes.faults.count
    trials.depth += 1

    var outcome: Trials.Outcome
    var isApplied = false
    if let key, let known = trials.memory.outcomes[key] {
      outcome = known
    } else {
      if notes.isTracing, shape.holdsSensitive { try traceSecrets(inBranchesOf: shape, &trees) }
      (outcome, isApplied) = try choose(shape, kind, &trees)
      if let key { trials.memory.outcomes[key] = outcome }
    }
    if outcome.isSilent {
      scanner.offset = outcome.end
    } else if outcome.isTaken, !isApplied {
      trials.unknownCaseOffset = -1
      try check(tables.members[outcome.branch].shape, &trees)
      if shape.kind == .anyOf, trials.unknownCaseOffset == start { blameLastUnknownCase(on: id) }
    } else if !outcome.isTaken, notes.isTracing, outcome.end != 0 {
      try traceNearest(outcome.branch, &trees)
    }

    notes.scopeStart = outerScope
    trials.depth -= 1
    if trials.depth == 0 { trials.startValue() }
    guard !outcome.isTaken else { return }
    notes.report(.value(.noMatch), at: start, subject: Link(id), detail: Link(outcome.branch), cause: outcome.cause)
    showFaultyValue(id, kind)
    if outcome.end == 0 { try scanner.skipValue() } else { scanner.offset = outcome.end }
    trees.carryLoosely(from: start, to: scanner)
  }

  /// Leaves the scanner after the value if the last branch tried is the winner, and else before it.
  private mutating func choose(_ shape: Shape, _ kind: Scanner.Kind, _ trees: inout TreeChecker) throws(SyntaxError)
    -> (Trials.Outcome, isApplied: Bool)
  {
    let (start, before) = (scanner, checkpoint(trees))
    let list = tables.lists[shape.members]
    var best = Trials.Outcome(branch: list.first, isTaken: shape.kind == .anyOf)
    var bestRank = Int.max
    for branch in list.members {
      let candidate = tables.members[branch].shape
      let row = tables.shapes[candidate]
      guard row.accepted.contains(kind) || kind == .null && row.takesNull || kind == .string && row.isSensitive
      else { continue }
      trials.unknownCaseOffset = -1
      try check(candidate, &trees)

      let distance = Int(notes.tally.distance &- before.notes.tally.distance)
      let faults = Int(notes.tally.faults &- before.notes.tally.faults)
      // Of several declarations, one that gives no warning either is worth looking further for.
      if distance == 0, shape.kind == .oneOf || faults == 0 {
        let isSilent =
          faults == 0 && notes.marks.count == before.notes.marks && trees.checkpoint == before.trees
          && caseContext == before.caseContext
        return (Trials.Outcome(branch: branch, isTaken: true, isSilent: isSilent, end: scanner.offset), true)
      }
      let knowsCase = trials.unknownCaseOffset != start.offset
      var rank = (distance == 0 ? 0 : 2) + (knowsCase ? 0 : 1)
      var cause: Int32 = 0
      if shape.kind == .oneOf {
        let miss = weighMiss(of: row, since: before.notes)
        rank = min(knowsCase ? miss.keys : 0xFFFF, 0xFFFF) << 44 + min(distance, 1 << 21) << 22 + min(faults, 1 << 21)
        cause = miss.cause
      }
      if rank < bestRank { (bestRank, best.branch, best.end, best.cause) = (rank, branch, scanner.offset, cause) }
      rollBack(to: before, &trees)
      scanner = start
    }
    return (best, false)
  }

  /// How badly the value's own keys fit a branch that has just failed, and a hash of the first error.
  private mutating func weighMiss(of branch: Shape, since before: Notes.Checkpoint) -> (keys: Int, cause: Int32) {
    // A map takes any key, which says little for it.
    var keys = branch.kind == .map ? 1 : 0
    var first: Fault?
    for index in before.faults..<notes.faults.count {
      let fault = notes.faults[index]
      switch fault.kind {
      case .name(.missingField), .name(.unknownField), .name(.forbiddenField):
        if fault.subject.list == branch.members { keys += 1 }
      case .value(.notConstant): keys += 64
      default: break
      }
      if fault.kind.distance > 0, fault.offset < first?.offset ?? .max { first = fault }
    }
    guard let first else { return (keys, 0) }
    return (keys, Int32(truncatingIfNeeded: mix(first.identity, 0)))
  }

  /// The value may be meant as any branch, so what any of them calls sensitive is hidden.
  @inline(never) private mutating func traceSecrets(inBranchesOf shape: Shape, _ trees: inout TreeChecker)
    throws(SyntaxError)
  {
    let (start, before) = (scanner, checkpoint(trees))
    let kind = try scanner.peek()
    for branch in tables.lists[shape.members].members {
      let candidate = tables.members[branch].shape
      guard tables.shapes[candidate].holdsSensitive, tables.shapes[candidate].accepted.contains(kind) else { continue }
      try check(candidate, &trees)
      rollBack(to: before, &trees)
      scanner = start
    }
  }

  /// Lets an excerpt show what the nearest branch would, without that branch's faults.
  @inline(never) private mutating func traceNearest(_ branch: MemberID, _ trees: inout TreeChecker) throws(SyntaxError)
  {
    let start = scanner
    var before = checkpoint(trees)
    try check(tables.members[branch].shape, &trees)
    before.notes.marks = notes.marks.count
    rollBack(to: before, &trees)
    scanner = start
  }

  /// No declaration knows the case, so the message should list the cases of all.
  private mutating func blameLastUnknownCase(on id: ShapeID) {
    let last = notes.faults.count - 1
    if last >= notes.scopeStart, notes.faults[last].kind == .value(.unknownValue) {
      notes.faults[last].subject = Link(id)
    }
  }
}
