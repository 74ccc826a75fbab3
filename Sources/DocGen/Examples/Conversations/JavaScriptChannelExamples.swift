import UIGenJavaScriptGen
import UIGenSchemaModel

/// The page's side of a channel's examples.
struct JavaScriptChannelExamples {
  private let channel: Channel
  private let schema: Schema
  private let script: JavaScriptChannel
  private let namespace: String
  private let client: String
  /// A client that the app asks can't be made without all its handlers, so an example is given one.
  private let isAsked: Bool

  init(_ id: ChannelID, writer: ExampleWriter) {
    (schema, channel) = (writer.schema, writer.schema[id])
    script = JavaScriptChannel(id, names: writer.javaScriptNames.topLevel)
    let names = writer.javaScriptNames.topLevel.channels[id.index]
    (namespace, client) = (names?.namespace ?? "", names?.client ?? "")
    isAsked = channel.requests.contains { $0.from == .native }
  }

  func setUp(_ js: JavaScriptSpelling) -> Listing {
    guard isAsked else { return withClient([], js) }
    return """
      /** @param {\(handlers(js))} handlers One for each of the app's requests, as shown below. */
      function connect(handlers) {
        return new \(js.name(client, in: channel.module))({ handlers });
      }
      """
  }

  func request(_ index: Int, _ exchange: ChannelExamples.Exchange, _ js: JavaScriptSpelling) -> Listing {
    let (request, method) = (channel.requests[index], script.requests[index].method)
    guard request.from == .native else {
      let call: Listing = "await client.\(method)(\(exchange.sent.map(js.expression) ?? ""));"
      return withClient(["\(request.hasResult(in: schema) ? "const result = " : "")\(call)"], js)
    }
    var statements: [Listing] = exchange.sent == nil ? [] : ["console.log(data);"]
    if let result = exchange.result { statements.append("return \(js.expression(result));") }
    if statements.isEmpty { statements = ["console.log(\(JavaScriptSyntax.string(request.heading.key)));"] }
    return """
      /** @type {\(handlers(js))[\(JavaScriptSyntax.string(method))]} */
      const handler = async (\(exchange.sent == nil ? "" : "data")) => \(Listing(block: statements));
      """
  }

  func event(_ index: Int, _ data: TypedValue?, _ js: JavaScriptSpelling) -> Listing {
    let event = channel.events[index]
    let (action, senders) = (JavaScriptSyntax.string(event.heading.key), channel.senders(of: event))
    var statements: [Listing] = []
    if senders.contains(.web) {
      statements.append("client.send(\(action)\(data.map { ", \(js.expression($0))" as Listing } ?? ""));")
    }
    if senders.contains(.native) {
      let listener = Listing(listenerFor: script.events[index].data, "data", or: event.heading.key)
      statements.append("client.on(\(action), \(listener));")
    }
    return withClient(statements, js)
  }

  private func handlers(_ js: JavaScriptSpelling) -> String { js.name(namespace, in: channel.module) + ".Handlers" }

  private func withClient(_ statements: [Listing], _ js: JavaScriptSpelling) -> Listing {
    let client = js.name(client, in: channel.module)
    guard isAsked else { return Listing(["const client = new \(client)();"] + statements, separator: "\n") }
    return "/** @param {\(client)} client */\nasync function example(client) \(Listing(block: statements))"
  }
}
