import UIGenCodeGen
import UIGenSchemaModel

/// Writes a channel's host, with a method for each event and request that the app may send.
struct KotlinChannelHostEmitter {
  private let channel: KotlinChannel
  private let routes: KotlinChannelRoutes
  private let scope: KotlinScope

  init(_ channel: KotlinChannel, in outer: KotlinScope) {
    self.channel = channel
    routes = KotlinChannelRoutes(channel, in: outer)
    scope = routes.scope
  }

  func emit(to out: inout Printer) {
    let isDeclared = channel.declaration.envelope != nil
    let parameters = [
      "handler: " + scope.reference(to: channel.handler, of: scope.moduleID, isType: true),
      "transport: " + scope.runtime("ChannelTransport"),
      "scope: " + scope.library("kotlinx.coroutines", "CoroutineScope"),
    ]
    let base = scope.runtime(isDeclared ? "DeclaredChannelHost" : "GbgChannelHost")
    out.blankLine()
    out.kdoc(["The app's end of [\(channel.namespace)]. It runs `handler` in `scope`, until that ends or it is closed."]
    )
    out.definition("public class \(channel.host)(", parameters, ") : \(base)(\(routes.arguments), transport, scope)") {
      out in
      for request in channel.requests where request.isFromApp { emitMethod(asking: request, to: &out) }
      for event in channel.events { emitMethod(sending: event, to: &out) }
      routes.emit(to: &out)
    }
  }

  private func emitMethod(sending event: KotlinChannel.Event, to out: inout Printer) {
    guard let method = event.sendMethod else { return }
    let arguments = event.data.arguments(in: scope)
    let notes = [
      "Sends \(KotlinText.code(event.heading.key)) to the page.\n"
        + "It throws a `MessageException` if that can't be delivered, and a `WireException` for data out of bounds."
    ]
    out.blankLine()
    out.introduce(event.heading, notes: notes, parameters: arguments.fields, in: scope)
    out.definition("public fun \(method)(", arguments.parameters) { out in
      out.arguments(
        "emit(", [KotlinText.quoted(event.heading.key), event.data.description(in: scope), arguments.value])
    }
  }

  private func emitMethod(asking request: KotlinChannel.Request, to out: inout Printer) {
    let arguments = request.data.arguments(in: scope)
    var timeout = "timeoutMillis"
    while arguments.fields.contains(where: { $0.name == timeout }) { timeout += "_" }
    let declared = request.errors.map { "a [\(channel.namespace).\($0)] or another " } ?? "a "
    let notes = [
      "Sends \(KotlinText.code(request.heading.key)) to the page, and waits for its answer.\n"
        + "It throws \(declared)`ChannelRequestException`, a `MessageException`,\n"
        + "or a `WireException` for data out of bounds."
    ]
    let passed = [
      KotlinText.quoted(request.heading.key), request.data.description(in: scope), arguments.value,
      request.result.description(in: scope), timeout,
    ]
    let parameters = arguments.parameters + ["\(timeout): \(scope.kotlin("Long")) = \(request.declaration.timeout)"]
    out.blankLine()
    out.introduce(request.heading, notes: notes, parameters: arguments.fields, in: scope)
    out.definition("public suspend fun \(request.method)(", parameters, ")" + request.result.returnClause(in: scope)) {
      $0.arguments(request.hasResult ? "return ask(" : "ask(", passed)
    }
  }
}
