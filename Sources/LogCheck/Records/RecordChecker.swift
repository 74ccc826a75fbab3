import UIGenSchemaModel

/// Checks one record at a time: finds its kind and its envelope's keys, and has its values and its tree checked.
struct RecordChecker: ~Copyable {
  let tables: Tables
  private let likeness: ((Bytes) -> LogRecord.Likeness)?
  var record = Record()
  var values: ValueChecker
  var trees: TreeChecker
  var envelope = Envelope()
  var nodeIndex = NodeIndex()
  var outline: Outline
  var matches = Matches()
  /// Whether the last record stood in a wrapper that no template could take.
  var expectsWrapper = false
  /// Where the notes stood when the conversation took the record up.
  var resumption = Notes.Checkpoint()

  init(_ compiled: CompiledSchema, isTracing: Bool = false) {
    tables = compiled.tables
    likeness = compiled.likeness
    values = ValueChecker(compiled, isTracing: isTracing)
    trees = TreeChecker(compiled.tables)
    outline = Outline(compiled)
  }

  /// Forgets every record, and frees the arena.
  mutating func reset() {
    values.rollBack(to: ValueChecker.Checkpoint(), &trees)
    values.notes.secrets.truncate(to: 0)
    nodeIndex.reset()
    matches.trim()
    values.arena.reset()
  }

  @inline(__always) mutating func begin(_ text: Bytes, at start: Int) {
    let (faults, marks) = (values.notes.faults.count, values.notes.marks.count)
    record = Record(text: text, start: Int32(truncatingIfNeeded: start))
    (record.faults, record.marks) = (faults..<faults, marks..<marks)
  }

  /// The record, with all that has been noted since it began.
  @inline(__always) mutating func end() -> Record {
    record.faults = record.faults.lowerBound..<values.notes.faults.count
    record.marks = record.marks.lowerBound..<values.notes.marks.count
    return record
  }

  /// Drops all that has been noted since the record began.
  mutating func discardNotes() {
    values.notes.faults.truncate(to: record.faults.lowerBound)
    values.notes.marks.truncate(to: record.marks.lowerBound)
  }

  mutating func report(_ kind: ReadingFault, at offset: Int, detail: Link = .none) {
    values.notes.report(kind, at: offset, detail: detail)
  }

  /// Gives up a record that can't be read, with one fault in the place of all its others.
  mutating func abandon(_ kind: ReadingFault, at offset: Int, because error: SyntaxError? = nil) {
    discardNotes()
    record.knownNodes = 0..<0
    let isCutShort = kind == .truncated || kind == .privateRecord
    record.condition = isCutShort ? .truncated : .broken
    salvage()
    values.notes.scopeStart = values.notes.faults.count
    if !isCutShort { record.condition = .broken }
    guard record.condition != .skipped else { return }
    let reason = kind == .invalidJSON ? error.map { Link(number: Int32($0.reason.rawValue)) } : nil
    report(kind, at: offset, detail: reason ?? .none)
  }

  /// Checks the record that `record.text` starts with, cuts the text to it, and leaves the result in `record`.
  ///
  /// - Returns: The string that holds the body, if it is one. The record is then only its wrapper.
  mutating func check() throws(SyntaxError) -> Text? {
    trees.rollBack(to: TreeChecker.Checkpoint())
    values.start(on: record.text, &trees)
    envelope.keep(only: [])
    envelope.hasStrayKeys = false
    let before = values.checkpoint(trees)

    var kind = try values.scanner.peek()
    record.body = Int32(truncatingIfNeeded: values.scanner.offset)
    if tables.builtIn.document != .none {
      try checkDocument()
      return nil
    }
    if !tables.envelopes.isEmpty, kind == .object, checkByTemplates(since: before) { return nil }
    if kind == .object {
      try surveyOrCheckFlatTree(tables.builtIn.recordKeys, since: before)
    } else {
      try values.scanner.skipValue()
    }
    record.text = record.text.part(from: 0, to: values.scanner.offset)
    if envelope.has(.body) {
      kind = envelope[.body].kind
      readWrapper()
    }

    var string: Text?
    if kind == .object {
      try checkBody(since: before)
    } else if kind == .string {
      values.scanner = Scanner(record.text, offset: Int(record.body))
      string = try values.scanner.readString()
    } else if envelope.has(.body), let place = undeclaredFlatRoot(at: 0) {
      // What looked like a wrapper is a node with a `body`.
      envelope.keep(only: [])
      (record.body, record.kind) = (0, .tree)
      try checkTree(since: before, asFlatAt: place)
    } else {
      values.notes.report(.unknownRecord, at: Int(record.body))
    }
    if envelope.has(.body), record.condition != .skipped { try checkWrapper() }
    return string
  }

  @inline(never) private mutating func checkDocument() throws(SyntaxError) {
    record.kind = .document
    try values.check(tables.builtIn.document, &trees)
    record.text = record.text.part(from: 0, to: values.scanner.offset)
  }

