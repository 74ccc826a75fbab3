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

  func emitBaseClass(of bridge: KotlinBridge, in outer: KotlinScope, to out: inout Printer) {
    let name =
      self == Self(outer.context.options)
      ? bridge.component
      : outer.context.derivedName(bridge.declaration.namespaceName + title + "Component", in: outer.moduleID)
    let scope = outer.hiding(["D"])
    let parameters = [
      "name: " + scope.kotlin("String"), "protected val delegate: \(type("BridgeDelegate", in: scope))<D>",
    ]
    out.kdoc(["Subclass this for a \(title) component that must handle every event of [\(bridge.namespace)]."])
    out.block(
      "public abstract class \(name)<D : \(type("BridgeDestination", in: scope))>(",
      closing: ") : \(type("BridgeComponent", in: scope))<D>(name, delegate), \(bridge.handler) {"
    ) { out in
      for parameter in parameters { out.line(parameter + ",") }
    }
    out.indented { out in
      out.definition("final override fun onReceive(", ["message: " + type("Message", in: scope)]) { out in
        let fields = "message.id, message.component, message.event, message.jsonData"
        out.line("val envelope = \(scope.runtime("BridgeEnvelope"))(\(fields))")
        out.block(
          "val connection = \(scope.runtime("ScreenConnections")).open(delegate, delegate.destination) { screen, reply ->"
        ) {
          $0.line("screen.replyWith(message.replacing(event = reply.event, jsonData = reply.jsonData))")
        }
        out.line("\(bridge.namespace).dispatch(envelope, this, connection)")
      }
    }
    out.line("}")
  }
}
