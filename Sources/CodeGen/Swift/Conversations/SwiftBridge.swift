import UIGenSchemaModel

/// A bridge with every Swift name worked out.
struct SwiftBridge {
  struct Event {
    let declaration: Bridge.Event
    let data: SwiftPayload?
    /// Nil if the event allows no reply.
    var replier: String?
    var replies: [Reply] = []

    var heading: Heading { declaration.heading }
  }

  struct Reply {
    let heading: Heading
    /// Nil for the reply under the event's own name, which is a call of the replier itself.
    let method: SwiftNames.Member?
    let data: SwiftPayload?
  }

  /// Inside the namespace, the base for Strada when Hotwire's has the top-level name.
  static let stradaAlias = "StradaComponent"

  let heading: Heading
  let namespace: String
  let handler: String
  let component: String
  let events: [Event]
  let nestedNames: [String]

  init(_ bridge: Bridge, emitter: SwiftEmitter) {
    heading = bridge.heading
    namespace = emitter.topLevelName(bridge.namespaceName)
    handler = emitter.topLevelName(bridge.handlerName)
    component = emitter.topLevelName(bridge.componentName)
    var names = NestedNames(emitter, reserving: [namespace, handler, Self.stradaAlias])
    // An event's own name goes before any that is derived.
    var events = bridge.events.map {
      Event(declaration: $0, data: names.claim($0.heading.typeName, for: $0.payload))
    }
    for (index, event) in bridge.events.enumerated() where !event.replies.isEmpty {
      let stem = event.heading.typeName
      events[index].replier = names.claim(stem + "Replier")
      events[index].replies = event.replies.map { reply in
        if reply.isOwn {
          return Reply(heading: reply.heading, method: nil, data: names.claim(stem + "Reply", for: reply.payload))
        }
        let name = reply.heading.memberName
        return Reply(
          heading: reply.heading, method: SwiftNames.member(name.hasPrefix("callAsFunction") ? name + "_" : name),
          data: names.claim(stem + reply.heading.typeName, for: reply.payload))
      }
      events[index].replies.removeAll { !$0.heading.isOnIOS }
      if events[index].replies.isEmpty { events[index].replier = nil }
    }
    // Only now, so that a change of `platforms` renames nothing.
    self.events = events.filter(\.heading.isOnIOS)
    nestedNames = names.all + [Self.stradaAlias]
  }

  func method(for event: Event) -> HandlerMethod {
    HandlerMethod(
      heading: event.heading, name: HandlerMethod.name(forEvent: event.heading),
      data: event.data.map { ("data", namespace + "." + $0.name) },
      answer: event.replier.map { ("reply", namespace + "." + $0) })
  }
}
