/// The app's end of a channel whose schema declares an `envelope`. Each such channel has a generated subclass, with a
/// method for each request that the app may make.
@MainActor
open class DeclaredChannelHost: ChannelHost {
  /// Sees each of the channel's records in both directions, with nothing redacted. It takes the place of `onTraffic`.
  public var onRecord: (@MainActor (WireValue, _ sender: MessageSender) -> Void)?

  let envelope: _UIGen1.Envelope
  var outgoing = OutgoingRequests()

  /// For generated code.
  public init(_routes routes: _UIGen1.ChannelRoutes, envelope: _UIGen1.Envelope, transport: any JSONChannelTransport) {
    self.envelope = envelope
    super.init(_routes: routes, transport: transport)
    recorder?.session = transport.inbox.session(of: channel.handlerName)
  }

  private var jsonTransport: (any JSONChannelTransport)? { transport as? any JSONChannelTransport }

  /// Ends the open requests of both sides, and lets go of the handler and the transport.
  override public func close() {
    for request in outgoing.all {
      let fault = "the request \(WireError.quoting(request.action)) can't be answered: the app closed the channel"
      cancel(request.id, with: MessageError(.undeliverable, fault))
    }
    super.close()
  }

  /// For generated code.
  override public func _send<Value>(_ action: String, _ payload: _UIGen1.Payload<Value>, _ value: Value) throws {
    let (template, data) = (try template(.event), try payload.data(of: value))
    let id = template.has(.id) ? transport.map { envelope.id($0.inbox.nextNumber()) } : nil
    try deliver(OutgoingRecord(template: template, id: id, action: action, data: data), redaction: payload.redaction)
  }

  /// For generated code.
  public func _ask<Value, Success>(
    _ action: String, _ payload: _UIGen1.Payload<Value>, _ value: Value, result: _UIGen1.Payload<Success>,
    timeout: Double
  ) async throws -> Success {
    try Task.checkCancellation()
    let (template, data) = (try template(.request), try payload.data(of: value))
    guard let transport = jsonTransport else {
      throw MessageError(.undeliverable, "the request \(WireError.quoting(action)) has a closed host")
    }
    let number = transport.inbox.nextNumber()
    let id = envelope.id(number)
    return try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation { caller in
        let request = OutgoingRequests.Request(
          id: id, number: number, action: action, origin: transport.pageOrigin, resultRedaction: result.redaction,
          timer: timer(for: id, timeout: timeout), succeed: { caller.resume(returning: try result.decode($0)) },
          fail: { caller.resume(throwing: $0) })
        send(request, as: OutgoingRecord(template: template, id: id, action: action, data: data), payload.redaction)
      }
    } onCancel: {
      Task { @MainActor in self.cancel(id, with: CancellationError()) }
    }
  }

  override func pageDidGoAway() {
    outgoing.pageDidGoAway()
    super.pageDidGoAway()
  }

  override var canSendFailures: Bool { envelope.appTemplate(.failure) != nil }

  override func send(_ answer: Answer, to request: IncomingCall) throws(MessageError) {
    guard let template = envelope.appTemplate(answer.error == nil ? .success : .failure) else { return }
    let declaredWords = routes.requests[ExactString(request.action)]?.declaredWords ?? []
    let record = OutgoingRecord(
      template: template, id: request.id, action: request.action, data: answer.data,
      code: answer.error.map { envelope.code(of: $0, keeping: declaredWords) }, message: answer.error?.message)
    try deliver(record, redaction: answer.redaction, to: request.origin, through: request.reply)
  }

  private func template(_ kind: Template.Kind) throws -> Template {
    guard let template = envelope.appTemplate(kind) else {
      throw MessageError(.undeliverable, "the envelope has no template '\(kind)' for the app")
    }
    return template
  }

  private func send(_ request: OutgoingRequests.Request, as record: OutgoingRecord, _ redaction: Redaction) {
    // First, since a transport may have the page's answer before it returns.
    outgoing.add(request)
    let fail: @MainActor (MessageError) -> Void = { [weak self] in self?.outgoing.giveUp(request.id, with: $0) }
    do {
      try deliver(record, redaction: redaction, to: request.origin, onFailure: fail)
    } catch {
      fail(error)
    }
  }

  private func timer(for id: WireValue, timeout milliseconds: Double) -> Task<Void, any Error> {
    // Thirty years stand in for any longer time, which the clock couldn't count.
    let nanoseconds = milliseconds > 0 ? UInt64(min(milliseconds, 1e12) * 1e6) : 0
    return Task {
      try await Task.sleep(nanoseconds: nanoseconds)
      cancel(id, with: ChannelRequestError.timedOut)
    }
  }

  /// Fails a request of the app's, and tells the page if the envelope has a way to.
  private func cancel(_ id: WireValue, with error: any Error) {
    guard let request = outgoing.giveUp(id, with: error), let template = envelope.appTemplate(.cancel) else { return }
    do {
      try deliver(OutgoingRecord(template: template, id: id, action: request.action), to: request.origin)
    } catch {
      onError(error)
    }
  }

  /// - Parameter onFailure: Hears of a failure that shows only later, in the place of `onError`.
  private func deliver(
    _ record: OutgoingRecord, redaction: Redaction = Redaction(), to origin: WebOrigin? = nil,
    through reply: Reply? = nil, onFailure: (@MainActor (MessageError) -> Void)? = nil
  ) throws(MessageError) {
    let subject = "the \(record.template.kind) \(WireError.quoting(record.action))"
    let (channel, secrets, onFailure) = (channel, routes.secrets, onFailure ?? onError)
    try transmit(subject, over: jsonTransport) { transport in
      let json = try record.json()
      let text = try json.jsonString()
      recorder?.record(from: .native) {
        guard secrets.exist else { return text }
        return try RecordRedaction(data: redaction, secrets: secrets).apply(to: json, as: record.template.root)
          .jsonString()
      }
      onRecord?(json, .native)
      if let reply { return reply.finish(with: text) }
      try transport.send(
        ChannelDelivery(json: text, channel: channel, origin: origin) { onFailure(.undelivered(subject, $0)) })
    }
  }
}
