import UIGenDiagnostics

/// The sections `bridges` and `channels`.
extension DeclarationReader {
  func readBridge(_ raw: SymbolTable.RawDeclaration) -> Bridge {
    var bridge = Bridge(heading: heading(raw.key, raw.body), module: module)
    if raw.key.text.isEmpty || raw.key.text.unicodeScalars.contains(where: { $0.properties.isWhitespace || $0 == "]" })
    {
      faults.add(
        .invalidValue, "a bridge's name cannot be empty, or hold white space or ']'", at: raw.key.location,
        hint: "hosts list the names in the user agent, as in [form overflow-menu]")
    }
    owners = [bridge.heading.typeName]
    guard faults.isMapping(raw.body, "a bridge") else { return bridge }
    faults.checkKeys(of: raw.body, as: .bridge, at: raw.key.location)

    let pairs = faults.pairs("events", in: raw.body)
    var scope = NameScope(of: "events")
    let keys = KeyIndex(pairs)
    bridge.events = pairs.map { key, body in
      let entry = entry(key, body, as: .bridgeEvent, in: &scope)
      owners.append(entry.heading.typeName)
      defer { owners.removeLast() }
      var own = payloadEvenIfEmpty("reply", in: body)
      let others = entries("replies", in: body, as: .reply).map {
        Bridge.Reply(heading: $0.heading, payload: $0.payload)
      }
      let isOnce = faults.flag("once", in: body)
      if isOnce, others.isEmpty { own = own ?? .fields([]) }
      let event = Bridge.Event(
        heading: entry.heading, payload: entry.payload,
        replies: (own.map { [Bridge.Reply(heading: entry.heading, payload: $0, isOwn: true)] } ?? []) + others,
        after: earlierEvents(in: body, among: keys), isOnce: isOnce, timeout: timeout(ofReplyTo: body))
      if let own = body.keyNode("reply"),
        let twin = others.first(where: { ExactString($0.heading.key) == ExactString(key.text) })
      {
        faults.clash(
          .nameCollision, "the reply \(quoted(key.text)) is declared twice", own.location, twin.heading.location,
          label: "the same name on the wire", hint: "'reply' already is the reply under the event's own name")
      }
      return event
    }
    checkOrder(of: bridge.events, written: pairs)
    return bridge
  }

  private func timeout(ofReplyTo event: YAMLNode) -> Int? {
    guard let timeout = faults.timeout(in: event), let key = event.keyNode("timeout") else { return nil }
    if event.value("once").map({ $0.boolValue == false }) ?? true {
      faults.add(
        .invalidValue, "a 'timeout' needs 'once: true'", at: key.location,
        hint: "without it the app may reply at any time, or never")
    }
    return timeout
  }

  /// Reports each group of events that wait only for each other. Those that wait for such a group are not at fault.
  private func checkOrder(of events: [Bridge.Event], written pairs: YAMLNode.Pairs) {
    guard events.contains(where: { !$0.after.isEmpty }) else { return }
    let graph = Graph(edges: events.map(\.after))
    func waitsWithinGroup(_ index: Int) -> Bool {
      let after = events[index].after
      // A name that could not be read may be the way out.
      let isWhole = after.count >= pairs[index].value["after"]?.items.count ?? 0
      return isWhole && after.allSatisfy { graph.group[$0] == graph.group[index] }
    }
    for cycle in graph.cycles where cycle.allSatisfy(waitsWithinGroup) {
      let names = listed(cycle.map { quoted(events[$0].heading.key) }, joinedBy: "and", most: 5)
      faults.add(
        .invalidValue,
        "\(names) can never be sent: \(cycle.count == 1 ? "it waits for itself" : "each waits for another")",
        at: pairs[cycle[0]].value["after"]?.location ?? events[cycle[0]].heading.location,
        hint: "remove 'after' from the event that comes first")
    }
  }

  private func payloadEvenIfEmpty(_ key: String, in body: YAMLNode) -> Payload? {
    body[key].map { payload($0, named: Identifier(key).typeName) ?? .fields([]) }
  }

  private func earlierEvents(in body: YAMLNode, among events: KeyIndex) -> [Int] {
    guard let node = body.value("after") else { return [] }
    return (node.isScalar ? [node] : faults.names("after", in: body) ?? []).compactMap { name in
      if let index = events.position(of: name.text) { return index }
      faults.add(
        .unknownReference, "this bridge has no event \(quoted(name.text))", at: name.location,
        hint: events.hint(for: name.text))
      return nil
    }
  }

  func readChannel(_ raw: SymbolTable.RawDeclaration) -> Channel {
    let body = raw.body
    var channel = Channel(heading: heading(raw.key, body), module: module)
    owners = [channel.heading.typeName]
    guard faults.isMapping(body, "a channel") else { return channel }
    faults.checkKeys(of: body, as: .channel, at: raw.key.location)
    channel.handler = faults.word("handler", in: body) ?? channel.handler
    channel.global = faults.word("global", in: body) ?? channel.global

    let (requests, events) = (faults.pairs("requests", in: body), faults.pairs("events", in: body))
    var scope = NameScope(of: "actions")
    channel.requests = requests.map { request($0.key, $0.value, in: &scope) }
    channel.events = events.map { key, body in
      let entry = entry(key, body, as: .channelEvent, in: &scope)
      return Channel.Event(heading: entry.heading, payload: entry.payload, from: faults.choice("from", in: body))
    }
    checkActions(
      requests: requests.map(\.key), events: events.map(\.key) + requests.compactMap { $0.value.value("completion") })
    return channel
  }

  private func request(_ key: YAMLNode, _ body: YAMLNode, in scope: inout NameScope) -> Channel.Request {
    let entry = entry(key, body, as: .request, in: &scope)
    owners.append(entry.heading.typeName)
    defer { owners.removeLast() }
    var request = Channel.Request(
      heading: entry.heading, payload: entry.payload, result: payload(body["result"], named: "Result"),
      capability: faults.word("capability", in: body) ?? key.text,
      acknowledgement: payloadEvenIfEmpty("acknowledgement", in: body), completion: faults.word("completion", in: body))
    if let errors = body.value("errors") {
      request.errors =
        errors.isScalar
        ? faults.names("errors", in: body).map { _ in [] } : words(errors, "error codes", as: .errorCode)
    }
    request.timeout = faults.timeout(in: body) ?? request.timeout
    return request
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
