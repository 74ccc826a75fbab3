import UIGenSchemaModel

extension ScriptWriter {
  func writeNamespace(_ namespace: PayloadNamespace, beside keys: [String] = [], adding others: [Phrase] = []) {
    let members = namespace.members.map { codec($0.payload, beside: keys).wrapped($0.name + ": ") } + others
    guard !members.isEmpty else { return }
    export(namespace.name, Phrase("{", members, "}", broken: true))
  }

  func writeBridge(_ id: BridgeID) {
    let (heading, bridge) = (schema[id].heading, JavaScriptBridge(id, names: scope.names))
    writeNamespace(bridge.namespace, beside: [BridgeMessage.metadataKey])
    let events = runtime.enclosing { object(self.events(of: bridge), broken: true) }
    var options = [since(heading), platforms(heading)].compactMap(\.self)
    if ([heading] + schema[id].events.map(\.heading)).contains(where: { $0.since != nil || $0.platforms != nil }) {
      options.append(Phrase("isAvailable: " + runtime.name("isAvailable")))
    }
    if schema[id].payloads.contains(where: schema.holdsSensitive) {
      options.append(Phrase("redact: " + runtime.name("redactSecrets")))
    }
    export(
      bridge.mixin,
      runtime.call("bridge", [Phrase(JavaScriptSyntax.string(heading.key)), events] + optionalObject(options)))
  }

  private func events(of bridge: JavaScriptBridge) -> [Phrase] {
    bridge.events.map { event in
      let replies = event.replies.map { reply in
        object(
          "on" + reply.title, [text("event", reply.heading.key), payload("data", reply.data, in: bridge.namespace)])
      }
      return object(
        "send" + event.title,
        [
          text("event", event.source.heading.key), payload("data", event.data, in: bridge.namespace),
          since(event.source.heading), platforms(event.source.heading),
          replies.isEmpty ? nil : object("replies", replies),
          event.source.isOnce ? Phrase("once: " + runtime.name("awaitedReply")) : nil,
          event.source.timeout.map { Phrase("timeout: \($0)") },
        ])
    }
  }

  func writeChannel(_ id: ChannelID) {
    guard let names = scope.names.channels[id.index] else { return }
    let (source, channel) = (schema[id], JavaScriptChannel(id, names: scope.names))
    let errorTables = channel.requests.compactMap { request in
      request.errorTable.map { object($0, request.numberedErrors.map { Phrase("\($0.name): \($0.number)") }) }
    }
    writeNamespace(channel.namespace, adding: errorTables)
    let declaration = runtime.enclosing { object(parts(of: source, as: channel), broken: true) }
    let key = Phrase(JavaScriptSyntax.string(source.heading.key))
    printer.paragraph([runtime.call("channel", [key, declaration]).wrapped("const \(names.declaration) = ", ";")])
    for (name, base) in [
      (names.client, "client"), (names.mockHost, source.envelope == nil ? "mockHost" : "envelopeMockHost"),
    ] {
      printer.paragraph([
        runtime.call(base, [Phrase(names.declaration)]).wrapped("export class \(name) extends ", " {}")
      ])
    }
  }

  private func parts(of source: Channel, as channel: JavaScriptChannel) -> [Phrase] {
    let isDeclared = source.envelope != nil
    let events = channel.events.map { event, data in
      var parts = [
        text("action", event.heading.key), text("from", source.onlySender(of: event)?.rawValue),
        payload("data", data, in: channel.namespace),
      ]
      if isDeclared { parts += [emptyPayload("data", event.payload), since(event.heading), platforms(event.heading)] }
      return Phrase("{", parts.compactMap { $0 }, "}")
    }
    let requests = channel.requests.map {
      isDeclared ? declaredRequest($0, in: channel.namespace) : request($0, in: channel.namespace)
    }
    let route =
      source.transport.map { [transport($0)] } ?? [text("handler", source.handler), text("global", source.global)]
    let parts: [Phrase?] =
      [source.envelope.map(envelope), source.hasNumericCodes ? builtInCodes() : nil] + route + [
        isDeclared ? since(source.heading) : nil, platforms(source.heading),
        requests.isEmpty ? nil : Phrase("requests: {", requests, "}", broken: true),
        events.isEmpty ? nil : Phrase("events: [", events, "]", .list, broken: true),
      ]
    return parts.compactMap { $0 }
  }

  private func request(_ request: JavaScriptChannel.Request, in namespace: PayloadNamespace) -> Phrase {
    let source = request.source
    return object(
      request.method,
      [
        text("action", source.heading.key), payload("data", request.data, in: namespace),
        payload("result", request.result, in: namespace),
        payload("acknowledgement", request.acknowledgement, in: namespace)
          ?? emptyPayload("acknowledgement", source.acknowledgement),
        text("completion", source.completion),
        source.capability.utf8.elementsEqual(source.heading.key.utf8) ? nil : text("capability", source.capability),
        Phrase("timeout: \(source.timeout)"), platforms(source.heading),
      ])
  }

  /// One of a channel with an `envelope`.
  private func declaredRequest(_ request: JavaScriptChannel.Request, in namespace: PayloadNamespace) -> Phrase {
    let source = request.source
    return object(
      request.method,
      [
        text("action", source.heading.key), source.from == .web ? nil : text("from", source.from.rawValue),
        payload("data", request.data, in: namespace) ?? emptyPayload("data", source.payload),
        payload("result", request.result, in: namespace) ?? emptyPayload("result", source.result),
        source.errorCodes.map { Phrase("errors: [", $0.map { Phrase(JavaScriptSyntax.literal($0)) }, "]", .list) },
        Phrase("timeout: \(source.timeout)"), since(source.heading), platforms(source.heading),
      ])
  }

  /// `{}` has no codec in the namespace, yet it is written, where no payload is left out.
  private func emptyPayload(_ label: String, _ payload: Payload?) -> Phrase? {
    payload?.isEmpty == true ? codec(.fields([])).wrapped(label + ": ") : nil
  }

  private func since(_ heading: Heading) -> Phrase? {
    switch heading.since {
    case nil: nil
    case .everywhere(let version): text("since", version.description)
    case .perPlatform(let versions):
      object("since", Platform.allCases.map { text($0.rawValue, versions[$0]?.description) })
    }
  }

  private func platforms(_ heading: Heading) -> Phrase? {
    heading.platforms.map {
      Phrase("platforms: [", $0.map { Phrase(JavaScriptSyntax.string($0.rawValue)) }, "]", .list)
    }
  }

  private func object(_ label: String, _ parts: [Phrase?]) -> Phrase {
    Phrase(label + ": {", parts.compactMap { $0 }, "}")
  }

  private func text(_ label: String, _ value: String?) -> Phrase? {
    value.map { Phrase("\(label): \(JavaScriptSyntax.string($0))") }
  }

  private func payload(_ label: String, _ member: PayloadNamespace.Member?, in namespace: PayloadNamespace) -> Phrase? {
    member.map { Phrase("\(label): \(namespace.name).\($0.name)") }
  }
}
