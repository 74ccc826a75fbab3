import UIGenCodeGen
import UIGenSchemaModel

/// A bridge with every Kotlin name worked out. It holds only the events and replies that Android has.
package struct KotlinBridge: Sendable {
  package struct Event: Sendable {
    package let declaration: Bridge.Event
    /// The handler's method.
    package let method: String
    /// Nil if the event has no fields.
    let data: KotlinPayload?
    /// The nested class that answers; nil if the event allows no reply.
    package var replier: String?
    package var replies: [Reply] = []

    package var heading: Heading { declaration.heading }
    package var hasData: Bool { data != nil }
    /// The nested class of its data; nil if it has none, or names a type.
    package var dataClass: String? { data?.className }
  }

  package struct Reply: Sendable {
    package let declaration: Bridge.Reply
    /// Nil for the reply under the event's own name, which is a call of the replier itself.
    package let method: String?
    let data: KotlinPayload?

    package var heading: Heading { declaration.heading }
  }

  /// The constant that holds the name on the wire.
  static let nameConstant = "NAME"
  /// What a component inherits from the hosts' classes, or may take from their interfaces.
  private static let hostMethods = WordSet("onDestroyView onReceive onStart onStop onViewCreated")
  private static let replierMethods = WordSet("invoke")

  package let declaration: Bridge
  package let namespace: String
  package let handler: String
  package let component: String
  package let events: [Event]
  /// The classes inside the namespace.
  let pool: KotlinNamePool

  package var heading: Heading { declaration.heading }

  /// - Parameter topLevelName: Gives the Kotlin name for one of `GeneratedNames`.
  package init(_ bridge: Bridge, topLevelName: (String) -> String) {
    declaration = bridge
    let namespace = topLevelName(bridge.namespaceName)
    self.namespace = namespace
    handler = topLevelName(bridge.handlerName)
    component = topLevelName(bridge.componentName)

    var pool = KotlinNamePool.nested(reserving: [namespace, handler].map(KotlinNames.unescaped))
    func payload(_ payload: Payload?, named name: String) -> KotlinPayload? {
      // Not reserved in the pool, which would rename `Name` too.
      let name = name == Self.nameConstant ? name + "_" : name
      return .ifAny(payload, named: name, in: namespace, of: bridge.module, pool: &pool)
    }
    // An event's own name goes before any that is derived.
    var events = bridge.events.map { event in
      let stem = event.heading.typeName
      let method = KotlinNames.function("on" + stem, besides: Self.hostMethods)
      return Event(declaration: event, method: method, data: payload(event.payload, named: stem))
    }
    for (index, event) in bridge.events.enumerated() where !event.replies.isEmpty {
      let stem = event.heading.typeName
      let replier = pool.claim(stem + "Replier")
      let replies = event.replies.map { reply in
        let method = reply.isOwn ? nil : KotlinNames.function(reply.heading.memberName, besides: Self.replierMethods)
        let name = stem + (reply.isOwn ? "Reply" : reply.heading.typeName)
        return Reply(declaration: reply, method: method, data: payload(reply.payload, named: name))
      }
      events[index].replies = replies.filter(\.heading.isOnAndroid)
      events[index].replier = events[index].replies.isEmpty ? nil : replier
    }
    // Only now, so that a change of `platforms` renames nothing.
    self.events = events.filter(\.heading.isOnAndroid)
    self.pool = pool
  }

  init(_ bridge: Bridge, in context: KotlinContext) {
    self.init(bridge) { context.topLevelName($0, in: bridge.module) }
  }

  /// The parameters of an event's method, for code outside the namespace.
  func parameters(of event: Event, in scope: KotlinScope) -> [String] {
    let data = event.data.map { "data: " + $0.type(in: scope) }
    let reply = event.replier.map { "reply: \(scope.reference(to: namespace, of: declaration.module)).\($0)" }
    return [data, reply].compactMap(\.self)
  }

  /// An expression for its name on the wire.
  func name(in scope: KotlinScope) -> String {
    scope.reference(to: namespace, of: declaration.module) + "." + Self.nameConstant
  }
}
