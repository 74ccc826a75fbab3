/// The app's end of a channel. Each channel has a generated subclass, such as `JourneyHost`.
///
/// It keeps its handler and its transport alive until `close()`. Keep the host for as long as the page is shown.
@MainActor
open class ChannelHost {
  /// The answer to `capability.query`. It starts with every capability of the schema as supported.
  public var capabilities: [String: ChannelCapability]
  /// Asked at each `capability.query`, since the user may change a permission at any time. Nil leaves it as set.
  public var permissionState: @MainActor (_ capability: String) -> ChannelCapability.PermissionState? = { _ in nil }
  /// The app's version, for `capability.query`. It starts as the main bundle's.
  public var hostVersion = App.version
  /// Records the traffic. It starts as the transport's own session of `Recorder.shared`.
  public var recorder: Recorder?
  /// Sees every well-formed envelope in both directions, with nothing redacted.
  public var onTraffic: (@MainActor (ChannelEnvelope, _ sender: MessageSender) -> Void)?
  /// Hears of each message that is refused, each handler that fails, and each answer that is late, repeated or lost.
  public var onError: @MainActor (MessageError) -> Void = { MessageError.hook($0) }

  private(set) var routes: _UIGen1.ChannelRoutes
  var openRequests: [WireValue: PendingRequest] = [:]
  var requestCount = 0
  private(set) var transport: (any ChannelTransport)?

  /// For generated code.
  public init(_routes routes: _UIGen1.ChannelRoutes, transport: any ChannelTransport) {
    self.routes = routes
    self.transport = transport
    capabilities = Dictionary(uniqueKeysWithValues: routes.channel.capabilities.map { ($0, ChannelCapability()) })
    recorder = Recorder.shared?.newSession(named: transport.inbox.session)
    transport.inbox.add(self)
    transport.connect(routes.channel)
  }

  /// The channel that it serves.
  public var channel: ChannelDescription { routes.channel }

  /// The requests that still lack their final answer, oldest first. Each is of its generated call type.
  public var pendingRequests: [PendingRequest] { openRequests.values.sorted { $0.context.number < $1.context.number } }

  /// Answers the pending requests `cancelled`, and lets go of the handler and the transport.
  public func close() {
    for request in pendingRequests { request.fail(with: ChannelError.cancelled("The app closed the channel.")) }
    transport?.inbox.remove(self)
    transport = nil
    routes.releaseHandler()
  }

  /// For generated code.
  public func _send<Value>(_ action: String, _ payload: _UIGen1.Payload<Value>, _ value: Value) throws {
    let event = ChannelEnvelope(event: action, data: try payload.data(of: value)?.objectValue)
    try deliver(event, redaction: payload.redaction)
  }

  func pageDidGoAway() {
    for request in pendingRequests { request.abandon(because: "its page went away") }
  }

  /// Nil unless this channel answers that way. Another on the same message handler may.
  func usable(_ reply: Reply?) -> Reply? { channel.route?.replies == true ? reply : nil }

  /// Whether the envelope has a record for an error.
  var canSendFailures: Bool { true }

  func send(_ answer: Answer, to request: IncomingCall) throws(MessageError) {
    let (id, fields) = (request.correlationId, answer.data?.objectValue)
    guard let completion = answer.completion else {
      let response = ChannelEnvelope(
        .response, correlationId: id, action: request.action, data: fields, status: answer.status, error: answer.error)
      return try deliver(response, redaction: answer.redaction, to: request.origin, through: request.reply)
    }
    let data = WireObject([("correlationId", .string(id))] + (fields?.members ?? []))
    let event = ChannelEnvelope(event: completion, data: data, error: answer.error)
    try deliver(event, redaction: answer.redaction, to: request.origin)
  }

  /// Runs `send` if the host is open, and words whatever goes wrong.
  func transmit<Transport>(_ subject: String, over transport: Transport?, _ send: (Transport) throws -> Void)
    throws(MessageError)
  {
    guard let transport else { throw MessageError(.undeliverable, "\(subject) has a closed host") }
    do {
      try send(transport)
    } catch {
      throw .undelivered(subject, error)
    }
  }

  private func deliver(
    _ envelope: ChannelEnvelope, redaction: Redaction, to origin: WebOrigin? = nil, through reply: Reply? = nil
  ) throws(MessageError) {
    try transmit(envelope.subject, over: transport) { transport in
      // First, since a transport may have the page's answer before it returns.
      recorder?.record(from: .native) { try redact(envelope, by: redaction).jsonString() }
      onTraffic?(envelope, .native)
      if let reply { return reply.finish(with: try envelope.jsonString()) }
      guard let origin else { return try transport.send(envelope, on: channel) }
      try transport.send(envelope, on: channel, to: origin)
    }
  }

  private func redact(_ envelope: ChannelEnvelope, by redaction: Redaction) -> ChannelEnvelope {
    var envelope = envelope
    // The capabilities are declared by no schema, and hold nothing of the page's.
    if envelope.action != ChannelDescription.capabilityQuery {
      envelope.data = envelope.data.flatMap {
        redaction.apply(to: .object($0), among: routes.secrets, besides: ["correlationId"]).objectValue
      }
    }
    // An error's message may repeat what was sent.
    if routes.secrets.exist { envelope.error?.message = "$redacted" }
    return envelope
  }
}
