import UIGenDiagnostics

/// The section `bridges`.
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

  func payloadEvenIfEmpty(_ key: String, in body: YAMLNode) -> Payload? {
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
}
