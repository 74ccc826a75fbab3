import UIGenCodeGen
import UIGenSchemaModel

/// Writes the class that a user fills in for a bridge.
struct KotlinComponentStub {
  let bridge: KotlinBridge
  let name: String
  let host: KotlinBridgeHost?

  func emit(in outer: KotlinScope, to out: inout Printer) {
    let scope = host == .strada ? outer.hiding(["D"]) : outer
    emitHeader(in: scope, to: &out)
    out.indented { out in
      for event in bridge.events {
        out.blankLine()
        out.kdoc(of: event.heading, notes: event.heading.kotlinDeprecationNotes)
        out.definition("override fun \(event.method)(", bridge.parameters(of: event, in: scope)) { out in
          let method = [name, event.method].map(KotlinNames.unescaped).joined(separator: ".")
          out.line("println(\(KotlinText.quoted(method + " is not written yet.")))")
        }
      }
    }
    out.line("}")
  }

  private func emitHeader(in scope: KotlinScope, to out: inout Printer) {
    let base = scope.reference(to: host == nil ? bridge.handler : bridge.component, of: scope.moduleID, isType: true)
    guard let host else { return out.line("class \(name) : \(base) {") }
    // With Strada, the destination is a class of the app's own.
    let destination = host == .strada ? "D" : scope.hotwireDestination
    let generics = host == .strada ? "<D : \(host.type("BridgeDestination", in: scope))>" : ""
    let delegate = "\(host.type("BridgeDelegate", in: scope))<\(destination)>"
    out.line("class \(name)\(generics)(name: \(scope.kotlin("String")), delegate: \(delegate)) :")
    out.indented { $0.line("\(base)<\(destination)>(name, delegate) {") }
  }
}
