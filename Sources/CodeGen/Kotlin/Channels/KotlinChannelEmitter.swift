import UIGenCodeGen
import UIGenSchemaModel

/// Writes a channel's object, with its payloads, errors and calls, and its handler's interface.
struct KotlinChannelEmitter {
  let channel: KotlinChannel
  let scope: KotlinScope

  static func sections(of module: ModuleID, in context: KotlinContext) -> [KotlinSection] {
    let schema = context.schema
    let channels = schema[module].channels.filter { schema[$0].heading.isOnAndroid }
    let section = KotlinSection("Channels", channels) { id, scope, out in
      let channel = KotlinChannel(scope.schema[id], in: scope.context)
      KotlinChannelEmitter(channel: channel, scope: scope.hiding(channel.nestedNames)).emitObject(to: &out)
      KotlinChannelEmitter(channel: channel, scope: scope).emitHandler(to: &out)
      KotlinChannelHostEmitter(channel, in: scope).emit(to: &out)
    }
    return [section]
  }

  private func emitObject(to out: inout Printer) {
    let heading = channel.heading
    let summary = heading.doc == nil ? ["The requests and events of the channel \(KotlinText.code(heading.key))."] : []
    out.kdoc(of: heading, notes: summary + heading.kotlinDeprecationNotes)
    guard !channel.isNamespaceEmpty else { return out.line("public object " + channel.namespace) }
    out.block("public object \(channel.namespace) {") { out in
      for request in channel.requests {
        let action = KotlinText.code(request.heading.key)
        emitClass(of: request.data, doc: "The data of the request \(action).", to: &out)
        emitClass(of: request.acknowledgement, doc: "The data of an acknowledgement of \(action).", to: &out)
        emitClass(of: request.result, doc: "The result of \(action).", to: &out)
        emitErrors(of: request, to: &out)
        if !request.isFromApp { emitCall(of: request, to: &out) }
      }
      for event in channel.events {
        emitClass(of: event.data, doc: "The data of the event \(KotlinText.code(event.heading.key)).", to: &out)
      }
    }
  }

  private func emitClass(of data: KotlinChannelData, doc: String, to out: inout Printer) {
    data.payload?.emitClass(doc: doc, in: scope, to: &out)
  }

  private func emitErrors(of request: KotlinChannel.Request, to out: inout Printer) {
    guard let name = request.errors else { return }
    let inherited = request.isFromApp ? ["Failed", "TimedOut", "Unsupported"] : ["Companion", "Kind"]
    let inner = scope.hiding(request.codes.map(\.name) + inherited)
    let action = KotlinText.code(request.heading.key)
    let base: String
    let code: String
    var details: [(name: String, type: String)]
    out.blankLine()
    if request.isFromApp {
      out.kdoc(["The errors with which the page may answer \(action)."])
      base = inner.runtime("ChannelRequestException") + ".Failed"
      code = inner.runtime("WireValue")
      details = [("pageMessage", inner.kotlin("String"))]
    } else {
      out.kdoc(["The errors of \(action). Throw one to answer with its code."])
      base = inner.runtime("ChannelException")
      code = inner.kotlin(request.declaration.errorNumbers == nil ? "String" : "Long")
      details = [("message", inner.kotlin("String"))]
      if channel.declaration.envelope == nil { details.append(("recoverable", inner.kotlin("Boolean"))) }
    }
    let passed = details.map(\.name).joined(separator: ", ")
    let parameters = details.map { "\($0.name): \($0.type)?" }
    out.definition("public sealed class \(name)(", ["code: " + code] + parameters, ") : \(base)(code, \(passed))") {
      out in
      for code in request.codes {
        out.blankLine()
        out.introduce(code.heading, in: inner)
        out.arguments(
          "public class \(code.name)(", parameters.map { $0 + " = null" },
          ") : \(name)(\(arguments(for: code, of: request, passing: passed, in: inner)))")
      }
    }
  }

  private func arguments(
    for code: KotlinChannel.Code, of request: KotlinChannel.Request, passing details: String, in scope: KotlinScope
  ) -> String {
    if request.isFromApp { return "\(KotlinEnvelope.expression(code.value, in: scope)), \(details)" }
    if let word = code.value.stringValue { return "\(KotlinText.quoted(word)), \(details)" }
    // A number says little, so the page gets its name as the message.
    return "\(code.value.intValue ?? 0)L, message ?: \(KotlinText.quoted(code.heading.memberName))"
  }

  private func emitCall(of request: KotlinChannel.Request, to out: inout Printer) {
    let result = request.result.payload?.type(in: scope, isInside: true) ?? scope.kotlin("Unit")
    let canAcknowledge = channel.declaration.canAcknowledge(request.declaration)
    let hasBody = canAcknowledge || !request.hasResult
    out.blankLine()
    out.kdoc(["One \(KotlinText.code(request.heading.key)) request, from its arrival to its answer."])
    out.arguments(
      "public class \(request.call) internal constructor(", ["request: \(scope.runtime("OpenRequest"))<\(result)>"],
      ") : \(scope.runtime("ChannelCall"))<\(result)>(request)" + (hasBody ? " {" : ""))
    guard hasBody else { return }
    out.indented { out in
      if canAcknowledge { emitAcknowledge(of: request, to: &out) }
      guard !request.hasResult else { return }
      out.blankLine()
      out.kdoc(["Answers the request, which has no result."])
      out.line("public fun succeed(): \(result) = succeed(\(result))")
    }
    out.line("}")
  }

  private func emitAcknowledge(of request: KotlinChannel.Request, to out: inout Printer) {
    let arguments = request.acknowledgement.arguments(in: scope, isInside: true)
    let effect =
      request.declaration.completion.map { "The result then goes out as the event \(KotlinText.code($0))." }
      ?? "This is the final answer: no result follows."
    out.kdoc(["Answers `acknowledged`. " + effect], tags: arguments.fields.flatMap(\.parameterTag))
    out.definition("public fun acknowledge(", arguments.parameters) { out in
      let description = request.acknowledgement.description(in: scope, isInside: true)
      out.arguments("sendAcknowledgement(", [description, arguments.value])
    }
  }

  private func emitHandler(to out: inout Printer) {
    out.blankLine()
    out.kdoc(["What the app does for [\(channel.namespace)]. No method has a default, so a new one is a compile error."]
    )
    let methods = channel.methods(in: scope)
    guard !methods.isEmpty else { return out.line("public interface " + channel.handler) }
    out.block("public interface \(channel.handler) {") { out in
      for method in methods {
        out.blankLine()
        out.kdoc(of: method.heading, notes: method.heading.kotlinDeprecationNotes)
        out.arguments("public suspend fun \(method.name)(", method.parameters, ")" + method.returnClause)
      }
    }
  }
}
