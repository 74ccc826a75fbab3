import UIGenCodeGen
import UIGenCore
import UIGenSampling
import UIGenSchemaModel

/// In Swift, the first example of a page declares the handler, and each of the others adds its method.
extension ExampleWriter {
  private static let hotwireImport = #"import { BridgeComponent } from "@hotwired/hotwire-native-bridge";"#

  func of(_ id: BridgeID) -> (setUp: [Block], events: [[Block]]) {
    let (bridge, module) = (schema[id], schema[id].module)
    let script = JavaScriptBridge(id, names: javaScriptNames.topLevel)
    let handler = className(bridge.heading.typeName + "Component")
    func controller(_ body: Listing, _ context: Context) -> Listing {
      context.js.packageImport = Self.hotwireImport
      return
        "export default class extends \(context.js.name(script.mixin, in: module))(BridgeComponent) \(Listing(block: [body]))"
    }

    let methods = Self.aligning(swiftNames.events(of: bridge), with: bridge.events.map(\.heading), of: bridge.heading)
    let events = zip(methods, script.events).enumerated().map { index, names in
      let (event, (swift, js)) = (bridge.events[index], names)
      let exchange = samples(for: module).exchange(event: index, of: id)
      let records = exchange[(exchange.lastIndex { $0.from == .web } ?? 0)...]
      return example(captioned(records), in: module) { context in
        let messages = records.compactMap { BridgeMessage($0.body) }
        func data(of message: BridgeMessage?, as payload: Payload?) throws -> TypedValue? {
          try context.binder.bind(data: message?.data, as: payload, beside: [BridgeMessage.metadataKey])
        }
        // One reply is enough to show how.
        let answers = zip(swift?.replies ?? [], event.replies.filter { $0.heading.isAvailable(on: .ios) })
        let shown = answers.lazy.compactMap { method, reply in
          messages.dropFirst().first { ExactString($0.event) == ExactString(reply.heading.key) }.map {
            (method, reply, $0)
          }
        }
        let reply = try Array(shown.prefix(1)).map { method, reply, message in
          let arguments = context.swift.arguments(payload: try data(of: message, as: reply.payload))
          return Listing("reply\(method.map { "." + $0 } ?? "")(", arguments, ")")
        }
        let sent = try data(of: messages.first, as: event.payload)
        let listeners = (event.isOnce ? [] : js.replies).map {
          (key: "on" + $0.title, value: Self.listener(for: $0.data, "reply", or: $0.heading.key))
        }
        var arguments = sent.map(context.js.expression) ?? (listeners.isEmpty ? "" : "{}")
        if let first = listeners.first {
          arguments =
            "\(arguments), \(listeners.count == 1 && first.key == "onReply" ? first.value : context.js.object(listeners))"
        }
        let sending: Listing = "this.send\(js.title)(\(arguments));"
        let method: Listing =
          event.isOnce
          ? "async example() \(Listing(block: ["const reply = await \(sending)", "console.log(reply);"]))"
          : "example() \(Listing(block: [sending]))"
        return (
          swift.map { implementation(of: $0.method, in: handler, for: event.heading, then: reply, module, context) },
          controller(method, context)
        )
      }
    }

    let context = context(for: module)
    let swift: Listing = """
      // For Hotwire Native, generate with `--host hotwire` and
      // subclass \(context.swift.name(bridge.componentName, in: module)) instead.
      final class \(handler): \(context.swift.name(bridge.handlerName, in: module)) {
        // Each event needs its method, as shown below.
      }
      """
    let js = controller("// It has a method to send each event, as shown below.", context)
    return (setUp(of: bridge.heading, swift: swift, js: js, context), events)
  }

