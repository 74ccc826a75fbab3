import UIGenSchemaModel

/// The payloads of a bridge, a channel or a component's events, each under a name such as `MenuBridge.Display`.
package struct PayloadNamespace {
  package struct Member {
    package let name: String
    /// What writers give: the same name, unless the payload holds a default, a constant or a `?`.
    package let inputName: String
    let payload: Payload
  }

  package let name: String
  package private(set) var members: [Member] = []
  private(set) var pool: IdentifierPool

  private let titles: Set<String>

  /// - Parameter titles: Those of all the payloads to come.
  init(_ name: String, reserving interfaces: Set<String> = [], titles: [String]) {
    self.name = name
    self.titles = Set(titles)
    pool = IdentifierPool(reserving: interfaces)
  }

  /// A name for something that is no payload.
  mutating func claim(_ title: String) -> String { pool.claim(title) }

  /// Gives nil for no payload and for `{}`.
  mutating func add(_ payload: Payload?, as title: String, _ names: JavaScriptNames) -> Member? {
    guard let payload, !payload.isEmpty else { return nil }
    let name = pool.claim(title)
    var inputName = name
    if payload.fillsInValues(asking: { names.fillsInValues[$0.index] }) {
      inputName = pool.claim(title + "Input")
    } else if payload.differsForWriters(asking: { names.inputTypes[$0.index] != nil }) {
      // A `?` must not change what a later payload is called.
      inputName = pool.claim(title + (titles.contains(title + "Input") ? "Input_" : "Input"))
    }
    members.append(Member(name: name, inputName: inputName, payload: payload))
    return members.last
  }
}

/// A bridge's methods and payloads, as JavaScript names them.
package struct JavaScriptBridge {
  package struct Event {
    package let source: Bridge.Event
    /// What follows `send` in its method, and `on` in its mock.
    package let title: String
    package let data: PayloadNamespace.Member?
    package var replies: [Reply] = []
  }

  package struct Reply {
    package let heading: Heading
    /// What follows `on` in its handler, and `send` in its mock. It is `Reply` for the one under the event's own name.
    package let title: String
    package let data: PayloadNamespace.Member?
  }

  package let mixin: String
  package private(set) var namespace: PayloadNamespace
  package private(set) var events: [Event] = []

  package init(_ id: BridgeID, names: JavaScriptNames) {
    mixin = names.bridges[id.index]?.mixin ?? ""
    let sources = names.schema[id].events
    namespace = PayloadNamespace(
      names.bridges[id.index]?.namespace ?? "", reserving: ["Methods", "MockHandlers"],
      titles: sources.flatMap { event in
        ([""] + event.replies.map(\.heading.typeName)).map { event.heading.typeName + $0 }
      })
    var titles = IdentifierPool()
    for (source, title) in zip(sources, titles.claim(sources.map(\.heading.typeName))) {
      let data = namespace.add(source.payload, as: source.heading.typeName, names)
      events.append(Event(source: source, title: title, data: data))
    }
    for (index, source) in sources.enumerated() {
      var titles = IdentifierPool(reserving: ["Reply"])
      events[index].replies = source.replies.map { reply in
        let title = reply.isOwn ? "Reply" : titles.claim(reply.heading.typeName)
        let name = source.heading.typeName + (reply.isOwn ? title : reply.heading.typeName)
        return Reply(heading: reply.heading, title: title, data: namespace.add(reply.payload, as: name, names))
      }
    }
  }
}

/// A channel's methods and payloads, as JavaScript names them.
package struct JavaScriptChannel {
  package struct Request {
    package let source: Channel.Request
    package let method: String
    package let data, result, acknowledgement: PayloadNamespace.Member?
    /// What holds its numbered errors by their names, in the namespace.
    package var errorTable: String?

    package var numberedErrors: [(name: String, number: Int, heading: Heading)] {
      let headings = source.errors ?? []
      return zip(zip(JavaScriptNames.properties(headings), source.errorNumbers ?? []), headings).map {
        ($0.0, $0.1, $1)
      }
    }
  }

  package private(set) var namespace: PayloadNamespace
  package private(set) var requests: [Request] = []
  package private(set) var events: [(source: Channel.Event, data: PayloadNamespace.Member?)] = []

  package init(_ id: ChannelID, names: JavaScriptNames) {
    let channel = names.schema[id]
    let handlers = channel.requests.contains { $0.from == .native } ? ["Handlers"] : []
    namespace = PayloadNamespace(
      names.channels[id.index]?.namespace ?? "", reserving: Set(["Events", "ErrorCodes", "MockHandlers"] + handlers),
      titles: channel.requests.map(\.heading.typeName) + channel.events.map(\.heading.typeName))
    for (source, method) in zip(channel.requests, JavaScriptNames.requests(channel.requests.map(\.heading))) {
      let title = source.heading.typeName
      requests.append(
        Request(
          source: source, method: method, data: namespace.add(source.payload, as: title, names),
          result: namespace.add(source.result, as: title + "Result", names),
          acknowledgement: namespace.add(source.acknowledgement, as: title + "Acknowledgement", names)))
    }
    for source in channel.events {
      events.append((source, namespace.add(source.payload, as: source.heading.typeName, names)))
    }
    for (index, source) in channel.requests.enumerated() where source.errorNumbers?.isEmpty == false {
      requests[index].errorTable = namespace.claim(source.heading.typeName + "Error")
    }
  }
}

extension JavaScriptNames {
  /// The namespace of a component's contexts, and the member for each of its events.
  package func contexts(of id: ComponentID) -> (namespace: PayloadNamespace, members: [PayloadNamespace.Member?]) {
    var namespace = PayloadNamespace(
      components[id.index]?.context ?? "", titles: schema[id].events.map(\.heading.typeName))
    let members = schema[id].events.map { namespace.add($0.payload, as: $0.heading.typeName, self) }
    return (namespace, members)
  }
}
