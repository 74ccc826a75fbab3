import UIGenCodeGen
import UIGenCore
import UIGenSchemaModel

/// A channel with every Kotlin name worked out. It holds only the requests, events and codes that Android has.
package struct KotlinChannel: Sendable {
  package struct Request: Sendable {
    package let declaration: Channel.Request
    /// The handler's method or, for a request of the app's, the host's.
    package let method: String
    /// The nested class of its calls, which a request of the app's doesn't have.
    package let call: String
    /// The nested sealed class of its `codes`; nil if it has none.
    package let errors: String?
    package let codes: [Code]
    let data: KotlinChannelData
    let result: KotlinChannelData
    let acknowledgement: KotlinChannelData

    package var heading: Heading { declaration.heading }
    package var isFromApp: Bool { declaration.from == .native }
    package var hasData: Bool { data.payload != nil }
    package var hasResult: Bool { result.payload != nil }
    /// The nested class of its data; nil if it has none, or names a type.
    package var dataClass: String? { data.payload?.className }
    package var resultClass: String? { result.payload?.className }
  }

  package struct Code: Sendable {
    package let heading: Heading
    /// Its class, inside the sealed one.
    package let name: String
    /// A string or a number.
    let value: WireValue
  }

  package struct Event: Sendable {
    package let heading: Heading
    /// The handler's method; nil if the page can't send the event.
    package let method: String?
    /// The host's method; nil if the app can't send the event.
    package let sendMethod: String?
    let data: KotlinChannelData

    package var hasData: Bool { data.payload != nil }
    /// The nested class of its data; nil if it has none, or names a type.
    package var dataClass: String? { data.payload?.className }

    func parameters(in scope: KotlinScope) -> [String] { data.payload.map { ["data: " + $0.type(in: scope)] } ?? [] }
  }

  /// What a host inherits, and the functions that the defaults of its parameters call.
  private static let hostMethods = WordSet("ask close emit")

  package let declaration: Channel
  package let namespace: String
  package let handler: String
  package let host: String
  package let requests: [Request]
  package let events: [Event]
  /// The classes inside the namespace.
  let nestedNames: [String]

  package var heading: Heading { declaration.heading }

  var isNamespaceEmpty: Bool {
    events.allSatisfy { $0.dataClass == nil }
      && requests.allSatisfy { $0.isFromApp && $0.dataClass ?? $0.resultClass ?? $0.errors == nil }
  }

  /// - Parameter topLevelName: Gives the Kotlin name for the channel's `typeName`, or for one of `GeneratedNames`.
  package init(_ channel: Channel, topLevelName: (String) -> String) {
    declaration = channel
    let namespace = topLevelName(channel.heading.typeName)
    self.namespace = namespace
    handler = topLevelName(channel.handlerName)
    host = topLevelName(channel.hostName)

    var pool = KotlinNamePool.nested(reserving: [KotlinNames.unescaped(namespace)])
    func data(_ payload: Payload?, named name: String) -> KotlinChannelData {
      KotlinChannelData(
        payload: .ifAny(payload, named: name, in: namespace, of: channel.module, pool: &pool),
        isWrittenIfEmpty: payload != nil && channel.envelope != nil)
    }
    // A request's or an event's own name goes before any that is derived.
    let requestData = channel.requests.map { data($0.payload, named: $0.heading.typeName) }
    let events = channel.events.map { event in
      let (stem, senders) = (event.heading.typeName, channel.senders(of: event))
      return Event(
        heading: event.heading, method: senders.contains(.web) ? KotlinNames.function("on" + stem) : nil,
        sendMethod: senders.contains(.native) ? KotlinNames.function("send" + stem) : nil,
        data: data(event.payload, named: stem))
    }
    var hostNames = Set(events.compactMap(\.sendMethod))
    let requests = zip(channel.requests, requestData).map { request, given in
      let stem = request.heading.typeName
      let result = data(request.result, named: stem + "Result")
      let acknowledgement = data(request.acknowledgement, named: stem + "Acknowledgement")
      let errors = request.errors.map { _ in pool.claim(stem + "Error") }
      let codes = errors.map { Self.codes(of: request, inside: $0, in: namespace) } ?? []
      return Request(
        declaration: request, method: Self.method(for: request, besides: &hostNames), call: pool.claim(stem + "Call"),
        errors: codes.isEmpty ? nil : errors, codes: codes, data: given, result: result,
        acknowledgement: acknowledgement)
    }
    // Only now, so that a change of `platforms` renames nothing.
    self.events = events.filter(\.heading.isOnAndroid)
    self.requests = requests.filter(\.heading.isOnAndroid)
    nestedNames = pool.all
  }

  init(_ channel: Channel, in context: KotlinContext) {
    self.init(channel) { context.topLevelName($0, in: channel.module) }
  }

  private static func method(for request: Channel.Request, besides hostNames: inout Set<String>) -> String {
    guard request.from == .native else { return KotlinNames.function(request.heading.memberName) }
    var name = KotlinNames.function(request.heading.memberName, besides: hostMethods)
    while !hostNames.insert(name).inserted { name = KotlinNames.escaped(KotlinNames.unescaped(name) + "_") }
    return name
  }

  private static func codes(of request: Channel.Request, inside errors: String, in namespace: String) -> [Code] {
    let headings = request.errors ?? []
    var pool = KotlinNamePool.nested(reserving: [errors, namespace].map(KotlinNames.unescaped))
    let names = pool.claim(headings.map(KotlinNames.className))
    return zip(zip(headings, names), request.errorCodes ?? []).map { Code(heading: $0.0, name: $0.1, value: $1) }
      .filter(\.heading.isOnAndroid)
  }

  /// One of the namespace's classes, for code outside it.
  func reference(to nested: String, in scope: KotlinScope) -> String {
    scope.reference(to: namespace, of: declaration.module) + "." + nested
  }

  /// The handler's methods.
  func methods(in scope: KotlinScope) -> [KotlinHandlerMethod] {
    let heard = events.compactMap { event in
      event.method.map {
        KotlinHandlerMethod(heading: event.heading, name: $0, parameters: event.parameters(in: scope))
      }
    }
    return requests.filter { !$0.isFromApp }.map { method(for: $0, in: scope) } + heard
  }

  func method(for request: Request, in scope: KotlinScope) -> KotlinHandlerMethod {
    let data = request.data.payload.map { "request: " + $0.type(in: scope) }
    let call = "call: " + reference(to: request.call, in: scope)
    return KotlinHandlerMethod(
      heading: request.heading, name: request.method, parameters: [data, call].compactMap(\.self),
      returnClause: request.result.returnClause(in: scope), isRequest: true)
  }
}

/// A method of a channel's handler.
struct KotlinHandlerMethod {
  let heading: Heading
  let name: String
  let parameters: [String]
  var returnClause = ""
  var isRequest = false
}
