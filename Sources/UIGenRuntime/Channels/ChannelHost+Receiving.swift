extension ChannelHost {
  /// - Parameters:
  ///   - envelope: What the page sent.
  ///   - reply: The way back that came with it, if any did.
  ///   - hosts: All that listen where it was posted, this one included.
  func receive(_ envelope: ChannelEnvelope, reply: Reply?, among hosts: [ChannelHost]) {
    onTraffic?(envelope, .web)
    let call = IncomingCall(envelope, reply: reply)
    switch envelope.kind {
    case .response:
      report(.wrongDirection, call.subject, "came from the page, and only the app responds")
    case .event:
      receive(event: call)
    case .request where hosts.contains { $0.openRequests[call.id] != nil }:
      reportDuplicate(call.subject)
    case .request where envelope.action == ChannelDescription.capabilityQuery:
      answerCapabilityQuery(call, for: hosts)
    case .request:
      receive(request: call)
    }
  }

  /// Reports a message that is no envelope, and answers it if it still shows which request it meant to be.
  func refuse(malformed head: ChannelEnvelope?, for error: any Error, reply: Reply?) {
    var error = error
    if transport?.inbox.secrets.isEmpty != true, var fault = error as? WireError, fault.code == .wrongType {
      // What stands in the place of an object may be the data as text, and meant for any channel.
      fault.found = "another type"
      error = fault
    }
    onError(
      MessageError(.invalidMessage, "\(head?.subject ?? "a message") has a faulty envelope", underlyingError: error))
    guard let head, head.kind == .request, openRequests[.string(head.correlationId)] == nil else { return }
    respond(to: IncomingCall(head, reply: reply), with: .invalidRequest(error))
  }

  func receive(request call: IncomingCall) {
    guard let route = routes.requests[ExactString(call.action)] else {
      reportUnexpected(call)
      return respond(to: call, with: .unsupported("The app doesn't know this action."))
    }
    guard capabilities[route.capability]?.isSupported == true else { return respond(to: call, with: .unsupported()) }
    requestCount += 1
    let context = _UIGen1.RequestContext(call, route: route, host: self, number: requestCount)
    do {
      let request = try read(call) { try route.open($0, context) }
      openRequests[call.id] = request
      call.reply?.isHeld = true
      request.start()
    } catch {
      respond(to: call, with: .invalidRequest(error))
    }
  }

  func receive(event call: IncomingCall) {
    guard let route = routes.webEvents[ExactString(call.action)] else { return reportUnexpected(call) }
    guard let handle = try? read(call, route) else { return }
    // In a task, as requests are, so that the handler sees both in the order that they came.
    Task {
      do {
        try handle()
      } catch {
        report(.handlerFailed, call.subject, "made its handler fail", error)
      }
    }
  }

  /// Reads the call's data, and reports a fault before throwing it.
  private func read<Value>(_ call: IncomingCall, _ decode: (IncomingData) throws -> Value) throws -> Value {
    do {
      return try decode(call.data)
    } catch {
      report(.invalidMessage, call.subject, "doesn't fit", error)
      throw error
    }
  }

  private func answerCapabilityQuery(_ query: IncomingCall, for hosts: [ChannelHost]) {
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
    respond(to: query, with: Answer(status: .success, data: .object(data)))
  }

  func respond(to request: IncomingCall, with error: ChannelError) {
    respond(to: request, with: Answer(status: error.status, error: error))
  }

  func respond(to request: IncomingCall, with answer: Answer) {
    do {
      try send(answer, to: request)
    } catch {
      onError(error)
    }
    // Even if nothing could be sent, the page's promise must settle.
    request.reply?.finish()
  }

  /// Such a request gets no answer, which would be taken for that of the first.
  func reportDuplicate(_ subject: String) {
    report(.duplicateRequest, subject, "has the id of one that is still open")
  }

  private func reportUnexpected(_ call: IncomingCall) {
    guard routes.declares(call.action, as: call.kind) else {
      return report(.unknownAction, call.subject, "is not in the schema")
    }
    report(.wrongDirection, call.subject, "came from the page, and only the app sends it")
  }

  func report(_ code: MessageError.Code, _ subject: String, _ fault: String, _ error: (any Error)? = nil) {
    onError(MessageError(code, "\(subject) \(fault)", underlyingError: error))
  }
}
