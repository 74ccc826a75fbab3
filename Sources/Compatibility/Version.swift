import UIGenDiagnostics
import UIGenSampling
import UIGenSchemaModel

/// One of the two schemas, with its declarations by their names on the wire.
final class Version {
  typealias Action = (channel: ChannelID, index: Int)

  let isNew: Bool
  let builder: RecordBuilder
  private(set) var modifiers: [ExactString: [ModifierID]] = [:]
  private var requests: [ExactString: [Action]] = [:]
  private var events: [ExactString: [Action]] = [:]
  private let components: [ExactString: [Int]]
  private let bridges: [ExactString: [Int]]
  /// For each bridge, its events by their keys.
  let bridgeEvents: [[ExactString: Int]]
  /// For each component, the keys of the modifiers that are only for it and a few others.
  private(set) var restrictedModifiers: [ComponentID: [String]] = [:]
  private var locator: Locator

  init(_ schema: Schema, isNew: Bool, isForDocuments: Bool = false) {
    self.isNew = isNew
    builder = RecordBuilder(Grammar(schema, isForDocuments: isForDocuments), style: .least)
    locator = Locator(schema.files)
    components = Dictionary(grouping: schema.components.indices) { ExactString(schema.components[$0].heading.key) }
    bridges = Dictionary(grouping: schema.bridges.indices) { ExactString(schema.bridges[$0].heading.key) }
    bridgeEvents = schema.bridges.map { $0.events.positions(by: \.heading) }
    for (index, modifier) in schema.modifiers.enumerated() {
      for component in modifier.components ?? [] {
        restrictedModifiers[component, default: []].append(modifier.field.heading.key)
      }
      modifiers[ExactString(modifier.field.heading.key), default: []].append(ModifierID(index))
    }
    for (id, channel) in schema.channels.enumerated() {
      for (index, request) in channel.requests.enumerated() {
        requests[ExactString(request.heading.key), default: []].append((ChannelID(id), index))
      }
      for (index, event) in channel.events.enumerated() {
        events[ExactString(event.heading.key), default: []].append((ChannelID(id), index))
      }
    }
  }

  var name: String { isNew ? "NEW" : "OLD" }
  var grammar: Grammar { builder.grammar }
  var schema: Schema { builder.grammar.schema }

  func location(of location: SourceLocation, label: String? = nil) -> Location {
    locator.location(of: location, label: label)
  }

  func component(matching component: Component, of other: Version) -> ComponentID? {
    pick(components[ExactString(component.heading.key)], in: other.schema[component.module]) {
      schema.components[$0].module
    }.map(ComponentID.init)
  }

  func bridge(matching bridge: Bridge, of other: Version) -> BridgeID? {
    pick(bridges[ExactString(bridge.heading.key)], in: other.schema[bridge.module]) { schema.bridges[$0].module }
      .map(BridgeID.init)
  }

  /// The request or the event that takes a record which another version's channel writes from this side.
  func action(_ key: String, as kind: Template.Kind, of channel: Channel, from side: Side) -> Action? {
    let namesakes = (kind == .request ? requests : events)[ExactString(key)] ?? []
    func shape(_ channel: Channel) -> Set<Template.Leaf>? { channel.envelope?.template(kind, from: side)?.shape }
    return namesakes.first { shape(schema[$0.channel]) == shape(channel) }
      ?? namesakes.first { schema[$0.channel].heading.key == channel.heading.key } ?? namesakes.first
  }

  /// A module's name is not on the wire, and only tells apart declarations that have the same key.
  private func pick(_ namesakes: [Int]?, in module: Module, moduleOf: (Int) -> ModuleID) -> Int? {
    namesakes?.first { schema[moduleOf($0)].name == module.name } ?? namesakes?.first
  }
}

extension Array {
  /// The first position of each key.
  func positions(by heading: (Element) -> Heading) -> [ExactString: Int] {
    Dictionary(zip(map { ExactString(heading($0).key) }, indices)) { first, _ in first }
  }
}
