import UIGenCore
import UIGenSchemaModel

package struct SampleRecord {
  package var from: Side
  package var body: WireValue
  /// Whether it is a send of a `once` event, or a request in a declared envelope.
  var awaitsReply = false

  package init(from side: Side, body: WireValue) {
    (from, self.body) = (side, body)
  }

  /// The record as a log holds it, after any `extras`.
  package func wrapped(with extras: Members = []) -> WireValue {
    .object([("from", .string(from.rawValue))] + extras + [("body", body)])
  }
}

/// Puts values into the records that carry them, with the records that must come before and after.
package final class RecordBuilder {
  package typealias NoValue = ValueSampler.NoValue

  package let values: ValueSampler
  private var lastID = 0
  /// For each bridge, the events that the log has had, which `after` needn't have again.
  var sentEvents: [BridgeID: Set<ExactString>] = [:]
  /// Milliseconds since 1970.
  var clock = SampleData.now

  package init(_ grammar: Grammar, style: ValueSampler.Style) {
    values = ValueSampler(grammar, style: style)
  }

  package var grammar: Grammar { values.grammar }
  var schema: Schema { values.grammar.schema }

  func nextID() -> Int {
    lastID += 1
    return lastID
  }

  /// Starts ids and time afresh.
  package func rewind() {
    (lastID, clock) = (0, SampleData.now)
  }

  /// A node with what it can't do without, and with `attributes`, which take the place of any under their keys.
  package func node(
    _ component: ComponentID, with attributes: Members = [], children: [WireValue] = []
  ) throws(NoValue) -> WireValue {
    WireNode(component, in: schema, try required(of: component, besides: attributes), children: children).json
  }

  /// The component to show a modifier on.
  package func host(for modifier: ModifierID) -> ComponentID? {
    func suits(_ id: ComponentID) -> Bool {
      grammar.applies(modifier, to: id) && grammar.isInScope(schema[id].module)
        && values.canMake(grammar.components[id.index].node)
    }
    if let plainest = values.plainestComponent, suits(plainest) { return plainest }
    return schema.components.indices.lazy.map(ComponentID.init).first(where: suits)
  }

  /// A tree whose root carries the message under this event, and the event.
  package func event(
    _ reference: EventReference, message: WireValue, context: WireValue? = nil
  ) throws(NoValue) -> [SampleRecord] {
    let key = schema[reference].heading.key
    let (tree, id) = try addressedTree(reference.component, with: [(key, message)])
    let context = try given(context, or: grammar.components[reference.component.index].contexts[reference.event])
    return [tree, outbound(message, from: id, context: context)]
  }

  package func outbound(_ message: WireValue, from nodeID: String = "root", context: WireValue = [:]) -> SampleRecord {
    SampleRecord(from: .native, body: NodeMessage.outbound(message, from: nodeID, context: context.members))
  }

  /// A tree, and a command for its root.
  package func command(_ command: WireValue, for component: ComponentID) throws(NoValue) -> [SampleRecord] {
    let (tree, id) = try addressedTree(component, with: [])
    return [tree, SampleRecord(from: .web, body: NodeMessage.inbound(command, to: id))]
  }

  /// A message for an event: one whose case names that event, or else names none.
  package func message(for event: EventReference) throws(NoValue) -> WireValue {
    guard values.canMake(Grammar.message) else { throw NoValue() }
    return values.value(of: Grammar.message, route: messageRoutes[event] ?? messageRoutes[nil])
  }

  func given(_ value: WireValue?, or term: Term.ID) throws(NoValue) -> WireValue {
    if let value { return value }
    return try values.value(of: term)
  }

  private func required(of component: ComponentID, besides attributes: Members) throws(NoValue) -> Members {
    guard values.canMake(grammar.components[component.index].node) else { throw NoValue() }
    let taken = Set(attributes.map { ExactString($0.key) })
    let slots = requiredSlots[component.index].filter { !taken.contains(ExactString($0.key)) }
    return slots.map { ($0.key, values.value(of: $0.written, key: $0.key, atDepth: 3, route: nil)) } + attributes
  }

  /// The root keeps its stable id, which no property can hide.
  private func addressedTree(
    _ component: ComponentID, with attributes: Members
  ) throws(NoValue) -> (SampleRecord, id: String) {
    let (type, attributes) = (schema[component].heading.key, try required(of: component, besides: attributes))
    let id = attributes.first { $0.key == BuiltInAttribute.id.key }?.value.stringValue ?? type + "0"
    return (SampleRecord(from: .web, body: WireNode(component, in: schema, attributes).json), id)
  }

  /// For each component. One with thousands of events is in a tree for each of them.
  private lazy var requiredSlots = schema.components.indices.map {
    grammar.attributes(of: ComponentID($0)).slots.filter(\.isRequired)
  }

  /// For each event, and for nil, the way to the nearest case that names it.
  private lazy var messageRoutes: [EventReference?: [Int]] = {
    var routes: [EventReference?: [Int]] = [:]
    var seen = Set(grammar.rootMessages)
    var pending = grammar.rootMessages.enumerated().map { (type: $1, route: [$0]) }[...]
    while let (type, route) = pending.popFirst(), route.count < Size.depthLimit {
      guard case .cases(let cases) = schema[type].kind else { continue }
      for (position, (entry, term)) in zip(cases.cases, grammar[Grammar.term(for: type)].parts).enumerated()
      where grammar.hasValue(term, atDepth: route.count) {
        guard let embedded = schema.embeddedMessage(of: entry), entry.event == nil else {
          if routes[entry.event] == nil { routes[entry.event] = route + [position] }
          continue
        }
        // The embedded message is the case's last slot, perhaps behind an alias.
        let slots = grammar[term].parts
        let steps = [position, slots.count - 1] + (slots.last == Grammar.term(for: embedded) ? [] : [0])
        if seen.insert(embedded).inserted { pending.append((embedded, route + steps)) }
      }
    }
    return routes
  }()
}
