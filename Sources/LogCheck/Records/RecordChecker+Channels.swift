import UIGenSchemaModel

/// What the schema says of a channel message's action, in the role that the message has.
struct ChannelAction {
  /// It declares the message's data.
  var member = MemberID.none
  var sender: Side?
  var isDeclared = false
  /// Whether `type` is one of its three words.
  var hasSoundType = false
}

extension RecordChecker {
  /// Fills in the record from the envelope, and returns the likeliest shape of its data.
  mutating func readChannelEnvelope() -> ShapeID {
    let member = readChannelAction().member
    return dataShape(declaredBy: member)
  }

  @inline(__always) private mutating func dataShape(declaredBy member: MemberID) -> ShapeID {
    if record.isCompletion, let status = record.status, status != .success {
      return tables.requests[record.request].failedCompletion
    }
    return member == .none ? .none : tables.members[member].shape
  }

  /// Reads the envelope once, unless more keys have come since.
  @inline(__always) private mutating func readChannelAction() -> ChannelAction {
    if let (keys, action) = envelope.channelAction, keys == envelope.present { return action }
    return readChannelActionAnew()
  }

  @inline(never) private mutating func readChannelActionAnew() -> ChannelAction {
    (record.id, record.idOffset) = (identifier(.correlationId), envelope[.correlationId].start)
    record.nameOffset = envelope.has(.action) ? envelope[.action].start : record.body
    record.status = word(.status, of: tables.builtIn.statuses)
    record.timestamp = envelope.has(.timestamp, .number) ? envelope[.timestamp].number : .nan
    let index = string(.action).map { tables.link($0, in: tables.builtIn.actionNames).action } ?? .none
    let action = index == .none ? ActionRow() : tables.actions[index]
    // Without a sound `type`, the rest still shows what the message is, and so one fault gives one error.
    let role = word(.type, of: tables.builtIn.roles)
    record.role = role ?? (action.request == .none ? .event : envelope.hasValue(.status) ? .response : .request)
    // Patterns are matched in place, while `==` on another module's enum is a call.
    let isEvent = if case .event = record.role { true } else { false }
    record.isCompletion = isEvent && action.completes != .none
    record.request = isEvent ? action.completes : action.request

    var result = ChannelAction(sender: record.role.sender ?? .native, hasSoundType: role != nil)
    if record.request != .none {
      (result.member, result.isDeclared) = (member(in: tables.requests[record.request]), true)
    } else if isEvent {
      (result.member, result.sender, result.isDeclared) = (action.event, action.eventSender, action.event != .none)
    }
    envelope.channelAction = (envelope.present, result)
    return result
  }

  private mutating func member(in request: RequestRow) -> MemberID {
    switch (record.role, record.status) {
    case (.request, _): request.request
    case (.event, _): request.completion
    case (.response, .success): request.success
    case (.response, .acknowledged): request.acknowledgement
    case (.response, .error): request.failure
    case (.response, _): .none
    }
  }

  mutating func checkChannelMessage() throws(SyntaxError) {
    let body = Int(record.body)
    let payload = envelope.has(.payload) ? envelope.offset(of: .payload) : body
    let action = readChannelAction()
    let member = action.member
    let shape = dataShape(declaredBy: member)
    try checkData(.payloadData, in: payload, as: shape)
    allow(only: .channel)
    try checkValue(.version, in: body, unless: envelope.has(.version, .string))
    try checkValue(.correlationId, in: body, unless: envelope.has(.correlationId, .string))
    try checkValue(.type, in: body, unless: action.hasSoundType)
    try checkValue(.timestamp, in: body, unless: record.timestamp.isFinite)
    try checkValue(.payload, in: body, unless: envelope.has(.payload, .object))
    if envelope.has(.payload, .object) { try checkPayload(at: payload) }

    if !action.isDeclared, let name = string(.action) {
      values.notes.report(
        .unknownAction, at: Int(record.nameOffset), tables.builtIn.actionNames, detail: Link(hashOf: name))
    }
    if let sender = record.from, let expectedSender = action.sender, sender != expectedSender {
      values.notes.report(
        .name(.wrongDirection), at: envelope.has(.type) ? envelope.offset(of: .type) : body, subject: Link(member),
        detail: Link(hashOf: string(.type) ?? .empty))
    }
    if member != .none { values.notes.use(tables.members[member], at: Int(record.nameOffset)) }
    if record.isCompletion { readCompletedID() }
  }

  private mutating func checkPayload(at payload: Int) throws(SyntaxError) {
    try checkValue(.action, in: payload, unless: envelope.has(.action, .string))
    if envelope.hasValue(.status) {
      try checkValue(.status, in: payload, unless: record.status != nil)
    } else if case .response = record.role {
      reportMissing(.status, in: payload)
    }
    if envelope.hasValue(.error) {
      try checkValue(.error, in: payload)
      record.errorCode = scanner(at: .error).string(under: "code").map { Int32($0.offset) } ?? .none
    } else if case .error = record.status {
      reportMissing(.error, in: payload)
    }
    if envelope.hasValue(.options) {
      try checkValue(.options, in: payload)
      record.timeout = scanner(at: .options).number(under: "timeout") ?? .nan
    }
  }

  /// A completion event has an id of its own; that of its request is in its data.
  mutating func readCompletedID() {
    let id = envelope.has(.payloadData) ? scanner(at: .payloadData).string(under: "correlationId") : nil
    (record.id, record.idOffset) = (id.map { values.lastingUTF8(of: $0) }, Int32(id?.offset ?? 0))
  }
}
