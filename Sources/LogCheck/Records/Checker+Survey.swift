extension Checker {
  /// Notes where the known keys of the object at the scanner are, and of the body and the payload inside it.
  ///
  /// Data is checked on the way if what came before it tells its shape. That guess is undone if the rest disagrees.
  mutating func survey(_ keys: ListID) throws(SyntaxError) {
    let (start, before) = (scanner, checkpoint)
    var strangers = KeySet(base: seenKeys.count)
    var isWrapper = false
    var mayBeTree = tables.checksNodes

    var cursor = try enterObject(keys)
    while try nextKey(&cursor) {
      let member = cursor.member
      let key = member == .none ? nil : EnvelopeKey(rawValue: UInt8(truncatingIfNeeded: tables.members[member].link))
      guard let key, !isWrapper || EnvelopeKeys.wrapper.contains(key) else {
        if !isWrapper { reportStranger(try self.key(at: cursor.start), among: &strangers, in: keys) }
        try scanner.skipValue()
        continue
      }
      guard !envelope.has(key) else {
        try skipRepeat(of: self.key(at: cursor.start))
        continue
      }
      let kind = scanner.skipWhitespace() == .quote ? .string : try scanner.peek()
      envelope[key] = Envelope.Slot(
        key: Int32(truncatingIfNeeded: cursor.start), start: Int32(truncatingIfNeeded: scanner.offset), kind: kind)
      if key == .body {
        isWrapper = true
        forgetBody(since: before)
        record.body = envelope[key].start
      }
      envelope.present.formUnion(EnvelopeKeys(key))

      switch (kind, key) {
      case (.string, _): envelope[key].hasEscapes = try scanner.readString().hasEscapes
      case (.number, _): envelope[key].number = try scanner.readNumber()
      case (.object, .body): try survey(tables.builtIn.bodyKeys)
      case (.object, .payload): try survey(tables.builtIn.payloadKeys)
      case (.object, .data), (.object, .payloadData): try checkDataEarly(key)
      case (.array, .attributes) where mayBeTree, (.array, .children) where mayBeTree:
        mayBeTree = false
        if try checkTreeEarly(from: start, since: before) { return }
      default: try scanner.skipValue()
      }
      envelope[key].end = Int32(truncatingIfNeeded: scanner.offset)
    }
    seenKeys.truncate(to: strangers.base)
  }

  /// Drops all that was noted of the keys read so far, a wrapper's aside.
  mutating func forgetBody(since before: Checkpoint) {
    rollBack(to: before)
    envelope.keep(only: .wrapper)
    record.data = Record.Data()
  }

  @inline(__always) private mutating func checkDataEarly(_ key: EnvelopeKey) throws(SyntaxError) {
    guard record.data.shape == .none else { return try scanner.skipValue() }
    let shape = key == .data ? readBridgeEnvelope() : readChannelEnvelope()
    guard shape != .none else { return try scanner.skipValue() }
    record.data.offset = Int32(truncatingIfNeeded: scanner.offset)
    try checkDataHere(as: shape)
  }

  /// Checks the whole object as a node, which spares a tree a pass. False if it has other keys, and so may be no tree.
  private mutating func checkTreeEarly(from start: Scanner, since before: Checkpoint) throws(SyntaxError) -> Bool {
    let resumption = scanner
    let keys = envelope.present.subtracting(envelope.has(.body) ? .wrapper : [])
    if tally.faults == before.tally.faults, keys.subtracting(EnvelopeKeys(.type)).rawValue.nonzeroBitCount == 1 {
      scanner = start
      let root = nodes[try checkNode()]
      envelope.isCheckedTree = root.type != nil && !root.hasStrayKeys
      if envelope.isCheckedTree { return true }
      rollBack(to: before)
    }
    scanner = resumption
    try scanner.skipValue()
    return false
  }

  /// Makes sure that the data has been checked against this shape and no other. Nothing may follow it in the buffers
  /// that points into them.
  @inline(__always) mutating func checkData(_ key: EnvelopeKey, in owner: Int, as shape: ShapeID) throws(SyntaxError) {
    let offset = envelope.has(key) ? envelope[key].start : .none
    let isDone = record.data.shape == shape && record.data.offset == offset
    if !isDone { forgetData() }
    (record.data.offset, record.data.owner) = (offset, Int32(truncatingIfNeeded: owner))
    if isDone { return }
    try checkData(as: shape)
  }

  mutating func forgetData() {
    findings.remove(record.data.findings)
    marks.remove(record.data.marks)
    record.data = Record.Data()
  }

  /// Checks the record's data, appending to the buffers. In a bridge or a channel, absent or `null` data is `{}`.
  mutating func checkData(as shape: ShapeID) throws(SyntaxError) {
    let offset = Int(record.data.offset)
    let isEmpty =
      offset < 0 || record.kind != .outbound && record.kind != .inbound && scanner.bytes.has("null", at: offset)
    guard shape != .none, !isEmpty else {
      let first = findings.count
      if shape != .none {
        let list = tables.shapes[shape].target
        for id in tables.lists[list].members where tables.members[id].isRequired {
          report(.missingField, at: offset < 0 ? Int(record.data.owner) : offset, list, detail: id)
        }
      }
      (record.data.shape, record.data.findings, record.data.marks) = (shape, first..<findings.count, 0..<0)
      return
    }
    scanner = Scanner(scanner.bytes, offset: offset)
    try checkDataHere(as: shape)
  }

  private mutating func checkDataHere(as shape: ShapeID) throws(SyntaxError) {
    let (before, outerScope) = (checkpoint, scopeStart)
    scopeStart = findings.count
    try check(shape)
    scopeStart = outerScope
    record.data.shape = shape
    record.data.findings = before.findings..<findings.count
    record.data.marks = before.marks..<marks.count
    record.data.faultCount = tally.faults &- before.tally.faults
    record.data.fits = tally.distance == before.tally.distance
  }
}
