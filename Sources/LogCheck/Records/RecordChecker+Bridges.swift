extension RecordChecker {
  /// Fills in the record from the envelope, and returns the likeliest shape of its data.
  mutating func readBridgeEnvelope() -> ShapeID {
    envelope.channelAction = nil
    (record.id, record.idOffset) = (identifier(.id), envelope[.id].start)
    record.bridge = string(.component).map { tables.link($0, in: tables.builtIn.bridgeNames).bridge } ?? .none
    (record.event, record.direction) = (.none, .send)
    guard record.bridge != .none, let name = string(.event) else { return .none }
    (record.name, record.nameOffset) = (name, envelope[.event].start)

    let bridge = tables.bridges[record.bridge]
    record.event = tables.link(name, in: bridge.events).event
    let reply = tables.member(name, in: bridge.replies)
    if let sender {
      record.direction = sender == .web ? .send : .reply
    } else if reply == .none || record.event == .none {
      record.direction = reply == .none ? .send : .reply
    } else {
      record.direction = dataHasMetadata() ? .send : .likelyReply
    }

    let member =
      record.direction != .send ? reply : record.event == .none ? .none : tables.bridgeEvents[record.event].name
    return member == .none ? .none : tables.members[member].shape
  }

  mutating func checkBridgeMessage() throws(SyntaxError) {
    let body = Int(record.body)
    try checkData(.data, in: body, as: readBridgeEnvelope())
    allow(only: .bridge)
    if envelope.has(.body) { record.timestamp = wrapperTime }
    try checkValue(.id, in: body, unless: envelope.has(.id, .string))
    try checkValue(.component, in: body, unless: envelope.has(.component, .string))
    try checkValue(.event, in: body, unless: envelope.has(.event, .string))

    if record.bridge == .none, let name = string(.component) {
      values.notes.report(
        .unknownBridge, at: envelope.offset(of: .component), tables.builtIn.bridgeNames, detail: Link(hashOf: name))
    } else if record.bridge == .none || !envelope.has(.event, .string) {
      // A send without an event still takes its id, so that its replies get no error.
      if record.from == .native { record.kind = .other }
    } else if record.event == .none, record.direction == .send {
      values.notes.report(
        .unknownEvent, at: Int(record.nameOffset), tables.bridges[record.bridge].events,
        detail: Link(hashOf: record.name))
    }
  }

  private mutating func dataHasMetadata() -> Bool {
    if let known = envelope.hasMetadata { return known }
    guard envelope.has(.data) else { return false }
    var data = scanner(at: .data)
    let found = (try? data.find(Bytes("metadata")) && data.peek() != .null) == true
    envelope.hasMetadata = found
    return found
  }
}
