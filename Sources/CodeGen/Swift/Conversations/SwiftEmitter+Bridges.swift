import UIGenCodeGen
import UIGenSchemaModel

extension SwiftEmitter {
  /// Writes a bridge's events, repliers, dispatch and handler protocol, none of which needs a host.
  func emitBridge(_ id: BridgeID, to out: inout Printer) {
    let bridge = SwiftBridge(schema[id], emitter: self)
    let doc = namespaceDoc(of: bridge.heading, otherwise: "The bridge \(SwiftText.code(bridge.heading.key)).")
    namespace(bridge.namespace, holding: bridge.nestedNames, doc: doc, to: &out) { inner, out in
      out.line("/// The component's name on the wire.")
      out.line("\(access)static let name = \(SwiftText.quoted(bridge.heading.key))")
      for event in bridge.events {
        inner.emit(event.data, doc: "The data of the event \(SwiftText.code(event.heading.key)).", to: &out)
        for reply in event.replies {
          inner.emit(reply.data, doc: "The data of the reply \(SwiftText.code(reply.heading.key)).", to: &out)
        }
        inner.emitReplier(of: event, to: &out)
      }
      inner.emitDispatch(of: bridge, secrets: secretKeys(in: schema[id].payloads), to: &out)
    }
    emitHandlerProtocol(bridge.handler, of: bridge.namespace, methods: bridge.events.map(bridge.method), to: &out)
  }

  func namespaceDoc(of heading: Heading, otherwise fallback: String) -> [String] {
    [heading.doc ?? fallback] + heading.deprecationNotes
      + (heading.since.map { ["- Since: App version \($0.phrase)."] } ?? [])
  }

  private func emitReplier(of event: SwiftBridge.Event, to out: inout Printer) {
    guard let name = event.replier else { return }
    out.blankLine()
    let use = event.declaration.isOnce ? "Call it exactly once, now or later." : "Keep it to reply later, or again."
    out.line("/// Answers one \(SwiftText.code(event.heading.key)) by its own id. \(use)")
    out.line("@MainActor")
    out.block("\(access)struct \(name): Swift.Sendable {") { out in
      out.line("fileprivate let _send: _UIGen1.BridgeSend")
      for reply in event.replies {
        let arguments = arguments(for: reply.data)
        out.blankLine()
        if reply.method == nil {
          out.documentation(["Replies under the event's own name."] + SwiftField.documentation(of: arguments.fields))
        } else {
          let notes = reply.heading.doc == nil ? ["Replies with \(SwiftText.code(reply.heading.key))."] : []
          out.documentation(of: reply.heading, notes: notes, parameters: arguments.fields)
          out.deprecation(of: reply.heading)
        }
        out.function("\(access)func \(reply.method?.escaped ?? "callAsFunction")(", arguments.parameters) {
          $0.list("self._send.reply(", [SwiftText.quoted(reply.heading.key)] + arguments.passed, ")")
        }
      }
    }
  }

  private func emitDispatch(of bridge: SwiftBridge, secrets: [String], to out: inout Printer) {
    out.blankLine()
    out.line("/// Checks a message from the page and calls its method. Any fault goes to the connection's `onError`.")
    out.line("@MainActor")
    let parameters = [
      "_ envelope: UIGenRuntime.BridgeEnvelope", "to handler: any \(bridge.handler)",
      "over connection: UIGenRuntime.BridgeConnection",
    ]
    out.function("\(access)static func dispatch(", parameters) { out in
      out.list("\(bridge.events.isEmpty ? "let" : "var") routes = _UIGen1.BridgeRoutes(", ["name"] + secrets, ")")
      for event in bridge.events {
        let data = description(of: event.data, listsPlain: !secrets.isEmpty)
        let timeout = event.declaration.timeout.map { ", timeout: \($0)" } ?? ""
        let method = event.declaration.isOnce ? "onRequest" : "on"
        let route = "routes.\(method)(\(SwiftText.quoted(event.heading.key)), \(data)\(timeout))"
        out.block("\(route) { \(event.data == nil ? "_" : "data"), \(event.replier == nil ? "_" : "send") in") {
          $0.line("try " + bridge.method(for: event).call(data: "data", answer: ".init(_send: send)"))
        }
      }
      out.line("routes.dispatch(envelope, over: connection)")
    }
  }
}