  func of(_ id: ChannelID) -> (setUp: [Block], requests: [[Block]], events: [[Block]]) {
    let (channel, module) = (schema[id], schema[id].module)
    let methods = swiftNames.methods(of: channel)
    let requestMethods = Self.aligning(methods.requests, with: channel.requests.map(\.heading), of: channel.heading)
    let eventMethods = Self.aligning(methods.events, with: channel.events.map(\.heading), of: channel.heading)
    let script = JavaScriptChannel(id, names: javaScriptNames.topLevel)
    let handler = className(channel.heading.typeName + "Responder")
    let (names, isAsked) = (
      javaScriptNames.topLevel.channels[id.index], channel.requests.contains { $0.from == .native }
    )
    func handlers(_ context: Context) -> String { context.js.name(names?.namespace ?? "", in: module) + ".Handlers" }
    /// A client that the app asks can't be made without all its handlers, so an example is given one.
    func withClient(_ statements: [Listing], _ context: Context) -> Listing {
      let client = context.js.name(names?.client ?? "", in: module)
      guard isAsked else { return Listing(["const client = new \(client)();"] + statements, separator: "\n") }
      return "/** @param {\(client)} client */\nasync function example(client) \(Listing(block: statements))"
    }
    func data(of record: SampleRecord?, as payload: Payload?, _ context: Context) throws -> TypedValue? {
      try self.data(of: record, in: channel, as: payload, context)
    }

    let requests = channel.requests.enumerated().map { index, request in
      let records = samples(for: module).exchange(request: index, of: id)
      return example(captioned(records), in: module) { context in
        let sent = try data(of: records.first, as: request.payload, context)
        guard request.from == .web else {
          let result = try data(of: records.last, as: request.result, context)
          let statements: [Listing] =
            (sent == nil ? [] : ["console.log(data);"])
            + (result.map { ["return \(context.js.expression($0));"] } ?? [])
          let body = Listing(
            block: statements.isEmpty ? ["console.log(\(JavaScriptSyntax.string(request.heading.key)));"] : statements)
          let type = "\(handlers(context))[\(JavaScriptSyntax.string(script.requests[index].method))]"
          return (
            requestMethods[index].map { asking(request, of: channel, by: $0.method, with: sent, context) },
            "/** @type {\(type)} */\nconst handler = async (\(sent == nil ? "" : "data")) => \(body);"
          )
        }
        let swift = try requestMethods[index].map { method, type in
          let body = try answer(to: request, of: channel, with: records, returning: type, context)
          return implementation(of: method, in: handler, for: request.heading, then: body, module, context)
        }
        let hasResult = requestMethods[index].map { $0.result != nil } ?? (request.result != nil)
        let call: Listing = "await client.\(script.requests[index].method)(\(sent.map(context.js.expression) ?? ""));"
        return (swift, withClient(["\(hasResult ? "const result = " : "")\(call)"], context))
      }
    }

    let events = channel.events.enumerated().map { index, event in
      let records = samples(for: module).exchange(event: index, of: id)
      return example(records.map { (nil, $0.body) }, in: module) { context in
        let data = try data(of: records.first, as: event.payload, context)
        let senders = channel.senders(of: event)
        let action = JavaScriptSyntax.string(event.heading.key)
        var (swift, js): ([Listing], [Listing]) = ([], [])
        if senders.contains(.web) {
          if let method = eventMethods[index] {
            swift.append(implementation(of: method, in: handler, for: event.heading, then: [], module, context))
          }
          js.append("client.send(\(action)\(data.map { ", \(context.js.expression($0))" as Listing } ?? ""));")
        }
        if senders.contains(.native) {
          let arguments = context.swift.arguments(payload: data)
          let name = "." + SwiftAPI.caseName(of: event.heading)
          let sending: Listing =
            "try host.send(\(arguments.isEmpty ? Listing(name) : Listing(name + "(", arguments, ")")))"
          let host = context.swift.name(channel.hostName, in: module)
          swift.append(
            "@MainActor\nfunc send\(event.heading.typeName)(from host: \(host)) throws \(Listing(block: [sending]))")
          js.append(
            "client.on(\(action), \(Self.listener(for: script.events[index].data, "data", or: event.heading.key)));")
        }
        return (eventMethods[index] == nil ? nil : Listing(swift, separator: "\n\n"), withClient(js, context))
      }
    }

    let context = context(for: module)
    let host = context.swift.name(channel.hostName, in: module)
    let swift: Listing = """
      final class \(handler): \(context.swift.name(channel.handlerName, in: module)) {
        // Each request and web event needs its method, as shown below.
      }

      // Pass a WebViewTransport, and keep the host while the page is shown.
      @MainActor
      func serve(over transport: any \(context.swift.name(channel.envelope == nil ? "ChannelTransport" : "JSONChannelTransport"))) -> \(host) {
        \(host)(\(handler)(), transport: transport)
      }
      """
    let client = context.js.name(names?.client ?? "", in: module)
    let js: Listing =
      isAsked
      ? """
      /** @param {\(handlers(context))} handlers One for each of the app's requests, as shown below. */
      function connect(handlers) {
        return new \(client)({ handlers });
      }
      """ : withClient([], context)
    return (setUp(of: channel.heading, swift: swift, js: js, context), requests, events)
  }

