import UIGenSchemaModel

extension ScriptWriter {
  func writeNamespace(_ namespace: PayloadNamespace, beside keys: [String] = []) {
    guard !namespace.members.isEmpty else { return }
    let members = namespace.members.map { codec($0.payload, beside: keys).wrapped($0.name + ": ") }
    export(namespace.name, Phrase("{", members, "}", broken: true))
  }

  func writeBridge(_ id: BridgeID) {
    let (heading, bridge) = (schema[id].heading, JavaScriptBridge(id, names: scope.names))
    writeNamespace(bridge.namespace, beside: [BridgeMessage.metadataKey])
    let events = bridge.events.map { event in
      let replies = event.replies.map { reply in
        object(
          "on" + reply.title, [text("event", reply.heading.key), payload("data", reply.data, in: bridge.namespace)])
      }
      return object(
        "send" + event.title,
        [
          text("event", event.source.heading.key), payload("data", event.data, in: bridge.namespace),
          since(event.source.heading), platforms(event.source.heading),
          replies.isEmpty ? nil : object("replies", replies), event.source.isOnce ? Phrase("once: true") : nil,
          event.source.timeout.map { Phrase("timeout: \($0)") },
        ])
    }
    let tail = tail([since(heading), platforms(heading)].compactMap(\.self))
    export(bridge.mixin, Phrase("$.bridge(\(JavaScriptSyntax.string(heading.key)), {", events, tail, broken: true))
  }

  func writeChannel(_ id: ChannelID) {
    guard let names = scope.names.channels[id.index] else { return }
    let (source, channel) = (schema[id], JavaScriptChannel(id, names: scope.names))
    writeNamespace(channel.namespace)
    let events = channel.events.map { event, data in
      let parts = [
        text("action", event.heading.key), text("from", event.from?.rawValue),
        payload("data", data, in: channel.namespace),
      ]
      return Phrase("{", parts.compactMap { $0 }, "}")
    }
    let requests = channel.requests.map { request($0, in: channel.namespace) }
    let parts = [
      text("handler", source.handler), text("global", source.global), platforms(source.heading),
      requests.isEmpty ? nil : Phrase("requests: {", requests, "}", broken: true),
      events.isEmpty ? nil : Phrase("events: [", events, "]", .list, broken: true),
    ]
    let head = "const \(names.declaration) = new $.Channel(\(JavaScriptSyntax.string(source.heading.key)), {"
    printer.paragraph([Phrase(head, parts.compactMap { $0 }, "});", broken: true)])
    printer.paragraph([Phrase("export class \(names.client) extends $.client(\(names.declaration)) {}")])
    printer.paragraph([Phrase("export class \(names.mockHost) extends $.mockHost(\(names.declaration)) {}")])
  }

  private func request(_ request: JavaScriptChannel.Request, in namespace: PayloadNamespace) -> Phrase {
    let source = request.source
    let emptyAcknowledgement = source.acknowledgement.map { _ in Phrase("acknowledgement: $.struct({})") }
    return object(
      request.method,
      [
        text("action", source.heading.key), payload("data", request.data, in: namespace),
        payload("result", request.result, in: namespace),
        payload("acknowledgement", request.acknowledgement, in: namespace) ?? emptyAcknowledgement,
        text("completion", source.completion),
        source.capability.utf8.elementsEqual(source.heading.key.utf8) ? nil : text("capability", source.capability),
        Phrase("timeout: \(source.timeout)"), platforms(source.heading),
      ])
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
