/// A request or an event from the page, in whichever envelope it came.
struct IncomingCall {
  let kind: ChannelEnvelope.Kind
  /// A string or a number.
  let id: WireValue
  let action: String
  let data: IncomingData
  let options: ChannelEnvelope.Options
  let reply: Reply?
  let origin = WebOrigin.caller

  init(
    _ kind: ChannelEnvelope.Kind, id: WireValue, action: String, data: IncomingData,
    options: ChannelEnvelope.Options? = nil, reply: Reply? = nil
  ) {
    (self.kind, self.id, self.action, self.data) = (kind, id, action, data)
    (self.options, self.reply) = (options ?? ChannelEnvelope.Options(), reply)
  }

  init(_ envelope: ChannelEnvelope, reply: Reply?) {
    self.init(
      envelope.kind, id: .string(envelope.correlationId), action: envelope.action,
      data: IncomingData(envelope.data.map(WireValue.object), at: "/payload/data"), options: envelope.options,
      reply: reply)
  }

  var correlationId: String { id.stringValue ?? id.description }
  /// Names the message in an error.
  var subject: String { "the \(kind.rawValue) \(WireError.quoting(action))" }
}

/// What the app says to a request, in whichever envelope it goes.
struct Answer {
  var status: ChannelEnvelope.Status
  var data: WireValue?
  var error: ChannelError?
  var redaction = Redaction()
  /// The action of the event that carries it, if the request has been acknowledged.
  var completion: String?
}

/// The way back that came with a message, as the promise of `postMessage` does. It is used exactly once.
@MainActor
final class Reply {
  /// Whether a request has taken it, which will finish it when it ends.
  var isHeld = false
  private var send: (@MainActor (String?) -> Void)?

  init(_ send: @escaping @MainActor (String?) -> Void) {
    self.send = send
  }

  /// Does nothing if it is finished already.
  func finish(with json: String? = nil) {
    send.take()?(json)
  }
}
