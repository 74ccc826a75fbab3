import UIGenCore

/// Records of the channels that declare an `envelope`.
extension RecordChecker {
  private enum Attempt {
    case done
    /// It is for the other kinds of record to read.
    case declined
    /// It must be read the other way: as a wrapper, or as a bare record.
    case misjudged
  }

  /// Checks the object at the scanner, unless it is another kind of record or no JSON. Then nothing has changed.
  @inline(never) mutating func checkByTemplates(since before: ValueChecker.Checkpoint) -> Bool {
    guard record.encoding != .marker, record.encoding != .markerInString, !isAtFlatTree() else { return false }
    let start = values.scanner.offset
    do {
      // A log has wrappers throughout or not at all, so the order of the attempts follows the last record.
      var attempt = expectsWrapper ? try checkWrapped(isPlain: true) : .misjudged
      if attempt == .misjudged {
        if expectsWrapper { rewind(to: start, since: before) }
        expectsWrapper = false
        attempt = try checkBare()
      }
      if attempt == .misjudged {
        rewind(to: start, since: before)
        attempt = try checkWrapped(isPlain: false)
      }
      if attempt == .done { return true }
    } catch {}
    rewind(to: start, since: before)
    return false
  }

  /// Reads what the conversation needs of a broken record. False if it is of another kind.
  mutating func salvageByTemplates() -> Bool {
    guard let index = matchStart(), case let match = matches[index], match.outcome == .fits || match.outcome == .unsure
    else { return false }
    (record.kind, record.match) = (.templated, index)
    if envelope.has(.body) { record.timestamp = wrapperTime }
    readPlaceholders(of: match.template)
    if match.outcome == .fits, isLeftOut(match) { record.condition = .skipped }
    return true
  }

  /// Whether a broken object got as far as a template's constant or a declared action.
  mutating func startsLikeTemplate() -> Bool { matchStart().map { matches[$0].isEvident } ?? false }

  /// Takes the record as this template's, which it is known to fit.
  @inline(__always) mutating func settleTemplate(as id: TemplateID) {
    guard id != record.template else { return }
    let isAlike = tables.envelopes.templates[id].twin == tables.envelopes.templates[record.template].twin
    record.template = id
    if !isAlike, record.condition == .whole { readAgain() }
  }

  /// Checks the data as the payload that the conversation calls for, unless that was the guess.
  @inline(__always) mutating func settlePayload(as payload: PayloadID) {
    guard record.data.payload != payload, record.condition == .whole else { return }
    withdrawData()
    values.start(on: record.text, &trees)
    // The text has been parsed once, so this can't fail.
    try? checkData(as: payload)
  }

  @inline(__always) private mutating func isAtFlatTree() -> Bool {
    tables.layouts.count > 0 && trees.tags.root(at: values.scanner, isDeclared: true, in: tables) != nil
  }

  private mutating func rewind(to start: Int, since before: ValueChecker.Checkpoint) {
    values.rollBack(to: before, &trees)
    values.start(on: values.scanner.bytes, at: start, &trees)
    envelope.keep(only: [])
    record.body = Int32(truncatingIfNeeded: start)
  }

  @inline(__always) private mutating func checkBare() throws(SyntaxError) -> Attempt {
    try outline.read(isGuessing: !values.notes.isTracing, &values, &trees)
    let index = matches.index(for: outline, from: Sides(record.from), isWrapped: false)
    let outcome = matches[index].outcome
    guard outcome == .fits || outcome == .misfit else { return outcome == .wrapper ? .misjudged : .declined }
    try checkOutlined(as: index)
    return .done
  }

