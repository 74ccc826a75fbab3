extension RecordChecker {
  /// A tag that names a flat component decides what an object is, whatever its other keys.
  @inline(__always) mutating func surveyOrCheckFlatTree(_ keys: ListID, since before: ValueChecker.Checkpoint)
    throws(SyntaxError)
  {
    guard tables.layouts.count > 0, let place = trees.tags.root(at: values.scanner, isDeclared: true, in: tables) else {
      return try survey(keys, since: before)
    }
    (envelope.isCheckedTree, envelope.isFlatTree) = (true, true)
    if tables.checksNodes { _ = try trees.checkFlatNode(at: place, &values) } else { try values.scanner.skipValue() }
  }

  /// Notes where the known keys of the object at the values.scanner are, and of the body and the payload inside it.
  ///
  /// Data is checked on the way if what came before it tells its shape. That guess is undone if the rest disagrees.
  private mutating func survey(_ keys: ListID, since before: ValueChecker.Checkpoint) throws(SyntaxError) {
    let start = values.scanner.offset
    var strangers = values.keys.newKeySet()
    var isWrapper = false
    var mayBeTree = tables.checksNodes

    var cursor = try values.keys.enterObject(keys, &values.scanner)
    while try values.keys.next(&cursor, &values.scanner) {
      let key = cursor.link == .none ? nil : tables.builtIn.envelopeKeys[at: cursor.link.number]
      guard let key, !isWrapper || EnvelopeKeys.wrapper.contains(key) else {
        if !isWrapper { try values.reportStranger(at: cursor.start, among: &strangers, in: keys) }
        if keys == tables.builtIn.recordKeys { envelope.hasStrayKeys = true }
        try values.scanner.skipValue()
        continue
      }
      guard !envelope.has(key) else {
        try values.skipRepeat(at: cursor.start)
        continue
      }
      if key != .body, fillSlotWithPlainString(key, at: cursor.start) { continue }
      let kind = try startSlot(key, at: cursor.start)
      if key == .body {
        isWrapper = true
        forgetBody(since: before)
        record.body = envelope[key].start
      }
      envelope.present.formUnion(EnvelopeKeys(key))

      switch (kind, key) {
      case (.string, _): envelope[key].hasEscapes = try values.scanner.readString().hasEscapes
      case (.number, _): envelope[key].number = try values.scanner.readLikelyTimestamp()
      case (.object, .body): try surveyOrCheckFlatTree(tables.builtIn.bodyKeys, since: before)
      case (.object, .payload): try survey(tables.builtIn.payloadKeys, since: before)
      case (.object, .data), (.object, .payloadData): try checkDataEarly(key)
      case (.array, .attributes) where mayBeTree, (.array, .children) where mayBeTree:
        mayBeTree = false
        if try checkTreeEarly(from: start, since: before) { return }
      default: try values.scanner.skipValue()
      }
      envelope[key].end = Int32(truncatingIfNeeded: values.scanner.offset)
    }
    values.keys.discard(strangers)
  }

  /// Reads the value of the key at an offset in one go, if it is a plain string, as most of an envelope's are.
  @inline(__always) mutating func fillSlotWithPlainString(_ key: EnvelopeKey, at offset: Int) -> Bool {
    let start = values.scanner.offset
    guard values.scanner.skipPlainString() else { return false }
    envelope[key] = Envelope.Slot(
      key: Int32(truncatingIfNeeded: offset), start: Int32(truncatingIfNeeded: start),
      end: Int32(truncatingIfNeeded: values.scanner.offset), kind: .string)
    envelope.present.formUnion(EnvelopeKeys(key))
    return true
  }

  /// Moves to the value of the key at an offset, and notes where both are.
  @inline(__always) mutating func startSlot(_ key: EnvelopeKey, at offset: Int) throws(SyntaxError) -> Scanner.Kind {
    let kind = values.scanner.skipWhitespace() == .quote ? .string : try values.scanner.peek()
    envelope[key] = Envelope.Slot(
      key: Int32(truncatingIfNeeded: offset), start: Int32(truncatingIfNeeded: values.scanner.offset), kind: kind)
    return kind
  }

  /// Drops all that was noted of the keys read so far, a wrapper's aside.
  @inline(never) mutating func forgetBody(since before: ValueChecker.Checkpoint) {
    values.rollBack(to: before, &trees)
    envelope.keep(only: .wrapper)
    record.data = Record.Data()
  }

  @inline(__always) private mutating func checkDataEarly(_ key: EnvelopeKey) throws(SyntaxError) {
    guard record.data.shape == .none else { return try values.scanner.skipValue() }
    let shape = key == .data ? readBridgeEnvelope() : readChannelEnvelope()
    guard shape != .none else { return try values.scanner.skipValue() }
    record.data.offset = Int32(truncatingIfNeeded: values.scanner.offset)
    try values.check(&record.data, as: shape, &trees)
  }

  /// Checks the whole object as a node, which spares a tree a pass. False if it has other keys, and so may be no tree.
  @inline(never) private mutating func checkTreeEarly(from start: Int, since before: ValueChecker.Checkpoint)
    throws(SyntaxError) -> Bool
  {
    let resumption = values.scanner
    let keys = envelope.present.subtracting(envelope.has(.body) ? .wrapper : [])
    if values.notes.tally.faults == before.notes.tally.faults,
      keys.subtracting(EnvelopeKeys(.type)).rawValue.nonzeroBitCount == 1
    {
      values.scanner = Scanner(resumption.bytes, offset: start, depth: resumption.depth - 1)
      let root = trees.nodes[try trees.checkNode(&values)]
      envelope.isCheckedTree = root.type != nil && !root.hasStrayKeys
      if envelope.isCheckedTree { return true }
      values.rollBack(to: before, &trees)
    }
    values.scanner = resumption
    try values.scanner.skipValue()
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
    values.notes.faults.remove(record.data.faults)
    values.notes.marks.remove(record.data.marks)
    record.data = Record.Data()
  }

  /// Checks the record's data, appending to the buffers. In a bridge or a channel, absent or `null` data is `{}`.
  mutating func checkData(as shape: ShapeID) throws(SyntaxError) {
    let offset = Int(record.data.offset)
    let isEmpty =
      offset < 0 || record.kind != .outbound && record.kind != .inbound && values.scanner.bytes.has("null", at: offset)
    guard shape != .none, !isEmpty else {
      record.data.shape = shape
      return reportAbsentData(needing: shape == .none ? .none : tables.shapes[shape].members)
    }
    values.scanner = Scanner(values.scanner.bytes, offset: offset)
    try values.check(&record.data, as: shape, &trees)
  }

  /// Reports the required members of a list as missing from the data.
  @inline(__always) mutating func reportAbsentData(needing list: ListID) {
    let first = values.notes.faults.count
    if list != .none {
      let offset = record.data.offset < 0 ? record.data.owner : record.data.offset
      for id in tables.lists[list].members where tables.members[id].isRequired {
        values.notes.report(.missingField, at: Int(offset), list, detail: Link(id))
      }
    }
    (record.data.faults, record.data.marks) = (first..<values.notes.faults.count, 0..<0)
  }
}

extension ValueChecker {
  /// Checks the data at the scanner, and notes in `data` what would have to be undone.
  mutating func check(_ data: inout Record.Data, as shape: ShapeID, _ trees: inout TreeChecker) throws(SyntaxError) {
    let (before, outerScope) = (notes.checkpoint, notes.scopeStart)
    notes.scopeStart = notes.faults.count
    try check(shape, &trees)
    notes.scopeStart = outerScope
    data.shape = shape
    data.faults = before.faults..<notes.faults.count
    data.marks = before.marks..<notes.marks.count
    data.faultCount = notes.tally.faults &- before.tally.faults
    data.fits = notes.tally.distance == before.tally.distance
  }
}
