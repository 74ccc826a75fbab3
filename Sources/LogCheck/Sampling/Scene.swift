import UIGenCore
import UIGenSchemaModel

/// One kind of exchange that a sampled log plays, with fresh values each time.
struct Scene {
  /// What it shows, such as `the component Text`.
  var subject: String
  var play: () throws -> [SampleRecord]
}

extension Script {
  /// Between them, they use everything that the schema declares.
  var scenes: [Scene] {
    messageScenes + schema.components.indices.flatMap { scenes(of: ComponentID($0)) }
      + schema.modifiers.indices.map { scene(of: ModifierID($0)) } + layoutScenes
      + schema.bridges.indices.flatMap { scenes(of: BridgeID($0)) }
      + schema.channels.indices.flatMap { scenes(of: ChannelID($0)) }
  }

  private var messageScenes: [Scene] {
    guard grammar.hasMessages else { return [] }
    let carriers = schema.components.indices.filter { grammar.hasValue(grammar.components[$0].node) }
      .flatMap { schema.events(of: ComponentID($0)) }
    let plainCarriers = carriers.filter { schema[$0].payload == nil }
    let scene = Scene(subject: "the messages") { [self] in
      let message = try values.value(of: Grammar.message, atDepth: 3)
      guard let carrier = values.namedEvent ?? values.dice.pick(plainCarriers.isEmpty ? carriers : plainCarriers)
      else { return [outbound(message)] }
      return try event(carrier, message: message)
    }
    return [scene]
  }

  private func scenes(of id: ComponentID) -> [Scene] {
    let (component, terms) = (schema[id], grammar.components[id.index])
    let name = component.heading.key
    var scenes = [tree("the component \(name)") { [self] in try values.value(of: terms.node) }]
    if case .only(let allowed) = component.children {
      scenes.append(
        tree("the children of \(name)") { [self] in try node(id, children: allowed.compactMap { try? node($0) }) })
    }
    scenes += schema.events(of: id).map { reference in
      Scene(subject: "the event \(name).\(schema[reference].heading.key)") { [self] in
        try event(reference, message: message(for: reference))
      }
    }
    return scenes
      + zip(component.commands, grammar[terms.commands].parts).map { entry, term in
        Scene(subject: "the command \(name).\(entry.heading.key)") { [self] in
          let records = try command(values.value(of: term), for: id)
          let broadcast = SampleRecord(from: .web, body: ["message": records[1].body["message"] ?? .null])
          return values.dice.isOne(in: 4) ? records + [broadcast] : records
        }
      }
  }

  private func scene(of id: ModifierID) -> Scene {
    let slot = grammar.modifiers[id.index]
    return tree("the modifier \(slot.key)") { [self] in
      guard let host = host(for: id) else { throw NoValue() }
      return try node(host, with: [(slot.key, values.value(of: slot.written, key: slot.key, atDepth: 3))])
    }
  }

  private var layoutScenes: [Scene] {
    guard let component = values.plainestComponent, grammar.attributes(of: component)["style"] == nil,
      !grammar.modifiers.isEmpty
    else { return [] }
    let scene = tree("a layout") { [self] in
      let content = try node(component, with: [("style", "card")])
      let base = values.modifiers(for: component, at: ValueSampler.Spot(depth: 2))
      return ["styles": ["base": .attributes(base), "card": [["inherit", "base"]]], "content": content]
    }
    return [scene]
  }

  private func tree(_ subject: String, _ make: @escaping () throws -> WireValue) -> Scene {
    Scene(subject: subject) { [SampleRecord(from: .web, body: try make())] }
  }

  private func scenes(of id: BridgeID) -> [Scene] {
    schema[id].events.enumerated().map { index, event in
      Scene(subject: "the event \(schema[id].heading.key).\(event.heading.key)") { [self] in
        try grammar.bridgeEvents[id.index][index].replies.reduce(send(index, on: id)) {
          replying(to: $0, as: $1.heading.key, data: try values.value(of: $1.data))
        }
      }
    }
  }

  private func scenes(of id: ChannelID) -> [Scene] {
    var scenes = [Scene(subject: "capability.query") { [self] in capabilityQuery(on: id) }]
    for (index, declared) in schema[id].requests.enumerated() {
      var answers: [Answer] = [.success()]
      if grammar.requests[id.index][index].acknowledgement != nil { answers.append(.acknowledged()) }
      answers += (declared.errors?.map(\.key) ?? ["FAILED"]).map(Answer.error)
      answers.append(index.isMultiple(of: 2) ? .cancelled : .unsupported)
      scenes += answers.map { answer in
        Scene(subject: "the request \(declared.heading.key)") { [self] in try request(index, on: id, answer: answer) }
      }
    }
    for (declared, term) in zip(schema[id].events, grammar.channelEvents[id.index]) {
      scenes += (declared.from.map { [$0] } ?? Side.allCases).map { side in
        Scene(subject: "the event \(declared.heading.key)") { [self] in
          [event(declared.heading.key, from: side, data: try values.value(of: term))]
        }
      }
    }
    return scenes
  }
}
