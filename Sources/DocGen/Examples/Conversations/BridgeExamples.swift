import UIGenCore
import UIGenJavaScriptGen
import UIGenKotlinGen
import UIGenSampling
import UIGenSchemaModel
import UIGenSwiftGen

/// The examples on a bridge's page.
struct BridgeExamples {
  private typealias Context = ExampleWriter.Context

  private static let hotwireImport = #"import { BridgeComponent } from "@hotwired/hotwire-native-bridge";"#

  private let writer: ExampleWriter
  private let id: BridgeID
  private let bridge: Bridge
  private let swiftHandler: SwiftHandler
  private let swiftEvents: [(method: SwiftAPI.Method, replies: [String?])?]
  /// Nil if Android lacks the bridge.
  private let kotlin: KotlinBridge?
  private let script: JavaScriptBridge

  init(_ id: BridgeID, writer: ExampleWriter) {
    (self.writer, self.id, bridge) = (writer, id, writer.schema[id])
    swiftHandler = SwiftHandler(bridge.heading.typeName + "Component", in: bridge.module, names: writer.swiftNames)
    swiftEvents = SwiftHandler.aligning(
      writer.swiftNames.events(of: bridge), with: bridge.events.map(\.heading), of: bridge.heading)
    kotlin = bridge.heading.isAvailable(on: .android) ? writer.kotlinNames.names(of: bridge) : nil
    script = JavaScriptBridge(id, names: writer.javaScriptNames.topLevel)
  }

  var setUp: [Block] {
    let (context, module) = (writer.context(for: bridge.module), bridge.module)
    var code = ExampleWriter.Code(js: controller("// It has a method to send each event, as shown below.", context))
    let methods = Listing(block: ["// Each event needs its method, as shown below."])
    let advice = "// For Hotwire Native, generate with `--host hotwire` and\n// subclass"
    if bridge.heading.isAvailable(on: .ios) {
      code.swift = """
        \(advice) \(context.swift.name(bridge.componentName, in: module)) instead.
        final class \(swiftHandler.name): \(context.swift.name(bridge.handlerName, in: module)) \(methods)
        """
    }
    code.kotlin = kotlin.map { names in
      let name = context.kotlin.file.freeName(bridge.heading.typeName + "Component")
      return """
        \(advice) \(names.component) instead.
        class \(name) : \(context.kotlin.file.name(bridge.handlerName, in: module)) \(methods)
        """
    }
    return [.example(code.snippets(context))]
  }

  func event(_ index: Int) -> [Block] {
    let exchange = writer.samples(for: bridge.module).exchange(event: index, of: id)
    let records = exchange[(exchange.lastIndex { $0.from == .web } ?? 0)...]
    let messages = records.compactMap { BridgeMessage($0.body) }
    return writer.example(records.captioned, in: bridge.module) { context in
      ExampleWriter.Code(
        swift: try swiftMethod(index, answers: messages.dropFirst(), context),
        kotlin: try kotlinMethod(index, answers: messages.dropFirst(), context),
        js: controller(try sending(index, message: messages.first, context), context))
    }
  }

  private func swiftMethod(_ index: Int, answers: ArraySlice<BridgeMessage>, _ context: Context) throws -> Listing? {
    guard let names = swiftEvents[index] else { return nil }
    let event = bridge.events[index]
    let replies = zip(names.replies, event.replies.filter { $0.heading.isAvailable(on: .ios) })
    let call = try firstReply(of: Array(replies), among: answers, context) { data, _ in
      context.swift.arguments(payload: data)
    }
    return swiftHandler.method(names.method, for: event.heading, then: call, context.swift)
  }

  private func kotlinMethod(_ index: Int, answers: ArraySlice<BridgeMessage>, _ context: Context) throws -> Listing? {
    guard let kotlin, let event = kotlin.events.first(for: bridge.events[index].heading, \.heading) else { return nil }
    let replies = event.replies.map { ($0.method, $0.declaration) }
    return Listing(
      overriding: "fun " + event.method, (context.kotlin.file.parameters(of: event, in: kotlin), ""),
      for: event.heading, data: event.hasData ? "data" : nil,
      then: try firstReply(of: replies, among: answers, context, arguments: context.kotlin.arguments(_:of:)))
  }

  /// The call that sends a reply, if there is any. One is enough to show how.
  private func firstReply(
    of replies: [(method: String?, declaration: Bridge.Reply)], among answers: ArraySlice<BridgeMessage>,
    _ context: Context, arguments: (TypedValue?, Payload?) -> [Listing]
  ) throws -> [Listing] {
    for (method, reply) in replies {
      guard let message = answers.first(where: { ExactString($0.event) == ExactString(reply.heading.key) }) else {
        continue
      }
      let data = try data(of: message, as: reply.payload, context)
      return [Listing("reply\(method.map { "." + $0 } ?? "")(", arguments(data, reply.payload), ")")]
    }
    return []
  }

  private func sending(_ index: Int, message: BridgeMessage?, _ context: Context) throws -> Listing {
    let (event, names) = (bridge.events[index], script.events[index])
    let listeners = (event.isOnce ? [] : names.replies).map {
      (key: "on" + $0.title, value: Listing(listenerFor: $0.data, "reply", or: $0.heading.key))
    }
    let sent = try data(of: message, as: event.payload, context)
    var arguments = sent.map(context.js.expression) ?? (listeners.isEmpty ? "" : "{}")
    if let first = listeners.first {
      let isAlone = listeners.count == 1 && first.key == "onReply"
      arguments = "\(arguments), \(isAlone ? first.value : context.js.object(listeners))"
    }
    let call: Listing = "this.send\(names.title)(\(arguments));"
    guard event.isOnce else { return "example() \(Listing(block: [call]))" }
    return "async example() \(Listing(block: ["const reply = await \(call)", "console.log(reply);"]))"
  }

  private func controller(_ body: Listing, _ context: Context) -> Listing {
    context.js.packageImport = Self.hotwireImport
    let mixin = context.js.name(script.mixin, in: bridge.module)
    return "export default class extends \(mixin)(BridgeComponent) \(Listing(block: [body]))"
  }

  private func data(of message: BridgeMessage?, as payload: Payload?, _ context: Context) throws -> TypedValue? {
    try context.binder.bind(data: message?.data, as: payload, beside: [BridgeMessage.metadataKey])
  }
}
