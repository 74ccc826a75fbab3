extension DeclaredChannelHost {
  /// - Parameters:
  ///   - record: What the page sent. It fits one of this host's templates.
  ///   - reply: The way back that came with it, if any did.
  ///   - hosts: All that listen where it was posted, this one included.
  func receive(_ record: IncomingRecord, reply: Reply?, among hosts: [DeclaredChannelHost]) {
    switch record.template.kind {
    case .request: receive(request: record, reply: reply, among: hosts)
    case .event: receive(event: record)
    case .cancel: receive(cancel: record)
    case .success, .failure: receive(answer: record)
    }
  }

  private func receive(request record: IncomingRecord, reply: Reply?, among hosts: [DeclaredChannelHost]) {
    let fault = reportFault(of: record)
    guard let id = record.id else { return }
    let success = envelope.appTemplate(.success)
    guard !hosts.contains(where: { $0.openRequests[id] != nil && $0.envelope.appTemplate(.success) == success }) else {
      return reportDuplicate(record.subject)
    }
    let request = IncomingCall(.request, id: id, action: record.action ?? "", data: record.data, reply: reply)
    if let fault { return respond(to: request, with: .invalidRequest(fault)) }
    receive(request: request)
  }

  private func receive(event record: IncomingRecord) {
    guard reportFault(of: record) == nil, let action = record.action else { return }
    receive(event: IncomingCall(.event, id: record.id ?? .null, action: action, data: record.data))
  }

  private func receive(cancel record: IncomingRecord) {
    // One that finds no request has crossed its answer.
    guard reportFault(of: record) == nil, let request = record.id.flatMap({ openRequests[$0] }) else { return }
    guard checkCaller(of: record, is: request.origin) else { return }
    request.cancel()
  }

  private func receive(answer record: IncomingRecord) {
    guard let id = record.id else {
      _ = reportFault(of: record)
      return
    }
    guard let request = outgoing[id] else {
      guard outgoing.dropLateAnswer(to: id) else {
        return report(.duplicateReply, record.subject, "has no open request")
      }
      // One that has only crossed its cancellation is nobody's fault.
      if envelope.appTemplate(.cancel) == nil { report(.lateReply, record.subject, "came after its request had ended") }
      return
    }
    guard checkCaller(of: record, is: request.origin) else { return }
    _ = outgoing.remove(id)
    do {
      if let fault = record.fault { throw fault }
      if let action = record.action, !action.hasSameBytes(as: request.action) {
        throw WireError(.unknownValue, expected: "the action of its request", found: WireError.quoting(action))
      }
      guard record.template.kind == .success else { return request.fail(error(in: record, answering: request.action)) }
      try request.succeed(record.data)
    } catch {
      let fault = MessageError(
        .invalidMessage, "the answer to \(WireError.quoting(request.action)) doesn't fit", underlyingError: error)
      onError(fault)
      request.fail(fault)
    }
  }

  private func error(in failure: IncomingRecord, answering action: String) -> any Error {
    let (code, message) = (failure[.code], failure[.message]?.stringValue)
    if let declared = routes.errorsOfAppRequests[ExactString(action)]?.first(where: { $0.key == code }) {
      return declared.value(message ?? "")
    }
    return code == envelope.code(of: .unsupported())
      ? ChannelRequestError.unsupported : ChannelRequestError.failed(code: code, message: message)
  }

  private func reportFault(of record: IncomingRecord) -> WireError? {
    guard let fault = record.fault else { return nil }
    report(.invalidMessage, record.subject, "has a faulty envelope", fault)
    return fault
  }

  /// Only a page of the origin that a request is with may end it.
  private func checkCaller(of record: IncomingRecord, is origin: WebOrigin?) -> Bool {
    guard let origin, let caller = WebOrigin.caller, caller != origin else { return true }
    report(.undeliverable, record.subject, "was refused: it came from \(caller), and its request is with \(origin)")
    return false
  }
}
