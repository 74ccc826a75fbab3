import UIGenCodeGen
import UIGenSchemaModel

/// Writes the class that a user fills in for a channel.
struct KotlinResponderStub {
  let channel: KotlinChannel
  let name: String

  func emit(in scope: KotlinScope, to out: inout Printer) {
    out.kdoc(["Serve it with `\(channel.host)(\(name)(), transport, scope)`, on a `WebViewTransport`."])
    out.block("class \(name) : \(scope.reference(to: channel.handler, of: scope.moduleID, isType: true)) {") { out in
      for method in channel.methods(in: scope) {
        let note = KotlinText.quoted(
          [name, method.name].map(KotlinNames.unescaped).joined(separator: ".") + " is not written yet.")
        out.blankLine()
        out.kdoc(of: method.heading, notes: method.heading.kotlinDeprecationNotes)
        out.definition("override suspend fun \(method.name)(", method.parameters, ")" + method.returnClause) { out in
          out.line(
            method.isRequest ? "throw \(scope.runtime("ChannelException")).unsupported(\(note))" : "println(\(note))")
        }
      }
    }
  }
}