  /// Swift is the iOS side, so it has no method for an entry that iOS lacks.
  private static func aligning<Method>(_ methods: [Method], with entries: [Heading], of owner: Heading) -> [Method?] {
    var methods = methods[...]
    return entries.map { owner.isAvailable(on: .ios) && $0.isAvailable(on: .ios) ? methods.popFirst() : nil }
  }

  private func setUp(of heading: Heading, swift: Listing, js: Listing, _ context: Context) -> [Block] {
    [.example((heading.isAvailable(on: .ios) ? [context.swift.snippet(swift)] : []) + [context.js.snippet(js)])]
  }

  private func data(
    of record: SampleRecord?, in channel: Channel, as payload: Payload?, _ context: Context, beside keys: [String] = []
  ) throws -> TypedValue? {
    guard let record else { return nil }
    guard channel.envelope != nil else {
      return try context.binder.bind(data: ChannelMessage(record.body)?.data, as: payload, beside: keys)
    }
    let data = schema.data(channel.record(record.body, from: record.from)?.data, for: payload)
    return try context.binder.bind(data: data ?? .null, as: payload)
  }

  private func asking(
    _ request: Channel.Request, of channel: Channel, by method: SwiftAPI.Method, with data: TypedValue?,
    _ context: Context
  ) -> Listing {
    let call = Listing("try await host.\(method.name)(", context.swift.arguments(payload: data), ")")
    let hasResult = request.result.map { schema.fields(of: $0)?.isEmpty != true } ?? false
    let isOptional = if case .type(let type, _) = request.result { schema.resolve(type).takesNull } else { false }
    let body = Listing(
      block: hasResult
        ? ["let result = \(call)", "print(result\(isOptional ? " as Any" : ""))"]
        : ["\(request.result == nil ? "" : "_ = ")\(call)"])
    let host = context.swift.name(channel.hostName, in: channel.module)
    return "@MainActor\nfunc ask\(request.heading.typeName)(from host: \(host)) async throws \(body)"
  }

  private func answer(
    to request: Channel.Request, of channel: Channel, with records: [SampleRecord], returning type: String?,
    _ context: Context
  ) throws -> [Listing] {
    var statements: [Listing] = []
    if request.completion != nil {
      let data = try context.binder.bind(data: ChannelMessage(records[1].body)?.data, as: request.acknowledgement)
      statements.append(Listing("call.acknowledge(", context.swift.arguments(payload: data), ")"))
    }
    guard let type,
      let result = try data(
        of: records.last, in: channel, as: request.result, context,
        beside: request.completion == nil ? [] : [ChannelMessage.completedID.key])
    else {
      return statements
    }
    guard case .record(nil, let record) = result else {
      return statements + ["return \(context.swift.expression(result))"]
    }
    return statements + [Listing("return \(type)(", context.swift.arguments(record), ")")]
  }

  private func implementation(
    of method: SwiftAPI.Method, in handler: String, for heading: Heading, then statements: [Listing],
    _ module: ModuleID,
    _ context: Context
  ) -> Listing {
    context.swift.import(module)
    let printed = method.dataParameter ?? (statements.isEmpty ? SwiftAPI.stringLiteral(heading.key) : nil)
    let body = Listing(block: (printed.map { ["print(\($0))"] } ?? []) + statements)
    let effects = method.effects == "throws" ? "" : " " + method.effects
    let signature = Listing("func \(method.name)(", method.parameters.map { Listing($0) }, ")" + effects)
    return "extension \(handler) \(Listing(block: ["\(signature) \(body)"]))"
  }

  private static func listener(for data: PayloadNamespace.Member?, _ parameter: String, or name: String) -> Listing {
    let (parameters, printed) = data == nil ? ("", JavaScriptSyntax.string(name)) : (parameter, parameter)
    return "(\(parameters)) => \(Listing(block: ["console.log(\(printed));"]))"
  }

  private func captioned(_ records: some Collection<SampleRecord>) -> [(caption: String?, body: WireValue)] {
    records.map { ($0.from == .web ? "From the page" : "From the app", $0.body) }
  }

  private func className(_ wanted: String) -> String {
    var name = wanted.first?.isNumber == true ? "_" + wanted : wanted
    while swiftNames.declares(name) { name += "_" }
    return name
  }
}
