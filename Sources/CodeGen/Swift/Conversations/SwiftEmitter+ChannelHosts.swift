import UIGenSchemaModel

extension SwiftEmitter {
  func emitHost(of channel: SwiftChannel, to out: inout Printer) {
    out.blankLine()
    out.line("/// The app's end of `\(channel.namespace)`. Keep it for as long as the page is shown.")
    out.line("@MainActor")
    out.block("\(access)final class \(channel.host): UIGenRuntime.ChannelHost {") { out in
      out.line("/// Starts to hand the page's requests and events to `handler`.")
      let parameters = ["_ handler: any \(channel.handler)", "transport: any UIGenRuntime.ChannelTransport"]
      out.function("\(access)init(", parameters) { out in
        emitRoutes(of: channel, to: &out)
        out.line("super.init(_routes: routes, transport: transport)")
      }
      emitSend(of: channel, to: &out)
    }
  }

  private func emitRoutes(of channel: SwiftChannel, to out: inout Printer) {
    let (declaration, scope) = (channel.declaration, channel.scope)
    let names = [
      SwiftText.quoted(declaration.heading.key), "handler: " + SwiftText.quoted(declaration.handler),
      "global: " + SwiftText.quoted(declaration.global),
    ]
    let secrets = secretKeys(in: declaration.payloads)
    let binding = channel.requests.isEmpty && channel.events.isEmpty ? "let" : "var"
    out.list("\(binding) routes = _UIGen1.ChannelRoutes(", names + secrets, ")")

    for request in channel.requests {
      let (key, capability) = (request.heading.key, request.declaration.capability)
      var arguments = [
        SwiftText.quoted(key), description(of: request.data, scope: scope, listsPlain: !secrets.isEmpty),
        "result: " + description(of: request.result, scope: scope), "call: \(scope)\(request.call).self",
      ]
      if !capability.utf8.elementsEqual(key.utf8) { arguments.append("capability: " + SwiftText.quoted(capability)) }
      arguments.append("timeout: \(request.declaration.timeout)")
      if let completion = request.declaration.completion {
        arguments.append("completion: " + SwiftText.quoted(completion))
      }
      out.list("routes.onRequest(", arguments, ") { \(request.data == nil ? "_" : "request"), call in")
      out.indented { $0.line("try await " + channel.method(for: request).call(data: "request", answer: "call")) }
      out.line("}")
    }

    for event in channel.events {
      let data = description(of: event.data, scope: scope, listsPlain: !secrets.isEmpty)
      let arguments = [SwiftText.quoted(event.heading.key), data]
      guard event.from != .native else {
        out.list("routes.declareEvent(", arguments, ")")
        continue
      }
      out.list("routes.onEvent(", arguments, ") { \(event.data == nil ? "_" : "data") in")
      out.indented { $0.line("try " + channel.method(for: event).call(data: "data")) }
      out.line("}")
    }
  }

  private func emitSend(of channel: SwiftChannel, to out: inout Printer) {
    guard !channel.nativeEvents.isEmpty else { return }
    out.blankLine()
    out.documentation([
      "Sends an event to the page.",
      "- Throws: A `WireError` if its data is out of bounds, or a `MessageError` if it can't be delivered.",
    ])
    out.block("\(access)func send(_ event: \(channel.scope)\(SwiftChannel.eventEnum)) throws {") { out in
      out.switch("event", caseCount: channel.nativeEvents.count) { out in
        for event in channel.nativeEvents {
          let arguments = arguments(for: event.data, scope: channel.scope)
          let name = SwiftNames.member(event.heading, as: .enumCase).plain
          let bindings = arguments.bindings.map { "let " + $0 }.joined(separator: ", ")
          out.line(bindings.isEmpty ? "case .\(name):" : "case .\(name)(\(bindings)):")
          out.indented { $0.list("try self._send(", [SwiftText.quoted(event.heading.key)] + arguments.passed, ")") }
        }
      }
    }
  }
}
