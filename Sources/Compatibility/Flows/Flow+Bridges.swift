import UIGenCore
import UIGenDiagnostics
import UIGenSampling
import UIGenSchemaModel

extension Flow {
  private typealias Event = (bridge: BridgeID, index: Int)

  func compareBridges() {
    for (index, bridge) in writer.schema.bridges.enumerated() {
      let (id, other) = (BridgeID(index), reader.bridge(matching: bridge, of: writer))
      for (position, event) in bridge.events.enumerated() {
        if let other, let match = reader.bridgeEvents[other.index][ExactString(event.heading.key)] {
          side == .web ? compareSends((id, position), (other, match)) : compareReplies((id, position), (other, match))
        } else if side == .web {
          reportUnknown(
            other == nil ? .unknownComponent : .unknownEvent, other == nil ? "bridge" : "event",
            bridge.heading.key + (other == nil ? "" : "." + event.heading.key),
            at: other == nil ? bridge.heading.location : event.heading.location,
            in: other.map { reader.schema[$0].heading.location }
          ) {
            try self.sending(
              (id, position), pointer: other == nil ? BridgeMessage.componentPointer : BridgeMessage.eventPointer)
          }
        }
      }
    }
  }

  private func compareSends(_ written: Event, _ read: Event) {
    compare(terms(written, in: writer).data, with: terms(read, in: reader).data) {
      try self.sending(written, data: $0, pointer: BridgeMessage.dataPointer)
    }

    let (bridge, other) = (writer.schema[written.bridge], reader.schema[read.bridge])
    let heading = bridge.events[written.index].heading
    comparePlatforms(
      of: "event", "\(bridge.heading.key).\(heading.key)", written: [bridge.heading, heading],
      read: [other.heading, other.events[read.index].heading]
    ) { try self.sending(written) }

    let needed = other.events[read.index].after.map { other.events[$0].heading.key }
    guard !needed.isEmpty else { return }
    let barred = Set(needed.compactMap { writer.bridgeEvents[written.bridge.index][ExactString($0)] })
    report(
      .outOfOrder, of: "\(bridge.heading.key).\(heading.key)",
      "\(receiver) takes \(bridge.heading.key).\(heading.key) only after \(listed(needed)), but \(sender) may send it before",
      written: heading.location, read: other.events[read.index].heading.location
    ) { try self.sending(written, without: barred) }
  }

  /// A send, in a conversation that keeps the writer's promises of replies.
  private func sending(
    _ event: Event, data: WireValue? = nil, without barred: Set<Int> = [], pointer: String = BridgeMessage.eventPointer
  ) throws -> Evidence {
    let sends = try builder.send(event.index, on: event.bridge, data: data, without: barred)
    return Evidence(records: try builder.answered(sends, on: event.bridge), index: sends.count - 1, pointer: pointer)
  }

  /// A web that waits for exactly one reply can't rely on an app that never promised it.
  private func comparePromises(_ written: Event, _ read: Event) {
    let (own, other) = (
      writer.schema[written.bridge].events[written.index], reader.schema[read.bridge].events[read.index]
    )
    guard other.isOnce, !own.isOnce else { return }
    let name = "\(reader.schema[read.bridge].heading.key).\(other.heading.key)"
    report(
      .unansweredRequest, of: name + ".once",
      "\(receiver) waits for exactly one reply to \(name), but \(sender) may send none\(own.replies.isEmpty ? "" : " or several")",
      written: own.heading.location, read: other.heading.location,
      hint: "if the app has always replied once, accept this; if not, add an event with a new name"
    ) { try self.sending(written) }
  }

  private func compareReplies(_ written: Event, _ read: Event) {
    let (own, theirs) = (terms(written, in: writer), terms(read, in: reader).replies)
    comparePromises(written, read)
    let positions = theirs.positions(by: \.heading)
    for (heading, data) in own.replies {
      let carrier: Carrier = { [builder] in
        let sends = try builder.send(written.index, on: written.bridge)
        return Evidence(
          records: builder.replying(to: sends, as: heading.key, data: $0), pointer: BridgeMessage.dataPointer)
      }
      guard let match = positions[ExactString(heading.key)] else {
        let event = reader.schema[read.bridge].events[read.index].heading
        let name = "\(reader.schema[read.bridge].heading.key).\(event.key)"
        let message = unknown("the reply \(quoted(heading.key)) to \(name)")
        report(.unexpectedReply, of: "\(name).\(heading.key)", message, written: heading.location, read: event.location)
        {
          Evidence(
            records: try carrier(self.builder.values.value(of: data)).records, pointer: BridgeMessage.eventPointer)
        }
        continue
      }
      compare(data, with: theirs[match].data, carrier: carrier)
      // A host may echo the send in place of no data, which matters once no data would pass.
      if let container = writer.grammar[data].container, container.slots.isEmpty, !container.isClosed,
        reader.grammar.accepts([:], as: theirs[match].data)
      {
        compare(own.data, with: theirs[match].data, carrier: carrier)
      }
    }
  }

  private func terms(_ event: Event, in version: Version) -> Grammar.BridgeEventTerms {
    version.grammar.bridgeEvents[event.bridge.index][event.index]
  }
}
