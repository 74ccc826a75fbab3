import UIGenCore

extension ValueChecker {
  /// Checks the JSON that the string at the scanner holds.
  @inline(never) mutating func checkEmbedded(_ id: ShapeID, _ shape: Shape, _ trees: inout TreeChecker)
    throws(SyntaxError)
  {
    let string = try scanner.readString()
    if notes.isTracing, shape.holdsSensitive {
      notes.secrets.append(Secret(start: string.offset, shape: id, isText: true))
    }
    guard trials.textDepth < EmbeddedText.depthLimit, scanner.depth < Scanner.depthLimit else {
      return notes.report(.textTooDeep, at: string.offset, id)
    }
    var outer = trials.enterText(at: string.offset) { [arena] in
      string.hasEscapes ? arena.bytes(string.utf8) : string.raw
    }
    defer { trials.leaveText(to: &outer) }
    // The string counts as a level, so that a type which embeds itself can't exhaust the stack.
    let content = Scanner(trials.text, depth: scanner.depth + 1)
    do {
      var ahead = content
      try ahead.skipValue()
      try ahead.finish()
    } catch {
      let reason = notes.sensitiveDepth > 0 ? .none : Link(number: Int32(error.reason.rawValue))
      return notes.report(error.reason == .tooDeep ? .textTooDeep : .notJSON, at: string.offset, id, detail: reason)
    }

    let (end, before, secretCount) = (scanner, notes.checkpoint, notes.secrets.count)
    let nodeCount = trees.nodes.count
    var tags = TagFinder()
    swap(&tags, &trees.tags)
    (scanner, trials.unknownCaseOffset) = (content, -1)
    try check(shape.element, &trees)
    scanner = end
    swap(&tags, &trees.tags)
    notes.move(since: before, secrets: secretCount, outOf: EmbeddedText(string, content: content.bytes))
    guard notes.isTracing else { return }
    notes.marks.append(.opened(Int32(string.offset)))
    // Their offsets are not the record's, so an outline can't use them.
    trees.nodes.truncate(to: nodeCount)
  }
}

extension Notes {
  /// Gives what was noted inside a string's text the offsets of the text around it.
  fileprivate mutating func move(since before: Checkpoint, secrets firstSecret: Int, outOf embedded: EmbeddedText) {
    guard faults.count > before.faults || isTracing else { return }
    var offsets = (before.faults..<faults.count).map { Int(faults[$0].offset) }
    offsets += (before.marks..<marks.count).compactMap { marks[$0].offset }
    offsets += (firstSecret..<secrets.count).map { secrets[$0].start }
    var embedded = embedded
    let moved = Dictionary(uniqueKeysWithValues: Set(offsets).sorted().map { ($0, embedded.outerOffset(of: $0)) })
    func outer(_ offset: Int) -> Int { moved[offset] ?? offset }

    for index in before.faults..<faults.count {
      faults[index].offset = Int32(outer(Int(faults[index].offset)))
      faults[index].textDepth += 1
    }
    for index in before.marks..<marks.count { marks[index] = marks[index].moved(by: outer) }
    for index in firstSecret..<secrets.count { secrets[index].start = outer(secrets[index].start) }
  }
}
