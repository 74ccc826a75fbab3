import UIGenCodeGen
import UIGenSchemaModel

/// The requests that the app makes, and the page answers.
extension SwiftEmitter {
  /// The host's method for a request.
  struct AskingMethod {
    let name: SwiftNames.Member
    let arguments: PayloadArguments
    /// The last parameter's name, which gives way to a field's.
    let timeout: String
    let parameters: [String]
    let effects: String
  }

  func askingMethod(for request: SwiftChannel.Request, of channel: SwiftChannel) -> AskingMethod {
    let arguments = arguments(for: request.data, scope: channel.scope, otherwise: request.lackOfData)
    var timeout = "timeout"
    while arguments.bindings.contains(timeout) { timeout += "_" }
    var name = SwiftNames.member(request.heading, as: .hostMethod)
    // In a script without capitals, the method would hide the namespace from the host's own code.
    if name.plain == channel.namespace { name = SwiftNames.member(name.plain + "_") }
    return AskingMethod(
      name: name, arguments: arguments, timeout: timeout,
      parameters: arguments.parameters + ["\(timeout): Swift.Double = \(request.declaration.timeout)"],
      effects: channel.effects(of: request))
  }

  /// Writes the enum of the declared codes, each with the page's message.
  func emitPageErrors(of request: SwiftChannel.Request, isRedacting: Bool, to out: inout Printer) {
    guard let name = request.errors else { return }
    out.blankLine()
    out.line("/// The errors with which the page may answer \(SwiftText.code(request.heading.key)).")
    out.block("\(access)enum \(name): Swift.Error, Swift.Hashable\(isRedacting ? ", _UIGen1.Redacting" : "") {") {
      out in
      for code in request.codes {
        out.documentation(of: code.heading, notes: code.heading.deprecationNotes)
        out.line("case \(code.name.escaped)(message: Swift.String)")
      }
      guard isRedacting else { return }
      emitMirror(cases: request.codes.map { Self.mirrorCase($0.name, fields: []) }, to: &out)
    }
  }

  func emitDeclaration(of request: SwiftChannel.Request, in channel: SwiftChannel, to out: inout Printer) {
    var arguments = [
      SwiftText.quoted(request.heading.key),
      description(
        of: request.data, scope: channel.scope, listsPlain: channel.hasSecrets, otherwise: request.lackOfData),
      "result: " + description(of: request.result, scope: channel.scope, otherwise: request.lackOfResult),
    ]
    if let errors = request.errors {
      let entries = request.codes.map { "\($0.literal): \(channel.scope)\(errors).\($0.name.plain)" }
      arguments.append("errors: [\(entries.joined(separator: ", "))]")
    }
    out.list("routes.declareRequest(", arguments, ")")
  }

  func emitMethod(asking request: SwiftChannel.Request, in channel: SwiftChannel, to out: inout Printer) {
    let method = askingMethod(for: request, of: channel)
    let declared = request.errors.map { "`\(channel.scope)\($0)`, " } ?? ""
    let action = SwiftText.code(request.heading.key)
    let notes = [
      "Sends \(action) to the page, and waits up to `\(method.timeout)` milliseconds for its answer.",
      "- Throws: \(declared)`ChannelRequestError`, `CancellationError` or `MessageError`;\n"
        + "  or a `WireError` if the data is out of bounds.",
    ]
    let result = description(
      of: request.result, scope: channel.scope, among: method.arguments.bindings, listsPlain: channel.hasSecrets,
      otherwise: request.lackOfResult)
    out.blankLine()
    out.documentation(of: request.heading, notes: notes, parameters: method.arguments.fields)
    out.deprecation(of: request.heading)
    out.function("\(access)func \(method.name.escaped)(", method.parameters, ") " + method.effects) { out in
      let passed = method.arguments.passed + ["result: " + result, "timeout: " + method.timeout]
      out.list("try await self._ask(", [SwiftText.quoted(request.heading.key)] + passed, ")")
    }
  }
}
