import UIGenCore
import UIGenSchemaModel

extension JSONSchemaGenerator {
  private typealias Branch = (word: String, rules: Keywords)

  /// Defines each kind of body, and returns the rules of a whole record.
  mutating func defineRecords() -> Keywords {
    func has(_ keys: String...) -> Keywords { .anyOf(keys.map { .members([], required: [$0]) }) }
    func body(from side: Side?) -> Keywords {
      let bridge = ["bridgeSend", "bridgeReply"].map(Keywords.reference)
      let kinds: [(Keywords, Keywords)] = [
        (has("correlationId", "payload"), .reference(to: "channelMessage") + channelDirection(from: side)),
        (has("component"), side.map { bridge[$0 == .web ? 0 : 1] } ?? .anyOf(bridge)),
        (has("styles", "content"), .reference(to: "layout")),
        (.members([], required: ["message", "context"]), .reference(to: "outbound")),
        (has("message"), .reference(to: "inbound")),
      ]
      let object = kinds.reversed().reduce(Keywords.reference(to: "tree")) { .when($1.0, then: $1.1, otherwise: $0) }
      return .when(["type": "object"], then: object, otherwise: .among(["ready"]))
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
    return .when(.object([], required: ["body"]), then: wrapper + side, otherwise: anyBody)
  }

  private mutating func defineBridges() {
    var (sends, replies) = ([Branch](), [Branch]())
    for bridge in schema.bridges {
      var (events, answers) = ([Branch](), [Branch]())
      for event in bridge.events {
        let owner = name("\(bridge.namespaceName).\(event.heading.memberName)", in: bridge.module)
        events.append((event.heading.key, data(event.payload, named: owner + ".data", heading: event.heading)))
        var declared = event.replies.map { ($0.heading, $0.payload, "\(owner).replies.\($0.heading.memberName)") }
        if let reply = event.reply { declared.insert((event.heading, reply, owner + ".reply"), at: 0) }
        for (heading, payload, name) in declared {
          // Hosts echo the send where a reply declares no data.
          let isEcho = payload.flatMap(schema.fields(of:))?.isEmpty != false
          answers.append((heading.key, isEcho ? [:] : data(payload, named: name)))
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
    requests.append(("capability.query", [:]))
    responses.append(("capability.query", .choosing(by: "status", [("success", Self.capabilities)])))
    for channel in schema.channels {
      let owner = name(channel.heading.typeName, in: channel.module)
      for request in channel.requests {
        let owner = "\(owner).requests.\(request.heading.memberName)"
        requests.append((request.heading.key, data(request.payload, named: owner + ".data", heading: request.heading)))
        let result = data(request.result, named: owner + ".result")
        let acknowledgement = request.acknowledgement.map { data($0, named: owner + ".acknowledgement") } ?? [:]
        responses.append(
          (request.heading.key, .choosing(by: "status", [("success", result), ("acknowledged", acknowledgement)])))
        guard let completion = request.completion else { continue }
        let id = Keywords.object([("correlationId", rules(for: .string))], required: ["correlationId"])
        let succeeded = Keywords.members([("status", ["enum": ["success", .null]])])
        events.append((completion, .members([("data", id)], required: ["data"]) + .when(succeeded, then: result)))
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
    define("channelMessage", envelope + .choosing(by: "type", types.map { ($0, .members([("payload", $1)])) }))
  }

  private var envelope: Keywords {
    let (string, statuses) = (rules(for: .string), ["success", "error", "cancelled", "unsupported", "acknowledged"])
    let error = [("code", string), ("message", string), ("recoverable", rules(for: .bool))]
    let options = [("timeout", rules(for: .optional(.double))), ("fallbackAllowed", rules(for: .optional(.bool)))]
    let payload: [(String, Keywords)] = [
      ("action", string), ("status", Keywords.among(statuses).orNull),
      ("error", Keywords.object(error, required: error.map(\.0)).orNull), ("options", Keywords.object(options).orNull),
    ]
    let members: [(String, Keywords)] = [
      ("version", string), ("correlationId", string), ("type", .among(["request", "response", "event"])),
      ("timestamp", rules(for: .double)), ("payload", .object(payload, required: ["action"])),
    ]
    return .object(members, required: members.map(\.0))
  }

  private func channelDirection(from side: Side?) -> Keywords {
    guard let side else { return [:] }
    let others = schema.channels.flatMap { channel in
      channel.events.filter { $0.from != nil && $0.from != side }.map(\.heading.key)
        + (side == .web ? channel.requests.compactMap(\.completion) : [])
    }
    let type = Keywords.members([("type", .among([side == .web ? "request" : "response", "event"]))])
    guard !others.isEmpty else { return type }
    let action = Keywords.members([("action", ["not": Keywords.among(others).json])])
    return type + .when(.having("type", "event"), then: .members([("payload", action)]))
  }

  private static var capabilities: Keywords {
    let (string, text): (Keywords, Keywords) = (["type": "string"], ["type": ["string", "null"]])
    let capability = Keywords.object(
      [("supported", ["type": "boolean"]), ("version", text), ("permissionState", text)], required: ["supported"])
    let members: [(String, Keywords)] = [
      ("environment", string), ("hostVersion", string),
      ("capabilities", ["type": "object", "additionalProperties": capability.json]),
    ]
    return .members([("data", .object(members, required: members.map(\.0)))], required: ["data"])
  }

  /// Defines a payload, and returns the rules for the `data` that holds it. No `data` counts as `{}`.
  private mutating func data(_ payload: Payload?, named name: String, heading: Heading? = nil) -> Keywords {
    let rules = rules(for: payload)
    let data = define(name, heading.map(rules.described) ?? rules)
    let isNeeded = payload.flatMap(schema.fields(of:))?.contains(where: schema.isRequired) == true
    return .members([("data", isNeeded ? data : data.orNull)], required: isNeeded ? ["data"] : [])
  }
}
