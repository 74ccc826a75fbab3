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
  var openRequests: [ExactString: PendingRequest] = [:]
  var requestCount = 0
  private var transport: (any ChannelTransport)?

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
    try deliver(ChannelEnvelope(event: action, data: payload.fields(of: value)), redaction: payload.redaction)
  }

  private func deliver(_ envelope: ChannelEnvelope, to origin: WebOrigin? = nil, redaction: Redaction)
    throws(MessageError)
  {
    guard let transport else { throw MessageError(.undeliverable, "\(envelope.subject) has a closed host") }
    // First, since a transport may have the page's answer before it returns.
    recorder?.record(from: .native) {
      var envelope = envelope
      // The capabilities are declared by no schema, and hold nothing of the page's.
      if envelope.action != ChannelDescription.capabilityQuery {
        envelope.data = envelope.data.flatMap {
          redaction.apply(to: .object($0), among: routes.secrets, besides: ["correlationId"]).objectValue
        }
      }
      // An error's message may repeat what was sent.
      if routes.secrets.exist { envelope.error?.message = "$redacted" }
      return try envelope.jsonString()
    }
    onTraffic?(envelope, .native)
    do {
      guard let origin else { return try transport.send(envelope, on: channel) }
      try transport.send(envelope, on: channel, to: origin)
    } catch {
      throw MessageError(.undeliverable, "\(envelope.subject) couldn't be delivered", underlyingError: error)
    }
  }

  func answer(with envelope: ChannelEnvelope, to origin: WebOrigin?, redaction: Redaction = Redaction()) {
    do {
      try deliver(envelope, to: origin, redaction: redaction)
    } catch {
      onError(error)
    }
  }
}

extension _UIGen1.Payload {
  func fields(of value: Value) throws -> WireObject? {
    try encode(value).map { try WireObject(json: $0) }
  }
}
