import UIGenDiagnostics

/// The section `channels`.
extension DeclarationReader {
  func readChannel(_ raw: SymbolTable.RawDeclaration) -> Channel {
    let body = raw.body
    var channel = Channel(heading: heading(raw.key, body), module: module)
    owners = [channel.heading.typeName]
    guard faults.isMapping(body, "a channel") else { return channel }
    faults.checkKeys(of: body, as: .channel, at: raw.key.location)
    channel.handler = faults.word("handler", in: body) ?? channel.handler
    channel.global = faults.word("global", in: body) ?? channel.global
    channel.transport = transport(in: body)
    let envelope = body.value("envelope")
    channel.envelope = envelope.flatMap(EnvelopeReader(faults: faults).read)
    if envelope != nil, channel.envelope == nil { draft.brokenChannels.insert(raw.index) }

    let (requests, events) = (faults.pairs("requests", in: body), faults.pairs("events", in: body))
    var scope = NameScope(of: "actions")
    channel.requests = requests.map { request($0.key, $0.value, hasEnvelope: envelope != nil, in: &scope) }
    channel.events = events.map { key, body in
      let entry = entry(key, body, as: .channelEvent, in: &scope)
      return Channel.Event(heading: entry.heading, payload: entry.payload, from: faults.choice("from", in: body))
    }
    guard envelope == nil else { return channel }
    checkActions(
      requests: requests.map(\.key), events: events.map(\.key) + requests.compactMap { $0.value.value("completion") })
    return channel
  }

  private func transport(in body: YAMLNode) -> Transport? {
    guard let node = body.value("transport") else { return nil }
    for case let key? in [body.keyNode("handler"), body.keyNode("global")] {
      faults.add(
        .invalidValue, "a channel with a 'transport' has no \(quoted(key.text))", at: key.location,
        hint: "say it in the transport's 'post' and 'receive'")
    }
    return TransportReader(faults: faults).read(node)
  }

  private func request(_ key: YAMLNode, _ body: YAMLNode, hasEnvelope: Bool, in scope: inout NameScope)
    -> Channel.Request
  {
    let entry = entry(key, body, as: .request, in: &scope)
    owners.append(entry.heading.typeName)
    defer { owners.removeLast() }
    var request = Channel.Request(
      heading: entry.heading, payload: entry.payload, result: payload(body["result"], named: "Result"),
      capability: faults.word("capability", in: body) ?? key.text,
      acknowledgement: payloadEvenIfEmpty("acknowledgement", in: body),
      completion: hasEnvelope ? nil : faults.word("completion", in: body))
    if hasEnvelope, let errors = body.value("errors"), errors.listsNumbers {
      let values = numberedErrors(errors)
      (request.errors, request.errorNumbers) = (values.map(\.heading), values.compactMap(\.number))
    } else if let errors = body.value("errors") {
      request.errors =
        errors.isScalar
        ? faults.names("errors", in: body).map { _ in [] } : words(errors, "error codes", as: .errorCode)
    }
    request.timeout = faults.timeout(in: body) ?? request.timeout
    request.from = faults.choice("from", in: body) ?? request.from
    if hasEnvelope {
      for case let key? in ["acknowledgement", "completion", "capability"].map(body.keyNode) {
        faults.add(
          .invalidValue, "\(quoted(key.text)) belongs to GBGBridge's envelope, and this channel has its own",
          at: key.location, hint: key.text == "capability" ? "use 'since' or 'platforms'" : "declare an event for it")
      }
    } else if request.from == .native, let from = body["from"] {
      faults.add(
        .invalidValue, "in GBGBridge's envelope only the page asks", at: from.location,
        hint: "give the channel an 'envelope', such as 'jsonrpc'")
    }
    return request
  }

  private func numberedErrors(_ node: YAMLNode) -> [Enumeration.Value] {
    guard node.kind == .sequence else { return numberedValues(node, as: .errorCode) }
    faults.add(
      .invalidValue, "each number of an error needs a name", at: node.location,
      hint: "write { \(node.items[0].text): someName }, or put the codes in quotes if they are text")
    return []
  }

  /// A reader tells events and completions apart by their action alone.
  private func checkActions(requests: [YAMLNode], events: [YAMLNode]) {
    for action in requests + events where action.text == CapabilityQuery.action {
      faults.add(
        .nameCollision, "'\(CapabilityQuery.action)' is built into every channel", at: action.location,
        hint: "remove it here")
    }
    var locations: [ExactString: SourceLocation] = [:]
    for action in events where action.isScalar {
      guard let other = locations.updateValue(action.location, forKey: ExactString(action.text)) else { continue }
      faults.clash(
        .nameCollision, "two events of this channel have the action \(quoted(action.text))", other, action.location,
        label: "the same action", hint: "'completion' declares an event of its own; give each its own action")
    }
  }
}

extension YAMLNode {
  /// Whether its items, or its keys, are all whole numbers without quotes.
  fileprivate var listsNumbers: Bool {
    let codes = kind == .sequence ? Array(items) : pairs.map(\.key)
    return !codes.isEmpty && codes.allSatisfy { $0.kind == .plain && Int($0.text) != nil }
  }
}