  /// After a syntax error, reads what the conversation needs from as much of the envelope as there was.
  private mutating func salvage() {
    if envelope.has(.body) { readWrapper() }
    record.data = Record.Data()
    if salvageByTemplates() { return }
    record.kind = kindOfBody()
    switch record.kind {
    case .channel:
      _ = readChannelEnvelope()
      if record.isCompletion { readCompletedID() }
    case .bridge: _ = readBridgeEnvelope()
    case .other where envelope.has(.attributes) || envelope.has(.children): record.kind = .tree
    // Its tag may have come after the error.
    case .other where envelope.hasStrayKeys && tables.layouts.count > 0: record.kind = .tree
    case .other, .tree, .outbound, .inbound, .document, .templated: break
    }
    if isLeftOut() { (record.kind, record.condition) = (.other, .skipped) }
    if record.kind == .bridge, string(.event) == nil { record.kind = .other }
  }

  private mutating func kindOfBody() -> Record.Kind {
    for index in 0..<tables.builtIn.markers.count {
      let (keys, kind) = tables.builtIn.markers[at: index]
      if envelope.present.isSuperset(of: keys) { return kind }
    }
    return envelope.isCheckedTree ? .tree : .other
  }

  /// Whether `--only` leaves the record out, as far as its envelope tells.
  private mutating func isLeftOut() -> Bool {
    guard tables.skipsUndeclared else { return false }
    switch record.kind {
    case .channel:
      return !tables.checksChannels
        || string(.action).map { tables.member($0, in: tables.builtIn.actionNames) } == .some(.none)
    case .bridge: return string(.component).map { tables.member($0, in: tables.builtIn.bridgeNames) } == .some(.none)
    case .tree, .outbound, .inbound: return !tables.checksNodes
    case .other, .document, .templated: return false
    }
  }

  private mutating func checkBody(since before: ValueChecker.Checkpoint) throws(SyntaxError) {
    record.kind = kindOfBody()
    let flatPlace = tables.layouts.count > 0 && mayBeUndeclaredFlatTree ? undeclaredFlatRoot(at: Int(record.body)) : nil
    if flatPlace != nil { record.kind = .tree }
    if isLeftOut() {
      forgetBody(since: before)
      (record.kind, record.condition) = (.other, .skipped)
      return
    }
    switch record.kind {
    case .channel: try checkChannelMessage()
    case .bridge: try checkBridgeMessage()
    case .tree: try checkTree(since: before, asFlatAt: flatPlace)
    case .outbound: try checkOutbound()
    case .inbound: try checkInbound()
    case .other, .document, .templated:
      forgetBody(since: before)
      values.notes.report(.unknownRecord, at: Int(record.body))
    }
    values.notes.show(Int(record.body))
  }

  /// Whether the object just read is no record, but one that the app or its logger wrote for its own ends. It may share
  /// a key with some kind of record, as `{"level":"info","message":"started"}` does.
  @inline(__always) mutating func isForeign() -> Bool {
    guard !envelope.has(.body) else { return false }
    if record.match != .none { return matches[record.match].mayBeForeign }
    return envelope.hasStrayKeys || record.kind == .other || record.kind == .inbound || record.kind == .outbound
      ? lacksTheRestOfItsKind() : false
  }

  /// Whether the broken object just read got far enough to show that it was meant as a record.
  mutating func hasRecordKeys() -> Bool {
    envelope.has(.body) && envelope.has(.from) || envelope.has(.correlationId) || envelope.has(.attributes)
      || envelope.isFlatTree || envelope.has(.component) && envelope.has(.id) || startsLikeTemplate()
  }

  @inline(never) private mutating func lacksTheRestOfItsKind() -> Bool {
    if likeness?(record.text) == .sure { return false }
    return switch kindOfBody() {
    case .other, .document, .templated: true
    case .channel: !envelope.has(.correlationId) || !envelope.has(.payload)
    case .bridge: !envelope.has(.event) || !envelope.has(.id)
    case .tree: !envelope.has(.attributes) && !envelope.has(.styles) && !envelope.isCheckedTree
    case .outbound: record.id == nil && envelope.hasStrayKeys
    case .inbound:
      !envelope.has(.nodeId) && (envelope.hasStrayKeys || string(.message).map(Rules.isNameLike) == false)
        && (!envelope.has(.message, .string)
          || tables.member(string(.message) ?? .empty, in: tables.builtIn.commandNames) == .none)
    }
  }

  /// The sender that the wrapper names, or else the debug line.
  @inline(__always) var sender: Side? {
    envelope.has(.body) && envelope.has(.from) ? word(.from, of: tables.builtIn.sides) : record.from
  }

  /// Not a number, if it has none.
  @inline(__always) var wrapperTime: Double { envelope.has(.time, .number) ? envelope[.time].number : .nan }

  mutating func readWrapper() {
    record.from = sender
    if envelope.has(.uigenDropped) { record.dropped = string(.uigenDropped) }
    if envelope.hasValue(.session) { record.session = string(.session) ?? json(.session) }
  }

  mutating func checkWrapper() throws(SyntaxError) {
    try checkValue(.from, in: 0, unless: envelope.has(.from) && record.from != nil)
    try checkValue(.time, in: 0, unless: envelope.has(.time, .number))
    try checkValue(.session, in: 0, unless: envelope.has(.session, .string))
  }
}
