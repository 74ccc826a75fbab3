import UIGenSchemaModel
import UIGenSwiftGen

/// The iOS side of a channel's examples. Each is nil if iOS lacks what it shows.
struct SwiftChannelExamples {
  private let channel: Channel
  private let schema: Schema
  private let handler: SwiftHandler
  private let requests: [(method: SwiftAPI.Method, result: String?)?]
  private let events: [SwiftAPI.Method?]

  init(_ channel: Channel, names: SwiftAPI, schema: Schema) {
    (self.channel, self.schema) = (channel, schema)
    handler = SwiftHandler(channel.heading.typeName + "Responder", in: channel.module, names: names)
    let methods = names.methods(of: channel)
    requests = SwiftHandler.aligning(methods.requests, with: channel.requests.map(\.heading), of: channel.heading)
    events = SwiftHandler.aligning(methods.events, with: channel.events.map(\.heading), of: channel.heading)
  }

  func setUp(_ swift: SwiftSpelling) -> Listing? {
    guard channel.heading.isAvailable(on: .ios) else { return nil }
    let transport = swift.name(channel.envelope == nil ? "ChannelTransport" : "JSONChannelTransport")
    return """
      final class \(handler.name): \(swift.name(channel.handlerName, in: channel.module)) {
        // Each request and web event needs its method, as shown below.
      }

      // Pass a WebViewTransport, and keep the host while the page is shown.
      @MainActor
      func serve(over transport: any \(transport)) -> \(host(swift)) {
        \(host(swift))(\(handler.name)(), transport: transport)
      }
      """
  }

  func request(_ index: Int, _ exchange: ChannelExamples.Exchange, _ swift: SwiftSpelling) -> Listing? {
    guard let (method, resultType) = requests[index] else { return nil }
    let request = channel.requests[index]
    guard request.from == .web else { return asking(request, by: method, with: exchange.sent, swift) }
    var statements: [Listing] = []
    if request.completion != nil {
      statements.append(Listing("call.acknowledge(", swift.arguments(payload: exchange.acknowledgement), ")"))
    }
    switch (resultType, exchange.result) {
    case (let type?, .record(nil, let record)):
      statements.append(Listing("return \(type)(", swift.arguments(record), ")"))
    case (.some, let result?): statements.append("return \(swift.expression(result))")
    default: break
    }
    return handler.method(method, for: request.heading, then: statements, swift)
  }

  func event(_ index: Int, _ data: TypedValue?, _ swift: SwiftSpelling) -> Listing? {
    guard let method = events[index] else { return nil }
    let (heading, senders) = (channel.events[index].heading, channel.senders(of: channel.events[index]))
    var parts = senders.contains(.web) ? [handler.method(method, for: heading, then: [], swift)] : []
    if senders.contains(.native) {
      let (name, arguments) = ("." + SwiftAPI.caseName(of: heading), swift.arguments(payload: data))
      let call: Listing = "try host.send(\(arguments.isEmpty ? Listing(name) : Listing(name + "(", arguments, ")")))"
      parts.append(
        "@MainActor\nfunc send\(heading.typeName)(from host: \(host(swift))) throws \(Listing(block: [call]))")
    }
    return Listing(parts, separator: "\n\n")
  }

  private func asking(
    _ request: Channel.Request, by method: SwiftAPI.Method, with data: TypedValue?, _ swift: SwiftSpelling
  )
    -> Listing
  {
    let call = Listing("try await host.\(method.name)(", swift.arguments(payload: data), ")")
    let isOptional = if case .type(let type, _) = request.result { schema.resolve(type).takesNull } else { false }
    let body = Listing(
      block: request.hasResult(in: schema)
        ? ["let result = \(call)", "print(result\(isOptional ? " as Any" : ""))"]
        : ["\(request.result == nil ? "" : "_ = ")\(call)"])
    return "@MainActor\nfunc ask\(request.heading.typeName)(from host: \(host(swift))) async throws \(body)"
  }

  private func host(_ swift: SwiftSpelling) -> String { swift.name(channel.hostName, in: channel.module) }
}

extension Channel.Request {
  /// Whether its result holds anything to look at.
  func hasResult(in schema: Schema) -> Bool { result.map { schema.fields(of: $0)?.isEmpty != true } ?? false }
}
