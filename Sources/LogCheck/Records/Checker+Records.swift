import UIGenSchemaModel

extension Checker {
  /// Checks the record that `record.text` starts with, cuts the text to it, and leaves the result in `record`.
  ///
  /// - Returns: The string that holds the body, if it is one. The record is then only its wrapper.
  mutating func checkRecord() throws(SyntaxError) -> Text? {
    nodes.truncate(to: 0)
    carried.truncate(to: 0)
    start(on: record.text)
    envelope.keep(only: [])
    let before = checkpoint

    var kind = try scanner.peek()
    record.body = Int32(truncatingIfNeeded: scanner.offset)
    if kind == .object { try survey(tables.builtIn.recordKeys) } else { try scanner.skipValue() }
    record.text = record.text.part(from: 0, to: scanner.offset)
    if envelope.has(.body) {
      kind = envelope[.body].kind
      readWrapper()
    }

    var string: Text?
    if kind == .object {
      try checkBody(since: before)
    } else if kind == .string {
      scanner = Scanner(record.text, offset: Int(record.body))
      string = try scanner.readString()
    } else {
      report(.unknownRecord, at: Int(record.body))
    }
    if envelope.has(.body), record.condition != .skipped { try checkWrapper() }
    return string
  }

  /// After a syntax error, reads what the conversation needs from as much of the envelope as there was.
  mutating func salvageRecord() {
    if envelope.has(.body) { readWrapper() }
    record.data = Record.Data()
    record.kind = kindOfBody()
    switch record.kind {
    case .channel:
      _ = readChannelEnvelope()
      if record.isCompletion { readCompletedID() }
    case .bridge: _ = readBridgeEnvelope()
    case .other where envelope.has(.attributes) || envelope.has(.children): record.kind = .tree
    default: break
    }
    if isLeftOut() { (record.kind, record.condition) = (.other, .skipped) }
    if record.kind == .bridge, string(.event) == nil { record.kind = .other }
  }

  private mutating func kindOfBody() -> Record.Kind {
    if envelope.has(.correlationId) || envelope.has(.payload) { return .channel }
    if envelope.has(.component) { return .bridge }
    if envelope.has(.styles) || envelope.has(.content) { return .tree }
    if envelope.has(.message) { return envelope.has(.context) ? .outbound : .inbound }
    return envelope.has(.type) || envelope.isCheckedTree ? .tree : .other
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
    case .other: return false
    }
  }

  private mutating func checkBody(since before: Checkpoint) throws(SyntaxError) {
    record.kind = kindOfBody()
    if isLeftOut() {
      forgetBody(since: before)
      (record.kind, record.condition) = (.other, .skipped)
      return
    }
    switch record.kind {
    case .channel: try checkChannelMessage()
    case .bridge: try checkBridgeMessage()
    case .tree: try checkTree(since: before)
    case .outbound: try checkOutbound()
    case .inbound: try checkInbound()
    case .other:
      forgetBody(since: before)
      report(.unknownRecord, at: Int(record.body))
    }
    show(Int(record.body))
  }

  /// The sender that the wrapper names, or else the debug line.
  @inline(__always) var sender: Side? {
    envelope.has(.body) && envelope.has(.from) ? word(.from).map { $0 == 0 ? .web : .native } : record.from
  }

  private mutating func readWrapper() {
    record.from = sender
    if envelope.hasValue(.session) { record.session = string(.session) ?? json(.session) }
  }

  private mutating func checkWrapper() throws(SyntaxError) {
    try checkValue(.from, in: 0, unless: envelope.has(.from) && record.from != nil)
    try checkValue(.time, in: 0, unless: envelope.has(.time, .number))
    try checkValue(.session, in: 0, unless: envelope.has(.session, .string))
  }
}
