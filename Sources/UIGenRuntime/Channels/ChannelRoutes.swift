extension _UIGen1 {
  /// The requests and events of one channel, each with the call of its handler.
  @MainActor
  public struct ChannelRoutes {
    struct Request {
      var capability: String
      var timeout: Double
      var completion: String?
      /// Reads the data, and makes the call that is ready to be started.
      var open: (_ json: String, RequestContext) throws -> PendingRequest
    }

    /// Reads the data, and gives the call to make with it.
    typealias WebEvent = (_ json: String) throws -> @MainActor () throws -> Void

    private(set) var channel: ChannelDescription
    private(set) var requests: [ExactString: Request] = [:]
    private(set) var webEvents: [ExactString: WebEvent] = [:]
    private(set) var secrets: Secrets
    private var redactions: [ExactString: (kind: ChannelEnvelope.Kind, redaction: Redaction)] = [:]

    public init(_ name: String, handler: String, global: String) {
      self.init(name, handler: handler, global: global, secretKeys: [])
    }

    public init(_ name: String, handler: String, global: String, secretKeys: [String]) {
      secrets = Secrets(keys: secretKeys)
      channel = ChannelDescription(name: name, handlerName: handler, globalName: global)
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
      redactions[ExactString(action)] = (.request, data.redaction)
      requests[ExactString(action)] = Request(capability: capability, timeout: timeout, completion: completion) {
        let request = try data.decode($0)
        let call = Call(_context: $1, result: result)
        call.work = { await call.run { try await handle(request, call) } }
        return call
      }
      secrets.add(data.redaction)
      secrets.add(result.redaction)
    }

    public mutating func onEvent<Data>(
      _ action: String, _ data: Payload<Data>, _ handle: @escaping @MainActor (Data) throws -> Void
    ) {
      declareEvent(action, data)
      webEvents[ExactString(action)] = { json in
        let event = try data.decode(json)
        return { try handle(event) }
      }
    }

    /// Makes an event known that only the app sends.
    public mutating func declareEvent<Data>(_ action: String, _ data: Payload<Data>) {
      channel.eventActions.append(action)
      redactions[ExactString(action)] = (.event, data.redaction)
      secrets.add(data.redaction)
    }

    /// Lets go of every closure that holds the handler, which may itself hold the host.
    mutating func releaseHandler() {
      requests = [:]
      webEvents = [:]
    }

    func declares(_ action: String?) -> Bool { action.map { redactions[ExactString($0)] != nil } ?? false }

    func declaresEvent(_ action: String) -> Bool {
      redaction(of: action, as: .event) != nil || channel.requestAction(completedBy: action) != nil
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

    private func redaction(of action: String, as kind: ChannelEnvelope.Kind?) -> Redaction? {
      redactions[ExactString(action)].flatMap { $0.kind == kind ? $0.redaction : nil }
    }
  }
}
