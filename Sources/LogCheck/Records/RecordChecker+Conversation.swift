/// All that the ordered half of a validation may do with a record that has been checked.
extension RecordChecker {
  /// Takes up a record of the latest chunk, until `finish()`.
  @inline(__always) mutating func resume(_ record: Record) {
    self.record = record
    resumption = values.notes.checkpoint
    values.notes.scopeStart = resumption.faults
  }

  @inline(__always) mutating func finish() { values.notes.rollBack(to: resumption) }

  /// Checks the data against the shape that the conversation calls for, unless that was the guess.
  @inline(__always) mutating func settleData(as shape: ShapeID) {
    guard record.data.shape != shape, record.condition == .whole else { return }
    withdrawData()
    values.start(on: record.text, &trees)
    // The text has been parsed once, so this can't fail.
    try? checkData(as: shape)
  }

  /// Takes back what was noted of the data, which other records' notes may follow by now.
  @inline(__always) mutating func withdrawData() {
    for index in record.data.faults { values.notes.faults[index].count = 0 }
    for index in record.data.marks { values.notes.marks[index] = .withdrawn }
  }

  /// Reports a fault of the conversation, unless the record is broken and has had its error.
  mutating func report(_ kind: ConversationFault, at offset: Int32, _ subject: Link = .none, detail: Link = .none) {
    guard record.condition != .broken else { return }
    values.notes.report(.conversation(kind), at: Int(offset), subject: subject, detail: detail)
  }

  /// Notes what a bridge message's name has turned out to stand for.
  mutating func useName(as member: MemberID) {
    if record.condition == .whole { values.notes.use(tables.members[member], at: Int(record.nameOffset)) }
  }

  mutating func checkErrorCode(in errors: ListID) {
    var scanner = Scanner(record.text, offset: Int(record.errorCode))
    guard record.errorCode != .none, let text = try? scanner.readString() else { return }
    let code = values.utf8(of: text)
    let member = tables.member(code, in: errors)
    guard member == .none else { return values.notes.use(tables.members[member], at: text.offset) }
    report(.unknownErrorCode, at: record.errorCode, Link(errors), detail: Link(hashOf: code))
  }

  /// Leaves the record out, as another's.
  mutating func skip() { record.condition = .skipped }

  /// Whether the record is a command that no component has.
  var hasUnknownCommand: Bool {
    record.data.faults.contains {
      values.notes.faults[$0].kind == .value(.unknownValue)
        && values.notes.faults[$0].subject.shape == tables.builtIn.anyCommand
    }
  }

  /// Says that the page dropped the record's message, unless a fault shows why.
  mutating func reportDrop() {
    var hasFault = false
    forEachFault { hasFault = hasFault || $0.count > 0 && $0.kind.code.severity == .error }
    guard !hasFault, record.condition == .whole, let reason = record.dropped else { return }
    report(.droppedMessage, at: Int(record.body), detail: Link(hashOf: reason))
  }

  /// Its own, and those that the conversation has added.
  @inline(__always) mutating func forEachFault(_ body: (Fault) -> Void) {
    for index in record.faults { body(values.notes.faults[index]) }
    for index in resumption.faults..<values.notes.faults.count { body(values.notes.faults[index]) }
  }

  @inline(__always) mutating func forEachUse(_ body: (UseID) -> Void) {
    for index in record.marks { if case .used(let use) = values.notes.marks[index] { body(use) } }
    for index in resumption.marks..<values.notes.marks.count {
      if case .used(let use) = values.notes.marks[index] { body(use) }
    }
  }
}
