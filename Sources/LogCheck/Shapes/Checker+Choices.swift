/// How a value fared against a `oneOf` or against several declarations.
struct Choice {
  /// The branch that won, or else the nearest.
  var branch = MemberID.none
  /// Whether the branch's own findings stand; if not, there is one `no-match`.
  var isTaken = false
  /// Whether checking the branch notes nothing at all, so that it need never be checked again.
  var isSilent = false
  var end = 0
}

extension Checker {
  /// Tries the branches at most once for each value: inside a trial, which may be undone and come by again, the
  /// outcome is remembered.
  mutating func checkChoice(_ id: ShapeID, _ shape: Shape, _ kind: Scanner.Kind) throws(SyntaxError) {
    let start = scanner.offset
    let key = trialDepth > 0 && (kind == .array || kind == .object) ? start << 32 | Int(shape.target) : nil
    let outerScope = scopeStart
    (scopeStart, trialDepth) = (findings.count, trialDepth + 1)

    var choice: Choice
    var isApplied = false
    if let key, let known = choices[key] {
      choice = known
    } else {
      (choice, isApplied) = try choose(shape, kind)
      if let key { choices[key] = choice }
    }
    if choice.isSilent {
      scanner.offset = choice.end
    } else if choice.isTaken, !isApplied {
      unknownCaseOffset = -1
      try check(tables.members[choice.branch].shape)
      if shape.kind == .anyOf, unknownCaseOffset == start { blameLastUnknownCase(on: id) }
    }

    (scopeStart, trialDepth) = (outerScope, trialDepth - 1)
    if trialDepth == 0, !choices.isEmpty { choices = [:] }
    guard !choice.isTaken else { return }
    report(.noMatch, at: start, id, detail: choice.branch)
    showMisfit(id, kind)
    if choice.end == 0 { try scanner.skipValue() } else { scanner.offset = choice.end }
    carryLoosely(from: start)
  }

  /// Leaves the scanner after the value if the last branch tried is the winner, and else before it.
  private mutating func choose(_ shape: Shape, _ kind: Scanner.Kind) throws(SyntaxError) -> (Choice, isApplied: Bool) {
    let (start, before) = (scanner, checkpoint)
    let list = tables.lists[shape.target]
    var best = Choice(branch: list.first, isTaken: shape.kind == .anyOf)
    var bestRank = Int.max
    for branch in list.members {
      let candidate = tables.members[branch].shape
      let row = tables.shapes[candidate]
      guard row.accepted.contains(kind) || kind == .null && row.isOptional || kind == .string && row.isSensitive
      else { continue }
      unknownCaseOffset = -1
      try check(candidate)

      let (distance, faults) = (Int(tally.distance &- before.tally.distance), Int(tally.faults &- before.tally.faults))
      // Of several declarations, one that gives no warning either is worth looking further for.
      if distance == 0, shape.kind == .oneOf || faults == 0 {
        let isSilent =
          faults == 0 && marks.count == before.marks && nodes.count == before.nodes && carried.count == before.carried
          && tally.opaqueValues == before.tally.opaqueValues && tally.caseContext == before.tally.caseContext
        return (Choice(branch: branch, isTaken: true, isSilent: isSilent, end: scanner.offset), true)
      }
      let knowsCase = unknownCaseOffset != start.offset
      let rank = shape.kind == .oneOf ? distance << 32 + faults : (distance == 0 ? 0 : 2) + (knowsCase ? 0 : 1)
      if rank < bestRank { (bestRank, best.branch, best.end) = (rank, branch, scanner.offset) }
      rollBack(to: before)
      scanner = start
    }
    return (best, false)
  }

  /// No declaration knows the case, so the message should list the cases of all.
  private mutating func blameLastUnknownCase(on id: ShapeID) {
    let last = findings.count - 1
    if last >= scopeStart, findings[last].problem == .unknownValue { findings[last].subject = id }
  }
}
