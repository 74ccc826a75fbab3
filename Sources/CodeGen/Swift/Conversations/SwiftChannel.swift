import UIGenCodeGen
import UIGenSchemaModel

/// A channel with every Swift name worked out.
struct SwiftChannel {
  struct Request {
    let declaration: Channel.Request
    let data: SwiftPayload?
    let result: SwiftPayload?
    let acknowledgement: SwiftPayload?
    /// The enum of its error codes, if it declares any.
    let errors: String?
    let call: String
    let lackOfData: EmptyPayload
    let lackOfResult: EmptyPayload

    var heading: Heading { declaration.heading }
    var isFromApp: Bool { declaration.from == .native }

    /// The error codes that iOS has, each with its value on the wire as a literal.
    var codes: [(heading: Heading, name: SwiftNames.Member, literal: String)] {
      zip(declaration.errors ?? [], declaration.errorCodes ?? []).filter { $0.0.isOnIOS }.map {
        ($0, SwiftNames.member($0, as: .enumCase), SwiftEnvelope.literal($1) ?? $1.description)
      }
    }
  }

  struct Event {
    let heading: Heading
    let data: SwiftPayload?
    let lackOfData: EmptyPayload
    let senders: [Side]
  }

  /// Inside the namespace, the enum of the events that the app may send.
  static let eventEnum = "NativeEvent"

  let declaration: Channel
  let namespace: String
  let handler: String
  let host: String
  let requests: [Request]
  let events: [Event]
  let nestedNames: [String]
  let hasSecrets: Bool

  init(_ channel: Channel, emitter: SwiftEmitter) {
    declaration = channel
    namespace = emitter.topLevelName(channel.heading.typeName)
    handler = emitter.topLevelName(channel.handlerName)
    host = emitter.topLevelName(channel.hostName)
    var names = NestedNames(emitter, reserving: [namespace, Self.eventEnum])
    // A request's or an event's own name goes before any that is derived.
    let requestData = channel.requests.map { names.claim($0.heading.typeName, for: $0.payload) }
    let events = channel.events.map {
      Event(
        heading: $0.heading, data: names.claim($0.heading.typeName, for: $0.payload),
        lackOfData: EmptyPayload($0.payload, in: channel), senders: channel.senders(of: $0))
    }
    let requests = zip(channel.requests, requestData).map { request, data in
      let stem = request.heading.typeName
      return Request(
        declaration: request, data: data, result: names.claim(stem + "Result", for: request.result),
        acknowledgement: names.claim(stem + "Acknowledgement", for: request.acknowledgement),
        errors: request.errors?.contains(where: \.isOnIOS) == true ? names.claim(stem + "Error") : nil,
        call: names.claim(stem + "Call"), lackOfData: EmptyPayload(request.payload, in: channel),
        lackOfResult: EmptyPayload(request.result, in: channel))
    }
    // Only now, so that a change of `platforms` renames nothing.
    self.events = events.filter(\.heading.isOnIOS)
    self.requests = requests.filter(\.heading.isOnIOS)
    nestedNames = names.all + [Self.eventEnum]
    hasSecrets = channel.hasSecrets(in: emitter.schema)
  }

  /// What goes before a nested name outside the namespace.
  var scope: String { namespace + "." }
  var nativeEvents: [Event] { events.filter { $0.senders.contains(.native) } }
  var methods: [HandlerMethod] {
    requests.filter { !$0.isFromApp }.map(method) + events.filter { $0.senders.contains(.web) }.map(method)
  }

  /// What follows the parameters of a request's method, whichever side asks.
  func effects(of request: Request) -> String {
    "async throws" + (request.result.map { " -> " + scope + $0.name } ?? "")
  }

  func method(for request: Request) -> HandlerMethod {
    HandlerMethod(
      heading: request.heading, name: SwiftNames.member(request.heading),
      data: request.data.map { ("request", scope + $0.name) }, answer: ("call", scope + request.call),
      effects: effects(of: request))
  }

  func method(for event: Event) -> HandlerMethod {
    HandlerMethod(
      heading: event.heading, name: HandlerMethod.name(forEvent: event.heading),
      data: event.data.map { ("data", scope + $0.name) })
  }
}
