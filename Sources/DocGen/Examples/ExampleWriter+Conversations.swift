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

    let events = zip(swiftNames.events(of: bridge), script.events).enumerated().map { index, names in
      let (event, (swift, js)) = (bridge.events[index], names)
      let payloads = [event.payload] + event.replies.map(\.payload)
      let records = samples(for: module).exchange(event: index, of: id).suffix(payloads.count)
      return example(captioned(records), in: module) { context in
        let values = try zip(records, payloads).map {
          try context.binder.bind(data: BridgeMessage($0.body)?.data, as: $1, beside: [BridgeMessage.metadataKey])
        }
        // One reply is enough to show how.
        let reply = zip(swift.replies, values.dropFirst()).prefix(1).map { method, value in
          Listing("reply\(method.map { "." + $0 } ?? "")(", context.swift.arguments(payload: value), ")")
        }
        let listeners = (event.isOnce ? [] : js.replies).map {
          (key: "on" + $0.title, value: Self.listener(for: $0.data, "reply", or: $0.heading.key))
        }
        var arguments = values[0].map(context.js.expression) ?? (listeners.isEmpty ? "" : "{}")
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
          implementation(of: swift.method, in: handler, for: event.heading, then: reply, module, context),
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
    return ([.example([context.swift.snippet(swift), context.js.snippet(js)])], events)
  }

  func of(_ id: ChannelID) -> (setUp: [Block], requests: [[Block]], events: [[Block]]) {
    let (channel, module) = (schema[id], schema[id].module)
    let methods = swiftNames.methods(of: channel)
    let script = JavaScriptChannel(id, names: javaScriptNames.topLevel)
    let handler = className(channel.heading.typeName + "Responder")
    func client(_ context: Context) -> Listing {
      "const client = new \(context.js.name(javaScriptNames.topLevel.channels[id.index]?.client ?? "", in: module))();"
    }

    let requests = channel.requests.enumerated().map { index, request in
      let records = samples(for: module).exchange(request: index, of: id)
      return example(captioned(records), in: module) { context in
        let (method, type) = methods.requests[index]
        let body = try answer(to: request, with: records, returning: type, context)
        let data = try context.binder.bind(data: ChannelMessage(records[0].body)?.data, as: request.payload)
        let call: Listing = "await client.\(script.requests[index].method)(\(data.map(context.js.expression) ?? ""));"
        return (
          implementation(of: method, in: handler, for: request.heading, then: body, module, context),
          "\(client(context))\n\(type == nil ? "" : "const result = ")\(call)"
        )
      }
    }

    let events = channel.events.enumerated().map { index, event in
      let records = samples(for: module).exchange(event: index, of: id)
      return example(records.map { (nil, $0.body) }, in: module) { context in
        let data = try context.binder.bind(data: ChannelMessage(records[0].body)?.data, as: event.payload)
        let action = JavaScriptSyntax.string(event.heading.key)
        var (swift, js): ([Listing], [Listing]) = ([], [client(context)])
        if event.from != .native {
          swift.append(
            implementation(of: methods.events[index], in: handler, for: event.heading, then: [], module, context))
          js.append("client.send(\(action)\(data.map { ", \(context.js.expression($0))" as Listing } ?? ""));")
        }
        if event.from != .web {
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
        return (Listing(swift, separator: "\n\n"), Listing(js, separator: "\n"))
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
      func serve(over transport: any \(context.swift.name("ChannelTransport"))) -> \(host) {
        \(host)(\(handler)(), transport: transport)
      }
      """
    return ([.example([context.swift.snippet(swift), context.js.snippet(client(context))])], requests, events)
  }

  private func answer(
    to request: Channel.Request, with records: [SampleRecord], returning type: String?, _ context: Context
  )
    throws -> [Listing]
  {
    var statements: [Listing] = []
    if request.completion != nil {
      let data = try context.binder.bind(data: ChannelMessage(records[1].body)?.data, as: request.acknowledgement)
      statements.append(Listing("call.acknowledge(", context.swift.arguments(payload: data), ")"))
    }
    guard let type,
      let result = try context.binder.bind(
        data: records.last.flatMap { ChannelMessage($0.body) }?.data, as: request.result,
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
