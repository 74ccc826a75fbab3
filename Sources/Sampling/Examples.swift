import UIGenCore
import UIGenSchemaModel

/// One small, typical and valid example of anything in a schema, the same every time.
///
/// There is none for what has no value short enough to read, nor for a node where no component is declared.
package final class Examples {
  private let builder: RecordBuilder
  private var grammar: Grammar { builder.grammar }
  private var schema: Schema { builder.schema }

  /// - Parameter scope: The modules to take nodes, modifiers and messages from, where any would do; all if nil.
  package init(_ schema: Schema, within scope: Set<ModuleID>? = nil) {
    builder = RecordBuilder(Grammar(schema, within: scope), style: .example)
  }

  package func value(of type: TypeExpression) -> WireValue? { example(grammar.term(for: type, Label(""))) }

  package func value(of field: Field) -> WireValue? {
    example(grammar.slot(for: field, in: nil).written, key: field.heading.key)
  }

  package func value(of payload: Payload) -> WireValue? { example(grammar.object(for: payload, Label(""))) }

  /// - Parameter index: The position of a case, of an enum's value or of a `oneOf`'s branch.
  package func value(ofCase index: Int, in type: TypeID) -> WireValue? {
    example(grammar[Grammar.term(for: type)].parts[index], key: schema[type].heading.key)
  }

  package func node(_ component: ComponentID) -> WireValue? { example(grammar.components[component.index].node) }

  package func node(carrying modifier: ModifierID) -> WireValue? {
    let slot = grammar.modifiers[modifier.index]
    guard let host = builder.host(for: modifier), let value = example(slot.written, key: slot.key) else { return nil }
    return try? builder.node(host, with: [(slot.key, value)])
  }

  /// A tree, and the event from its root.
  package func exchange(event: EventReference) -> [SampleRecord] {
    records { try builder.event(event, message: builder.message(for: event)) }
  }

  /// A tree, and the command for its root.
  package func exchange(command index: Int, of component: ComponentID) -> [SampleRecord] {
    let term = grammar[grammar.components[component.index].commands].parts[index]
    return records { try builder.command(builder.values.value(of: term), for: component) }
  }

  /// The sends that must come first, the send itself, and each of its replies, or the first if it gets just one.
  package func exchange(event index: Int, of bridge: BridgeID) -> [SampleRecord] {
    records {
      let sends = try builder.send(index, on: bridge)
      if schema[bridge].events[index].isOnce { return try builder.answered(sends, on: bridge) }
      return try grammar.bridgeEvents[bridge.index][index].replies.reduce(sends) {
        builder.replying(to: $0, as: $1.heading.key, data: try builder.values.value(of: $1.data))
      }
    }
  }

  /// The request and its answer: by the completion event if it has one, and otherwise at once.
  package func exchange(request index: Int, of channel: ChannelID) -> [SampleRecord] {
    let isDeferred = schema[channel].requests[index].completion != nil
    return records { try builder.request(index, on: channel, answer: isDeferred ? .acknowledged() : .success()) }
  }

  package func exchange(event index: Int, of channel: ChannelID) -> [SampleRecord] {
    let side = schema[channel].senders(of: schema[channel].events[index]).last ?? .native
    return records { [try builder.event(index, on: channel, from: side)] }
  }

  private func example(_ term: Term.ID, key: String = "") -> WireValue? {
    try? builder.values.value(of: term, key: key)
  }

  private func records(_ make: () throws -> [SampleRecord]) -> [SampleRecord] {
    builder.rewind()
    return (try? make()) ?? []
  }
}
