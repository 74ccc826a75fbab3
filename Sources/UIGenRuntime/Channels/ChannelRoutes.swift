extension _UIGen1 {
  /// The requests and events of one channel, each with the call of its handler.
  @MainActor
  public struct ChannelRoutes {
    struct Request {
      var capability: String
      var timeout: Double
      var completion: String?
      /// Those of its error codes that are spelt like built-in ones, and stay words where those are numbers.
      var declaredWords: [String] = []
      /// Reads the data, and makes the call that is ready to be started.
      var open: (IncomingData, RequestContext) throws -> PendingRequest
    }

    /// Reads the data, and gives the call to make with it.
    typealias WebEvent = (IncomingData) throws -> @MainActor () throws -> Void
    /// Each code on the wire, with the error to make of it and a message.
    public typealias Errors = KeyValuePairs<WireValue, (String) -> any Error>

    private(set) var channel: ChannelDescription
    private(set) var requests: [ExactString: Request] = [:]
    private(set) var webEvents: [ExactString: WebEvent] = [:]
    private(set) var secrets: Secrets
    private(set) var errorsOfAppRequests: [ExactString: Errors] = [:]
    private var redactions: [ChannelEnvelope.Kind: [ExactString: Redaction]] = [:]

    public init(_ name: String, handler: String, global: String) {
      self.init(name, handler: handler, global: global, secretKeys: [])
    }

    public init(_ name: String, handler: String, global: String, secretKeys: [String]) {
      secrets = Secrets(keys: secretKeys)
      channel = ChannelDescription(name, route: .init(post: handler, receive: .function([global, "receive"])))
    }

    /// - Parameters:
    ///   - name: The channel's.
    ///   - route: Nil if its `transport` has none for iOS.
    ///   - secretKeys: Nil if it has no secrets. One that is a whole payload stands under no key.
    public init(_ name: String, route: ChannelDescription.Route?, secretKeys: [String]? = nil) {
      secrets = Secrets(exist: secretKeys != nil, keys: Set(secretKeys ?? []))
      channel = ChannelDescription(name, route: route)
    }

    public mutating func onRequest<Data, Success, Call: ChannelCall<Success>>(
      _ action: String, _ data: Payload<Data>, result: Payload<Success>, call: Call.Type, capability: String? = nil,
      timeout: Double, completion: String? = nil,
      _ handle: @escaping @MainActor (Data, Call) async throws -> Success
    ) {
      let capability = capability ?? action
      channel.requestActions.append(action)
      channel.capabilities.insert(capability)
      if let completion {
        channel.requestActionsByCompletion[completion] = action
        channel.eventActions.append(completion)
      }
      redactions[.request, default: [:]][ExactString(action)] = data.redaction
      requests[ExactString(action)] = Request(capability: capability, timeout: timeout, completion: completion) {
        let request = try data.decode($0)
        let call = Call(_context: $1, result: result)
        call.work = { await call.run { try await handle(request, call) } }
        return call
      }
      secrets.add(data.redaction)
      secrets.add(result.redaction)
    }

    /// Has a request's own codes go out as words, though they are spelt like built-in ones that are numbers.
    public mutating func keepWords(_ codes: [String], of action: String) {
      requests[ExactString(action)]?.declaredWords = codes
    }

    /// Makes a request known that the app sends.
    public mutating func declareRequest<Data, Success>(
      _ action: String, _ data: Payload<Data>, result: Payload<Success>, errors: Errors = [:]
    ) {
      channel.requestActions.append(action)
      redactions[.request, default: [:]][ExactString(action)] = data.redaction
      errorsOfAppRequests[ExactString(action)] = errors
      secrets.add(data.redaction)
      secrets.add(result.redaction)
    }

    public mutating func onEvent<Data>(
      _ action: String, _ data: Payload<Data>, _ handle: @escaping @MainActor (Data) throws -> Void
    ) {
      declareEvent(action, data)
      webEvents[ExactString(action)] = {
        let event = try data.decode($0)
        return { try handle(event) }
      }
    }

    /// Makes an event known that only the app sends.
    public mutating func declareEvent<Data>(_ action: String, _ data: Payload<Data>) {
      channel.eventActions.append(action)
      redactions[.event, default: [:]][ExactString(action)] = data.redaction
      secrets.add(data.redaction)
    }

    /// Lets go of every closure that holds the handler, which may itself hold the host.
    mutating func releaseHandler() {
      requests = [:]
      webEvents = [:]
    }

    func declares(_ action: String?) -> Bool {
      action.map { action in redactions.values.contains { $0[ExactString(action)] != nil } } ?? false
    }

    func declares(_ action: String, as kind: ChannelEnvelope.Kind) -> Bool {
      redaction(of: action, as: kind) != nil || kind == .event && channel.requestAction(completedBy: action) != nil
    }

    /// Hides the secrets in a message from the page, however malformed.
    ///
    /// - Parameter others: Those of the channels that share the page. A message that none declares may be meant for any.
    func redact(_ message: WireValue, besides others: [Secrets]) -> WireValue {
      let kind = message["type"]?.stringValue.flatMap(ChannelEnvelope.Kind.init(rawValue:))
      let known = message["payload"]?["action"]?.stringValue.flatMap { redaction(of: $0, as: kind) }
      guard let secrets = ([secrets] + (known == nil ? others : [])).first(where: \.exist) else { return message }
      let outline = message.showing(["version", "correlationId", "type", "timestamp"])
      guard var envelope = outline.objectValue, let original = message["payload"],
        var payload = original.showing(["action", "status"]).objectValue
      else { return outline }
      payload["data"] = original["data"].map { (known ?? Redaction()).apply(to: $0, among: secrets) }
      payload["options"] = original["options"]?.showing(["timeout", "fallbackAllowed"])
      payload["error"] = original["error"]?.showing(["code", "recoverable"])
      envelope["payload"] = .object(payload)
      return .object(envelope)
    }

    func redaction(of action: String, as kind: ChannelEnvelope.Kind?) -> Redaction? {
      kind.flatMap { redactions[$0]?[ExactString(action)] }
    }
  }
}