  /// - Parameter isPlain: Whether to give up at a key that no wrapper has, which a template might.
  private mutating func checkWrapped(isPlain: Bool) throws(SyntaxError) -> Attempt {
    var hasOtherKeys = false
    var cursor = try values.keys.enterObject(tables.envelopes.wrapperKeys, &values.scanner)
    while try values.keys.next(&cursor, &values.scanner) {
      guard cursor.member != .none else {
        if isPlain { return .misjudged }
        hasOtherKeys = true
        try values.scanner.skipValue()
        continue
      }
      let key = tables.builtIn.envelopeKeys[at: cursor.link.number]
      guard !envelope.has(key) else {
        try values.skipRepeat(at: cursor.start)
        continue
      }
      if key != .body, fillSlotWithPlainString(key, at: cursor.start) { continue }
      let kind = try startSlot(key, at: cursor.start)
      envelope.present.formUnion(EnvelopeKeys(key))
      switch (kind, key) {
      case (.object, .body) where !isAtFlatTree():
        try outline.read(isGuessing: !values.notes.isTracing, &values, &trees)
      case (_, .body): return isPlain ? .misjudged : .declined
      case (.string, _): envelope[key].hasEscapes = try values.scanner.readString().hasEscapes
      case (.number, _): envelope[key].number = try values.scanner.readLikelyTimestamp()
      default: try values.scanner.skipValue()
      }
      envelope[key].end = Int32(truncatingIfNeeded: values.scanner.offset)
    }
    guard envelope.has(.body) else { return .misjudged }
    expectsWrapper = !hasOtherKeys && !tables.envelopes.mayLookLikeWrapper
    readWrapper()
    let index = matches.index(for: outline, from: Sides(record.from), isWrapped: true)
    guard matches[index].outcome != .otherKind else { return .declined }
    (record.body, record.timestamp) = (envelope[.body].start, wrapperTime)
    try checkOutlined(as: index)
    if record.condition != .skipped { try checkWrapper() }
    return .done
  }

  /// The scanner is at the record's end.
  private mutating func checkOutlined(as index: Int32) throws(SyntaxError) {
    let match = matches[index]
    record.text = record.text.part(from: 0, to: values.scanner.offset)
    (record.match, record.data) = (index, outline.data)
    guard match.outcome == .fits else {
      forgetData()
      values.notes.show(Int(record.body))
      return report(.noTemplate, at: Int(record.body), detail: Link(match.template))
    }
    record.kind = .templated
    readPlaceholders(of: match.template)
    guard !isLeftOut(match) else {
      forgetData()
      record.condition = .skipped
      return
    }

    let template = tables.envelopes.templates[match.template]
    let call = match.call == .none ? nil : tables.envelopes.calls[match.call]
    var payload = call?.payload ?? .none
    if template.kind == .success, record.dropped == nil, record.data.faultCount == 0 {
      // A guess stands only if it found no fault, so that no report depends on where a chunk starts.
      payload = record.data.payload
    }
    let offset = outline[template.data]?.start ?? .none
    if record.data.payload != payload || payload != .none && record.data.offset != offset {
      forgetData()
      if call == nil { payload = .none }
    }
    (record.data.offset, record.data.owner) = (offset, record.body)
    if record.data.payload != payload { try checkData(as: payload) }
    if !match.isSound || values.notes.isTracing { try checkEnvelope(of: template) }

    guard let call else { return reportUnknownAction(of: template) }
    if !call.senders.overlaps(match.senders) {
      values.notes.report(.name(.wrongDirection), at: Int(record.nameOffset), subject: Link(call.member))
    }
    values.notes.use(tables.members[call.member], at: Int(record.nameOffset))
    record.request = call.request
    if call.request != .none, let id = record.id {
      outline.expect(tables.requests[call.request].result(from: call.senders.opposite), for: id)
    }
  }

  @inline(__always) private mutating func readPlaceholders(of id: TemplateID) {
    let template = tables.envelopes.templates[id]
    (record.template, record.nameOffset, record.errorCode) = (id, .none, outline[template.code]?.start ?? .none)
    if template.kind != .event, let slot = outline[template.id] {
      (record.id, record.idOffset, record.hasNumericID) = (
        outline.text(of: slot, values), slot.start, slot.kind == .number
      )
    }
    if let slot = outline[template.action], slot.kind == .string, let name = outline.text(of: slot, values) {
      (record.name, record.nameOffset) = (name, slot.start)
    }
    if let slot = outline[template.time], slot.kind == .number {
      var scanner = Scanner(values.scanner.bytes, offset: Int(slot.start))
      (record.timestamp, record.hasOwnTime) = ((try? scanner.readLikelyTimestamp()) ?? .nan, true)
    }
  }

