import UIGenCodeGen
import UIGenSchemaModel

extension SwiftEmitter {
  func emitHost(of channel: SwiftChannel, to out: inout Printer) {
    out.blankLine()
    out.line("/// The app's end of `\(channel.namespace)`. Keep it for as long as the page is shown.")
    out.line("@MainActor")
    let envelope = channel.declaration.envelope
    let base = envelope == nil ? "ChannelHost" : "DeclaredChannelHost"
    let transport = envelope == nil ? "ChannelTransport" : "JSONChannelTransport"
    out.block("\(access)final class \(channel.host): UIGenRuntime.\(base) {") { out in
      out.line("/// Starts to hand the page's requests and events to `handler`.")
      let parameters = ["_ handler: any \(channel.handler)", "transport: any UIGenRuntime." + transport]
      out.function("\(access)init(", parameters) { out in
        if let envelope { SwiftEnvelope.emit(envelope, hasNumericCodes: channel.declaration.hasNumericCodes, to: &out) }
        emitRoutes(of: channel, to: &out)
        out.line("super.init(_routes: routes, \(envelope == nil ? "" : "envelope: envelope, ")transport: transport)")
      }
      for request in channel.requests where request.isFromApp { emitMethod(asking: request, in: channel, to: &out) }
      emitSend(of: channel, to: &out)
    }
  }

  private func emitRoutes(of channel: SwiftChannel, to out: inout Printer) {
    let declaration = channel.declaration
    let route =
      declaration.envelope == nil && declaration.transport == nil
      ? ["handler: " + SwiftText.quoted(declaration.handler), "global: " + SwiftText.quoted(declaration.global)]
      : ["route: " + SwiftEnvelope.expression(declaration.route(on: .ios))]
    let binding = channel.requests.isEmpty && channel.events.isEmpty ? "let" : "var"
    // A secret that is a whole payload stands under no key.
    let secrets = channel.hasSecrets ? [secretKeys(in: declaration.payloads).first ?? "secretKeys: []"] : []
    let arguments = [SwiftText.quoted(declaration.heading.key)] + route + secrets
    out.list("\(binding) routes = _UIGen1.ChannelRoutes(", arguments, ")")

    for request in channel.requests {
      if request.isFromApp {
        emitDeclaration(of: request, in: channel, to: &out)
      } else {
        emitRoute(of: request, in: channel, to: &out)
      }
    }

    for event in channel.events {
      let data = description(
        of: event.data, scope: channel.scope, listsPlain: channel.hasSecrets, otherwise: event.lackOfData)
      let arguments = [SwiftText.quoted(event.heading.key), data]
      guard event.senders.contains(.web) else {
        out.list("routes.declareEvent(", arguments, ")")
        continue
      }
      out.list("routes.onEvent(", arguments, ") { \(event.data == nil ? "_" : "data") in")
      out.indented { $0.line("try " + channel.method(for: event).call(data: "data")) }
      out.line("}")
    }
  }

  private func emitRoute(of request: SwiftChannel.Request, in channel: SwiftChannel, to out: inout Printer) {
    let (key, capability, scope) = (request.heading.key, request.declaration.capability, channel.scope)
    var arguments = [
      SwiftText.quoted(key),
      description(of: request.data, scope: scope, listsPlain: channel.hasSecrets, otherwise: request.lackOfData),
      "result: " + description(of: request.result, scope: scope, otherwise: request.lackOfResult),
      "call: \(scope)\(request.call).self",
    ]
    if !capability.utf8.elementsEqual(key.utf8) { arguments.append("capability: " + SwiftText.quoted(capability)) }
    arguments.append("timeout: \(request.declaration.timeout)")
    if let completion = request.declaration.completion {
      arguments.append("completion: " + SwiftText.quoted(completion))
    }
    out.list("routes.onRequest(", arguments, ") { \(request.data == nil ? "_" : "request"), call in")
    out.indented { $0.line("try await " + channel.method(for: request).call(data: "request", answer: "call")) }
    out.line("}")

    let words = channel.declaration.wordsAmongNumbers(of: request.declaration, on: .ios).map { SwiftText.quoted($0) }
    if !words.isEmpty {
      out.list("routes.keepWords([", words, "], of: \(SwiftText.quoted(key)))")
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
          let arguments = arguments(for: event.data, scope: channel.scope, otherwise: event.lackOfData)
          let name = SwiftNames.member(event.heading, as: .enumCase).plain
          let bindings = arguments.bindings.map { "let " + $0 }.joined(separator: ", ")
          out.line(bindings.isEmpty ? "case .\(name):" : "case .\(name)(\(bindings)):")
          out.indented { $0.list("try self._send(", [SwiftText.quoted(event.heading.key)] + arguments.passed, ")") }
        }
      }
    }
  }
}
