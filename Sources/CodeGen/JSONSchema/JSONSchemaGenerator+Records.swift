import UIGenCore
import UIGenSchemaModel

extension JSONSchemaGenerator {
  private typealias Branch = (word: String, rules: Keywords)

  /// Defines each kind of body, and returns the rules of a whole record.
  mutating func defineRecords() -> Keywords {
    let envelopes = defineEnvelopes()
    func body(from side: Side?) -> Keywords {
      // The last kind needs no test, as its own rules then say what is missing.
      let object = RecordKind.allCases.dropLast().reversed().reduce(rules(for: .tree, from: side)) { others, kind in
        .when(
          .anyOf(kind.markers.map { .members([], required: $0) }), then: rules(for: kind, from: side), otherwise: others
        )
      }
      let others = Keywords.when(["type": "object"], then: object, otherwise: .among([RecordKind.handshake]))
      return flatTree(orElse: envelopes.rules(from: side, orElse: others))
    }
    let (bare, web, native) = (body(from: nil), body(from: .web), body(from: .native))
    let anyBody = define("body", bare)
    let sides: [Branch] = [
      ("web", .members([("body", define("fromWeb", web))])),
      ("native", .members([("body", define("fromNative", native))])),
    ]
    defineBridges()
    defineChannels()
    defineNodes()
    let wrapper = Keywords.members([("from", ["enum": ["web", "native", .null]])])
    let side = sides.reversed().reduce(Keywords.members([("body", anyBody)])) {
      .when(.having("from", $1.word), then: $1.rules, otherwise: $0)
    }
    let isWrapper = Keywords.object([], required: ["body"]) + envelopes.exclusion
    return flatTree(orElse: .when(isWrapper, then: wrapper + side, otherwise: anyBody))
  }

  private func rules(for kind: RecordKind, from side: Side?) -> Keywords {
    let bridge = ["bridgeSend", "bridgeReply"].map(Keywords.reference)
    return switch kind {
    case .channel: .reference(to: "channelMessage") + channelDirection(from: side)
    case .bridge: side.map { bridge[$0 == .web ? 0 : 1] } ?? .anyOf(bridge)
    case .layout where !hasPairs: .nothing
    case .layout, .outbound, .inbound, .tree: .reference(to: "\(kind)")
    }
  }

  private mutating func defineBridges() {
    var (sends, replies) = ([Branch](), [Branch]())
    let metadata = [BridgeMessage.metadataKey]
    for bridge in schema.bridges {
      var (events, answers) = ([Branch](), [Branch]())
      for event in bridge.events {
        let owner = name("\(bridge.namespaceName).\(event.heading.memberName)", in: bridge.module)
        events.append(
          (event.heading.key, data(event.payload, named: owner + ".data", beside: metadata, heading: event.heading)))
        for reply in event.replies {
          let name = owner + (reply.isOwn ? ".reply" : ".replies.\(reply.heading.memberName)")
          answers.append(
            (reply.heading.key, schema.isEcho(reply) ? [:] : data(reply.payload, named: name, beside: metadata)))
        }
      }
      sends.append((bridge.heading.key, .tagged("event", events)))
      let merged = answers.grouped(byExact: \.word).map { ($0[0].word, Keywords.anyOf($0.map(\.rules))) }
      replies.append((bridge.heading.key, .tagged("event", merged)))
    }
    let id = Keywords.object([("id", rules(for: .string))], required: ["id"])
    define("bridgeSend", .allOf([id, .tagged("component", sends)]))
    define("bridgeReply", .allOf([id, .tagged("component", replies)]))
  }

  private mutating func defineChannels() {
    var (requests, responses, events) = ([Branch](), [Branch](), [Branch]())
    requests.append((CapabilityQuery.action, [:]))
    let capabilities = Keywords.members([("data", rules(for: CapabilityQuery.result))], required: ["data"])
    responses.append((CapabilityQuery.action, .choosing(by: "status", [("success", capabilities)])))
    for channel in schema.channels where channel.envelope == nil {
      let owner = name(channel.heading.typeName, in: channel.module)
      for request in channel.requests {
        let owner = "\(owner).requests.\(request.heading.memberName)"
        requests.append((request.heading.key, data(request.payload, named: owner + ".data", heading: request.heading)))
        let result = data(request.result, named: owner + ".result")
        let acknowledgement = request.acknowledgement.map { data($0, named: owner + ".acknowledgement") } ?? [:]
        responses.append(
          (request.heading.key, .choosing(by: "status", [("success", result), ("acknowledged", acknowledgement)])))
        guard let completion = request.completion else { continue }
        let id = rules(for: [ChannelMessage.completedID])
        let succeeded = Keywords.members([("status", ["enum": ["success", .null]])])
        let completed =
          schema.isClosed(request.result)
          ? .members([("data", rules(for: request.result, beside: [ChannelMessage.completedID.key]))]) : result
        events.append((completion, .members([("data", id)], required: ["data"]) + .when(succeeded, then: completed)))
      }
      for event in channel.events {
        let name = "\(owner).events.\(event.heading.memberName).data"
        events.append((event.heading.key, data(event.payload, named: name, heading: event.heading)))
      }
    }
    let failure = Keywords.members([("error", ["type": "object"])], required: ["error"])
    let status = Keywords.members([("status", rules(for: .string))], required: ["status"])
    let types: [Branch] = [
      ("request", .tagged("action", requests)),
      ("response", .allOf([status + .when(.having("status", "error"), then: failure), .tagged("action", responses)])),
      ("event", .tagged("action", events)),
    ]
    define(
      "channelMessage",
      rules(for: ChannelMessage.fields) + .choosing(by: "type", types.map { ($0, .members([("payload", $1)])) }))
  }

  private func channelDirection(from side: Side?) -> Keywords {
    guard let side else { return [:] }
    let others = schema.channels.filter { $0.envelope == nil }.flatMap { channel in
      channel.events.filter { $0.from != nil && $0.from != side }.map(\.heading.key)
        + (side == .web ? channel.requests.compactMap(\.completion) : [])
    }
    let roles = ChannelMessage.Role.allCases.filter { $0.sender ?? side == side }
    let type = Keywords.members([("type", .among(roles.map(\.name)))])
    guard !others.isEmpty else { return type }
    let action = Keywords.members([("action", ["not": Keywords.among(others).json])])
    return type + .when(.having("type", "event"), then: .members([("payload", action)]))
  }

  /// Defines a payload, and returns the rules for the `data` that holds it. No `data` counts as `{}`.
  private mutating func data(
    _ payload: Payload?, named name: String, beside keys: [String] = [], heading: Heading? = nil
  ) -> Keywords {
    let rules = rules(for: payload, beside: keys)
    let data = define(name, heading.map(rules.described) ?? rules)
    let isNeeded = schema.needsData(payload)
    return .members([("data", isNeeded ? data : data.orNull)], required: isNeeded ? ["data"] : [])
  }
}
