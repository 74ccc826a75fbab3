import UIGenCodeGen
import UIGenSchemaModel

extension SwiftEmitter {
  /// Writes a channel's payloads, calls, error codes, handler protocol and host.
  func emitChannel(_ id: ChannelID, to out: inout Printer) {
    let channel = SwiftChannel(schema[id], emitter: self)
    let heading = channel.declaration.heading
    let doc = namespaceDoc(
      of: heading, otherwise: "The requests and events of the channel \(SwiftText.code(heading.key)).")
    namespace(channel.namespace, holding: channel.nestedNames, doc: doc, to: &out) { inner, out in
      for request in channel.requests {
        let action = SwiftText.code(request.heading.key)
        inner.emit(request.data, doc: "The data of the request \(action).", to: &out)
        inner.emit(request.acknowledgement, doc: "The data of an acknowledgement of \(action).", to: &out)
        inner.emit(request.result, doc: "The result of \(action).", to: &out)
        if request.isFromApp {
          inner.emitPageErrors(of: request, isRedacting: channel.hasSecrets, to: &out)
        } else {
          inner.emitErrorCodes(of: request, to: &out)
          inner.emitCall(of: request, in: channel.declaration, to: &out)
        }
      }
      for event in channel.events {
        inner.emit(event.data, doc: "The data of the event \(SwiftText.code(event.heading.key)).", to: &out)
      }
      inner.emitNativeEvents(channel.nativeEvents, isRedacting: channel.hasSecrets, to: &out)
    }
    emitHandlerProtocol(channel.handler, of: channel.namespace, methods: channel.methods, to: &out)
    emitHost(of: channel, to: &out)
  }

  private func emitErrorCodes(of request: SwiftChannel.Request, to out: inout Printer) {
    guard let name = request.errors else { return }
    let conformances =
      request.declaration.errorNumbers == nil
      ? "Swift.String, UIGenRuntime.ChannelErrorCode" : "Swift.Int, UIGenRuntime.ChannelErrorNumber"
    out.blankLine()
    out.line("/// The error codes of \(SwiftText.code(request.heading.key)). Throw one to answer with it.")
    out.block("\(access)enum \(name): \(conformances) {") { out in
      for code in request.codes {
        out.documentation(of: code.heading, notes: code.heading.deprecationNotes)
        out.line("case \(code.name.escaped) = \(code.literal)")
      }
    }
  }

  private func emitCall(of request: SwiftChannel.Request, in channel: Channel, to out: inout Printer) {
    let declaration = request.declaration
    let isGBGBridge = channel.envelope == nil
    let opening =
      "\(access)final class \(request.call): UIGenRuntime.ChannelCall<\(request.result?.name ?? "Swift.Void")>"
    let canAcknowledge = channel.canAcknowledge(declaration)
    out.blankLine()
    out.line("/// One \(SwiftText.code(request.heading.key)) request, from its arrival to its answer.")
    out.line("@MainActor")
    guard canAcknowledge || request.errors != nil else { return out.line(opening + " {}") }
    out.block(opening + " {") { out in
      if canAcknowledge {
        let arguments = arguments(for: request.acknowledgement)
        let effect =
          declaration.completion.map { "The result then goes out as the event \(SwiftText.code($0))." }
          ?? "This is the final answer: no result follows."
        out.documentation(["Answers `acknowledged`. " + effect] + SwiftField.documentation(of: arguments.fields))
        out.function("\(access)func acknowledge(", arguments.parameters) {
          $0.list("self._acknowledge(", arguments.passed, ")")
        }
      }
      guard let errors = request.errors else { return }
      out.blankLine()
      out.line("/// An error to throw, which says more than its code.")
      let parameters =
        ["_ code: " + errors, "message: Swift.String? = nil"] + (isGBGBridge ? ["recoverable: Swift.Bool? = nil"] : [])
      let arguments =
        declaration.errorNumbers != nil
        ? #"number: code.rawValue, message: message ?? "\(code)""#
        : "code: code.rawValue, message: message" + (isGBGBridge ? ", recoverable: recoverable" : "")
      out.function("\(access)func error(", parameters, ") -> UIGenRuntime.ChannelError") {
        $0.line(".init(\(arguments))")
      }
    }
  }

  private func emitNativeEvents(_ events: [SwiftChannel.Event], isRedacting: Bool, to out: inout Printer) {
    guard !events.isEmpty else { return }
    out.blankLine()
    out.line("/// What the app can tell the page.")
    let conformances = "Swift.Hashable, Swift.Sendable" + (isRedacting ? ", _UIGen1.Redacting" : "")
    out.block("\(access)enum \(SwiftChannel.eventEnum): \(conformances) {") { out in
      for event in events {
        let (name, arguments) = (SwiftNames.member(event.heading, as: .enumCase).escaped, arguments(for: event.data))
        introduceCase(event.heading, isGeneric: false, parameters: arguments.fields, to: &out)
        if arguments.parameters.isEmpty {
          out.line("case " + name)
        } else {
          out.list("case \(name)(", arguments.parameters, ")")
        }
      }
      if isRedacting { emitMirror(cases: events.map(mirrorCase), to: &out) }
    }
  }

  private func mirrorCase(of event: SwiftChannel.Event) -> (label: String, statement: String) {
    let name = SwiftNames.member(event.heading, as: .enumCase)
    if case .type(let type, _) = event.data?.payload { return Self.mirrorCase(name, layers(of: type)) }
    return Self.mirrorCase(name, fields: arguments(for: event.data).fields)
  }
}
