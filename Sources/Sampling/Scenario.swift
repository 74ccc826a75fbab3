import UIGenCore
import UIGenSchemaModel

/// One kind of exchange that a sampled log holds, with fresh values each time.
struct Scenario {
  /// What it shows, such as `the component Text`.
  var subject: String
  var makeRecords: () throws -> [SampleRecord]
}

extension RecordBuilder {
  /// Between them, they use everything that the schema declares.
  var scenarios: [Scenario] {
    messageScenarios + schema.components.indices.flatMap { scenarios(of: ComponentID($0)) }
      + schema.modifiers.indices.map { scenario(of: ModifierID($0)) } + layoutScenarios
      + schema.bridges.indices.flatMap { scenarios(of: BridgeID($0)) }
      + schema.channels.indices.flatMap { scenarios(of: ChannelID($0)) }
  }

  private var messageScenarios: [Scenario] {
    guard grammar.hasMessages else { return [] }
    let carriers = schema.components.indices.filter { grammar.hasValue(grammar.components[$0].node) }
      .flatMap { schema.events(of: ComponentID($0)) }
    let plainCarriers = carriers.filter { schema[$0].payload == nil }
    let scenario = Scenario(subject: "the messages") { [self] in
      let message = try values.value(of: Grammar.message, atDepth: 3)
      guard let carrier = values.namedEvent ?? values.random.pick(plainCarriers.isEmpty ? carriers : plainCarriers)
      else { return [outbound(message)] }
      return try event(carrier, message: message)
    }
    return [scenario]
  }

  private func scenarios(of id: ComponentID) -> [Scenario] {
    let (component, terms) = (schema[id], grammar.components[id.index])
    let name = component.heading.key
    var scenarios = [tree("the component \(name)") { [self] in try values.value(of: terms.node) }]
    if case .only(let allowed) = component.children {
      scenarios.append(
        tree("the children of \(name)") { [self] in try node(id, children: allowed.compactMap { try? node($0) }) })
    }
    scenarios += schema.events(of: id).map { reference in
      Scenario(subject: "the event \(name).\(schema[reference].heading.key)") { [self] in
        try event(reference, message: message(for: reference))
      }
    }
    return scenarios
      + zip(component.commands, grammar[terms.commands].parts).map { entry, term in
        Scenario(subject: "the command \(name).\(entry.heading.key)") { [self] in
          let records = try command(values.value(of: term), for: id)
          let broadcast = SampleRecord(
            from: .web, body: NodeMessage.inbound(records[1].body[NodeMessage.messageKey] ?? .null, to: nil))
          return values.random.isOne(in: 4) ? records + [broadcast] : records
        }
      }
  }

  private func scenario(of id: ModifierID) -> Scenario {
    let slot = grammar.modifiers[id.index]
    return tree("the modifier \(slot.key)") { [self] in
      guard let host = host(for: id) else { throw NoValue() }
      return try node(host, with: [(slot.key, values.value(of: slot.written, key: slot.key, atDepth: 3))])
    }
  }

  private var layoutScenarios: [Scenario] {
    guard let component = values.plainestComponent, schema.layout(of: component) == .pairs,
      grammar.attributes(of: component)[BuiltInAttribute.style.key] == nil,
      !grammar.modifiers.isEmpty
    else { return [] }
    let scenario = tree("a layout") { [self] in
      let content = try node(component, with: [(BuiltInAttribute.style.key, .string("card"))])
      let base = values.modifiers(for: component, at: ValueSampler.Context(depth: 2))
      return [
        "styles": ["base": .attributes(base), "card": .attributes([(BuiltInAttribute.inherit.key, .string("base"))])],
        "content": content,
      ]
    }
    return [scenario]
  }

  private func tree(_ subject: String, _ make: @escaping () throws -> WireValue) -> Scenario {
    Scenario(subject: subject) { [SampleRecord(from: .web, body: try make())] }
  }

  private func scenarios(of id: BridgeID) -> [Scenario] {
    schema[id].events.enumerated().flatMap { index, event in
      let replies = grammar.bridgeEvents[id.index][index].replies
      return (event.isOnce ? replies.map { [$0] } : [replies]).map { replies in
        Scenario(subject: "the event \(schema[id].heading.key).\(event.heading.key)") { [self] in
          let sends = try send(index, on: id)
          let records = try replies.reduce(sends) {
            replying(to: $0, as: $1.heading.key, data: try values.value(of: $1.data))
          }
          let names = sends.filter { $0.from == .web }.compactMap { BridgeMessage($0.body)?.event }
          sentEvents[id, default: []].formUnion(names.map(ExactString.init))
          return records
        }
      }
    }
  }

  private func scenarios(of id: ChannelID) -> [Scenario] {
    let channel = schema[id]
    var scenarios =
      channel.envelope == nil ? [Scenario(subject: CapabilityQuery.action) { [self] in capabilityQuery(on: id) }] : []
    for (index, declared) in channel.requests.enumerated() {
      scenarios += answers(to: index, of: channel).map { answer in
        Scenario(subject: "the request \(declared.heading.key)") { [self] in try request(index, on: id, answer: answer)
        }
      }
    }
    for (index, declared) in channel.events.enumerated() {
      scenarios += channel.senders(of: declared).map { side in
        Scenario(subject: "the event \(declared.heading.key)") { [self] in [try event(index, on: id, from: side)] }
      }
    }
    return scenarios
  }

  private func answers(to index: Int, of channel: Channel) -> [Answer] {
    let request = channel.requests[index]
    let errors = (request.errorCodes ?? [channel.hasNumericCodes ? 1 : "FAILED"]).map(Answer.error)
    guard let envelope = channel.envelope else {
      return [.success()] + (request.mayBeAcknowledged ? [.acknowledged()] : []) + errors
        + [index.isMultiple(of: 2) ? .cancelled : .unsupported]
    }
    return [.success()] + (envelope.template(.failure, from: request.from.other) == nil ? [] : errors)
      + (envelope.template(.cancel, from: request.from) == nil ? [] : [.cancelled])
  }
}