  /// Whether `--only` leaves out a request or an event. For the other kinds, the conversation tells.
  @inline(__always) private func isLeftOut(_ match: Match) -> Bool {
    guard tables.skipsUndeclared, case let template = tables.envelopes.templates[match.template],
      template.kind == .request || template.kind == .event
    else { return false }
    return !template.isChecked || match.call == .none && record.nameOffset != .none
  }

  @inline(__always) private mutating func reportUnknownAction(of template: TemplateRow) {
    guard template.kind == .request || template.kind == .event, record.nameOffset != .none else { return }
    values.notes.report(
      .unknownAction, at: Int(record.nameOffset), template.actionNames, detail: Link(hashOf: record.name))
  }

  @inline(never) private mutating func checkEnvelope(of template: TemplateRow) throws(SyntaxError) {
    values.scanner = Scanner(values.scanner.bytes, offset: Int(record.body))
    try values.check(part: template.root, &trees)
  }

  /// Checks the record's data, appending to the buffers.
  private mutating func checkData(as id: PayloadID) throws(SyntaxError) {
    record.data = Record.Data(offset: record.data.offset, owner: record.data.owner, payload: id)
    guard id != .none else { return }
    let (payload, offset, text) = (tables.envelopes.payloads[id], Int(record.data.offset), values.scanner.bytes)
    let isNull = offset >= 0 && (text.has("null", at: offset) || payload.isText && text.has(#""null""#, at: offset))
    guard offset >= 0, !isNull || payload.keepsNull && (!payload.isText || text[offset] == .quote) else {
      return reportAbsentData(needing: payload.needs)
    }
    if tables.envelopes.templates[record.template].mayBeRedacted, text.has(#""$redacted""#, at: offset) {
      return values.notes.show(offset)
    }
    values.scanner = Scanner(text, offset: offset)
    try values.check(&record.data, as: payload.shape, &trees)
  }

  @inline(never) private mutating func readAgain() {
    values.start(on: record.text, at: Int(record.body), &trees)
    outline.readStart(&values, &trees)
    let body = record.body..<Int32(values.scanner.offset)
    for index in record.faults where body.contains(values.notes.faults[index].offset) {
      values.notes.faults[index].count = 0
    }
    for index in record.marks { values.notes.marks[index] = .withdrawn }
    let template = tables.envelopes.templates[record.template]
    record.data = Record.Data(offset: outline[template.data]?.start ?? .none, owner: record.body)
    readPlaceholders(of: record.template)
    try? checkEnvelope(of: template)
  }

  /// The index of the match for a broken object, or for the body that it wraps. It leaves that outlined.
  private mutating func matchStart() -> Int32? {
    guard !tables.envelopes.isEmpty, !envelope.isFlatTree, record.encoding != .marker,
      record.encoding != .markerInString
    else { return nil }
    let senders = Sides(sender)
    func match(at offset: Int, isWrapped: Bool) -> Int32? {
      let text = values.scanner.bytes
      defer { values.scanner = Scanner(text) }
      // The scanner may have more than the record, or less.
      values.scanner = Scanner(text.part(from: 0, to: min(text.count, record.text.count)), offset: offset)
      guard values.scanner.skipWhitespace() == .openBrace else { return nil }
      outline.readStart(&values, &trees)
      return matches.index(for: outline, from: senders, isWrapped: isWrapped)
    }
    guard let bare = match(at: 0, isWrapped: false) else { return nil }
    guard matches[bare].outcome == .wrapper, envelope.has(.body, .object),
      envelope.offset(of: .body) < record.text.count
    else { return bare }
    return match(at: envelope.offset(of: .body), isWrapped: true)
  }
}
