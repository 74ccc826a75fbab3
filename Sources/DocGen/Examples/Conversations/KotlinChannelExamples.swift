import UIGenKotlinGen
import UIGenSchemaModel

/// The Android side of a channel's examples. Each is nil if Android lacks what it shows.
struct KotlinChannelExamples {
  private let channel: Channel
  private let names: KotlinChannel

  init?(_ channel: Channel, names: KotlinAPI) {
    guard channel.heading.isAvailable(on: .android) else { return nil }
    (self.channel, self.names) = (channel, names.names(of: channel))
  }

  func setUp(_ kotlin: KotlinSpelling) -> Listing {
    let (file, host) = (kotlin.file, host(kotlin))
    let handler = file.freeName(channel.heading.typeName + "Responder")
    let methods = Listing(block: ["// Each request and web event needs its method, as shown below."])
    let parameters: [Listing] = [
      "transport: \(file.runtime("ChannelTransport"))",
      "scope: \(file.library("kotlinx.coroutines", "CoroutineScope"))",
    ]
    return """
      class \(handler) : \(file.name(channel.handlerName, in: channel.module)) \(methods)

      // Pass a WebViewTransport, and the scope of the screen.
      \(Listing("fun serve(", parameters, "): " + host)) \(Listing(block: ["return \(host)(\(handler)(), transport, scope)"]))
      """
  }

  func request(_ index: Int, _ exchange: ChannelExamples.Exchange, _ kotlin: KotlinSpelling) -> Listing? {
    let request = channel.requests[index]
    guard let own = names.requests.first(for: request.heading, \.heading) else { return nil }
    guard request.from == .web else {
      let call = Listing("host.\(own.method)(", kotlin.arguments(exchange.sent, of: request.payload), ")")
      let body = Listing(block: own.hasResult ? ["val result = \(call)", "println(result)"] : [call])
      return "suspend fun ask\(request.heading.typeName)(host: \(host(kotlin))) \(body)"
    }
    let signature = (kotlin.file.parameters(of: own, in: names), kotlin.file.returnClause(of: own))
    var statements: [Listing] = []
    if request.completion != nil {
      let arguments = kotlin.arguments(exchange.acknowledgement, of: request.acknowledgement)
      statements.append(Listing("call.acknowledge(", arguments, ")"))
    }
    if own.hasResult {
      let arguments = kotlin.arguments(exchange.result, of: request.result)
      let namespace = kotlin.file.name(channel.heading.typeName, in: channel.module)
      statements.append(
        own.resultClass.map { Listing("return \(namespace).\($0)(", arguments, ")") } ?? "return \(arguments[0])")
    }
    return Listing(
      overriding: "suspend fun " + own.method, signature, for: request.heading, data: own.hasData ? "request" : nil,
      then: statements)
  }

  func event(_ index: Int, _ data: TypedValue?, _ kotlin: KotlinSpelling) -> Listing? {
    let event = channel.events[index]
    guard let own = names.events.first(for: event.heading, \.heading) else { return nil }
    let hearing = own.method.map { method in
      Listing(
        overriding: "suspend fun " + method, (kotlin.file.parameters(of: own), ""), for: event.heading,
        data: own.hasData ? "data" : nil, then: [])
    }
    let sending = own.sendMethod.map { method -> Listing in
      let call = Listing("host.\(method)(", kotlin.arguments(data, of: event.payload), ")")
      return "fun \(method)(host: \(host(kotlin))) \(Listing(block: [call]))"
    }
    return Listing([hearing, sending].compactMap(\.self), separator: "\n\n")
  }

  private func host(_ kotlin: KotlinSpelling) -> String { kotlin.file.name(channel.hostName, in: channel.module) }
}
