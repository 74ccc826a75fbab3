import UIGenCodeGen
import UIGenSchemaModel

/// Writes a bridge's payloads, repliers, dispatch and handler interface, none of which needs a host.
struct KotlinBridgeEmitter {
  private let bridge: KotlinBridge
  private let topLevel: KotlinScope
  /// Inside the bridge's object.
  private let scope: KotlinScope

  /// The module's bridges, and their base classes for each `--host`.
  static func sections(of module: ModuleID, in context: KotlinContext) -> [KotlinSection] {
    let declarations = context.schema[module].bridges.map { context.schema[$0] }
    let bridges = declarations.filter(\.heading.isOnAndroid).map { KotlinBridge($0, in: context) }
    let own = KotlinSection("Bridges", bridges) { KotlinBridgeEmitter($0, in: $1).emit(to: &$2) }
    let adapters = KotlinBridgeHost.allCases.filter { context.options.hosts.contains($0.option) }.map { host in
      KotlinSection(host.title, bridges) { host.emitBaseClass(of: $0, in: $1, to: &$2) }
    }
    return [own] + adapters
  }

  private init(_ bridge: KotlinBridge, in scope: KotlinScope) {
    self.bridge = bridge
    topLevel = scope
    self.scope = scope.hiding(bridge.pool.all + [KotlinBridge.nameConstant])
  }

  private func emit(to out: inout Printer) {
    let key = bridge.heading.key
    let fallback = bridge.heading.doc == nil ? ["The bridge \(KotlinText.code(key))."] : []
    out.kdoc(of: bridge.heading, notes: fallback + bridge.heading.kotlinDeprecationNotes)
    out.block("public object \(bridge.namespace) {") { out in
      out.kdoc(["The component's name on the wire."])
      out.assignment(
        "public const val \(KotlinBridge.nameConstant): \(scope.kotlin("String")) =", KotlinText.quoted(key))
      for event in bridge.events {
        event.data?.emitClass(doc: "The data of the event \(KotlinText.code(event.heading.key)).", in: scope, to: &out)
        for reply in event.replies {
          let doc = "The data of the reply \(KotlinText.code(reply.heading.key))."
          reply.data?.emitClass(doc: doc, in: scope, to: &out)
        }
        emitReplier(of: event, to: &out)
      }
      KotlinBridgeRoutes(bridge, in: scope).emit(to: &out)
      emitDispatch(to: &out)
    }
    emitHandler(to: &out)
  }

  private func emitReplier(of event: KotlinBridge.Event, to out: inout Printer) {
    guard let name = event.replier else { return }
    let use = event.declaration.isOnce ? "Call it exactly once, now or later." : "Keep it to reply later, or again."
    out.blankLine()
    out.kdoc(["Answers one \(KotlinText.code(event.heading.key)) by its own id, from any thread. \(use)"])
    let send = "private val send: " + scope.runtime("BridgeSend")
    out.definition("public class \(name) internal constructor(", [send]) { out in
      for reply in event.replies {
        let arguments = reply.data?.arguments(in: scope, isInside: true)
        emit(reply, taking: arguments, to: &out)
        if let narrow = reply.data?.intArguments(in: scope) { emit(reply, taking: narrow, to: &out) }
      }
    }
  }

  private func emit(_ reply: KotlinBridge.Reply, taking arguments: KotlinPayload.Arguments?, to out: inout Printer) {
    let fields = arguments?.fields ?? []
    out.blankLine()
    if reply.method == nil {
      out.kdoc(["Replies under the event's own name."], tags: fields.flatMap(\.parameterTag))
    } else {
      let notes = reply.heading.doc == nil ? ["Replies with \(KotlinText.code(reply.heading.key))."] : []
      out.introduce(reply.heading, notes: notes, parameters: fields, in: scope)
    }
    let opening = reply.method.map { "public fun \($0)(" } ?? "public operator fun invoke("
    out.definition(opening, arguments?.parameters ?? []) { out in
      let send = fields.contains { $0.name == "send" } ? "this.send" : "send"
      let data = [reply.data?.codec(in: scope, isInside: true), arguments?.value].compactMap(\.self)
      out.arguments(send + ".reply(", [KotlinText.quoted(reply.heading.key)] + data)
    }
  }

  private func emitDispatch(to out: inout Printer) {
    out.blankLine()
    out.kdoc(["Checks a message from the page and calls its method. Any fault goes to the connection's `onError`."])
    let parameters = [
      "envelope: " + scope.runtime("BridgeEnvelope"), "handler: " + bridge.handler,
      "connection: " + scope.runtime("BridgeConnection"),
    ]
    out.definition("public fun dispatch(", parameters) { $0.line("routes.dispatch(envelope, handler, connection)") }
  }

  private func emitHandler(to out: inout Printer) {
    out.blankLine()
    out.kdoc(["What the app does for [\(bridge.namespace)]. No method has a default, so a new one is a compile error."])
    guard !bridge.events.isEmpty else { return out.line("public interface \(bridge.handler)") }
    out.block("public interface \(bridge.handler) {") { out in
      for event in bridge.events {
        out.blankLine()
        out.kdoc(of: event.heading, notes: event.heading.kotlinDeprecationNotes)
        out.arguments("public fun \(event.method)(", bridge.parameters(of: event, in: topLevel))
      }
    }
  }
}

extension Heading {
  /// For what an app must implement all the same, where the annotation would draw a warning.
  var kotlinDeprecationNotes: [String] { deprecation.map { [$0.isEmpty ? "Deprecated." : "Deprecated: " + $0] } ?? [] }
}
