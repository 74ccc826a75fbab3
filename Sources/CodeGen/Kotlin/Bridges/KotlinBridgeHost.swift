import UIGenCodeGen
import UIGenSchemaModel

/// An Android library of bridge components. The two differ in little but their package.
enum KotlinBridgeHost: CaseIterable {
  case hotwire, strada

  /// The host that `MenuBridgeComponent` and the stubs are for.
  init?(_ options: GeneratorOptions) {
    guard let host = Self.allCases.first(where: { $0.option == options.bridgeHost }) else { return nil }
    self = host
  }

  var option: GeneratorOptions.Host { self == .hotwire ? .hotwire : .strada }
  var title: String { self == .hotwire ? "Hotwire" : "Strada" }

  /// A class of the library's bridge.
  func type(_ name: String, in scope: KotlinScope) -> String {
    scope.library(self == .hotwire ? "dev.hotwire.core.bridge" : "dev.hotwire.strada", name)
  }

  func emitBaseClass(of bridge: KotlinBridge, in topLevel: KotlinScope, to out: inout Printer) {
    let name = baseClassName(of: bridge, in: topLevel.context)
    let scope = topLevel.hiding(["D"])
    let delegate = type("BridgeDelegate", in: scope) + "<D>"
    out.kdoc(["Subclass this for a \(title) component that must handle every event of [\(bridge.namespace)]."])
    out.definition(
      "public abstract class \(name)<D : \(type("BridgeDestination", in: scope))>(",
      ["name: " + scope.kotlin("String"), "delegate: " + delegate],
      ") : \(type("BridgeComponent", in: scope))<D>(name, delegate), \(bridge.handler)"
    ) { out in
      out.line("private val screen: \(delegate) = delegate")
      out.blankLine()
      // Kotlin 2 finds a member of this name in conflict with the private one of a library that 1.9 has built.
      out.kdoc(["The screen's delegate. It is an extension, since the library has a private member of this name."])
      out.line("protected val \(name)<D>.delegate: \(delegate) get() = screen")
      out.blankLine()
      emitOnReceive(of: bridge, in: scope, to: &out)
    }
  }

  private func baseClassName(of bridge: KotlinBridge, in context: KotlinContext) -> String {
    guard self != Self(context.options) else { return bridge.component }
    return context.derivedName(bridge.declaration.namespaceName + title + "Component", in: bridge.declaration.module)
  }

  private func emitOnReceive(of bridge: KotlinBridge, in scope: KotlinScope, to out: inout Printer) {
    out.definition("final override fun onReceive(", ["message: " + type("Message", in: scope)]) { out in
      let fields = ["id", "component", "event", "jsonData"].map { "message." + $0 }
      out.arguments("val envelope = \(scope.runtime("BridgeEnvelope"))(", fields)
      let open = scope.runtime("ScreenConnections") + ".open(screen, screen.destination)"
      out.block("val connection = \(open) { delegate, reply ->") {
        $0.line("delegate.replyWith(message.replacing(event = reply.event, jsonData = reply.jsonData))")
      }
      out.line("\(bridge.namespace).dispatch(envelope, this, connection)")
    }
  }
}
