extension ChannelHost {
  /// - Parameters:
  ///   - envelope: What the page sent.
  ///   - hosts: All that listen where it was posted, this one included.
  func receive(_ envelope: ChannelEnvelope, among hosts: [ChannelHost]) {
    onTraffic?(envelope, .web)
    switch envelope.kind {
    case .response:
      report(.wrongDirection, envelope, "came from the page, and only the app responds")
    case .event:
      receive(event: envelope)
    case .request where hosts.contains { $0.openRequests[ExactString(envelope.correlationId)] != nil }:
      // An answer would be taken for that of the first request.
      report(.duplicateRequest, envelope, "has the id of one that is still open")
    case .request where envelope.action == ChannelDescription.capabilityQuery:
      answerCapabilityQuery(envelope, for: hosts)
    case .request:
      receive(request: envelope)
    }
  }

  /// Reports a message that is no envelope, and answers it if it still shows which request it meant to be.
  func refuse(malformed head: ChannelEnvelope?, for error: any Error) {
    var error = error
    if routes.secrets.exist, var fault = error as? WireError, fault.code == .wrongType {
      // What stands in the place of an object may be the data as text.
      fault.found = "another type"
      error = fault
    }
    onError(
      MessageError(.invalidMessage, "\(head?.subject ?? "a message") has a faulty envelope", underlyingError: error))
    guard let head, head.kind == .request, openRequests[ExactString(head.correlationId)] == nil else { return }
    respond(to: head, with: .invalidRequest(error))
  }

  func abandonRequests(because reason: String) {
    for request in pendingRequests { request.abandon(because: reason) }
  }

  private func receive(request envelope: ChannelEnvelope) {
    guard let route = routes.requests[ExactString(envelope.action)] else {
      report(.unknownAction, envelope, "is not in the schema")
      return respond(to: envelope, with: .unsupported("The app doesn't know this action."))
    }
    guard capabilities[route.capability]?.isSupported == true else {
      return respond(to: envelope, with: .unsupported())
    }
    requestCount += 1
    let context = _UIGen1.RequestContext(envelope, route: route, host: self, number: requestCount)
    do {
      let request = try read(envelope) { try route.open($0, context) }
      openRequests[ExactString(envelope.correlationId)] = request
      request.start()
    } catch {
      respond(to: envelope, with: .invalidRequest(error))
    }
  }

  private func receive(event envelope: ChannelEnvelope) {
    guard let route = routes.webEvents[ExactString(envelope.action)] else {
      guard routes.declaresEvent(envelope.action) else {
        return report(.unknownAction, envelope, "is not in the schema")
      }
      return report(.wrongDirection, envelope, "came from the page, and only the app sends it")
    }
    guard let handle = try? read(envelope, route) else { return }
    // In a task, as requests are, so that the handler sees both in the order that they came.
    Task {
      do {
        try handle()
      } catch {
        report(.handlerFailed, envelope, "made its handler fail", error)
      }
    }
  }

  /// Reads the envelope's data, and reports a fault before throwing it.
  private func read<Value>(_ envelope: ChannelEnvelope, _ decode: (String) throws -> Value) throws -> Value {
    do {
      return try decode(envelope.data?.jsonString() ?? "{}")
    } catch {
      let error = (error as? WireError)?.prefixed(by: "/payload/data") ?? error
      report(.invalidMessage, envelope, "doesn't fit", error)
      throw error
    }
  }

  private func answerCapabilityQuery(_ query: ChannelEnvelope, for hosts: [ChannelHost]) {
    var all: [String: WireValue] = [:]
    for host in hosts.reversed() {
      for (key, var capability) in host.capabilities {
        capability.permissionState = host.permissionState(key) ?? capability.permissionState
        all[key] = capability.wireValue
      }
    }
    let data: WireObject = [
      "environment": "ios", "hostVersion": .string(hostVersion),
      "capabilities": .object(WireObject(all.sorted { $0.key < $1.key }.map { ($0.key, $0.value) })),
    ]
    let response = ChannelEnvelope(
      .response, correlationId: query.correlationId, action: query.action, data: data, status: .success)
    answer(with: response, to: WebOrigin.caller)
  }

  private func respond(to request: ChannelEnvelope, with error: ChannelError) {
    let response = ChannelEnvelope(
      .response, correlationId: request.correlationId, action: request.action, status: error.status, error: error)
    answer(with: response, to: WebOrigin.caller)
  }

  private func report(
    _ code: MessageError.Code, _ envelope: ChannelEnvelope, _ fault: String, _ error: (any Error)? = nil
  ) {
    onError(MessageError(code, "\(envelope.subject) \(fault)", underlyingError: error))
  }
}
