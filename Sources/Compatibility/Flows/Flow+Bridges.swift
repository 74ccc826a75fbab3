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
            Evidence(
              records: try self.builder.send(position, on: id),
              pointer: other == nil ? BridgeMessage.componentPointer : BridgeMessage.eventPointer)
          }
        }
      }
    }
  }

  private func compareSends(_ written: Event, _ read: Event) {
    compare(terms(written, in: writer).data, with: terms(read, in: reader).data) {
      Evidence(
        records: try self.builder.send(written.index, on: written.bridge, data: $0), pointer: BridgeMessage.dataPointer)
    }

    let (bridge, other) = (writer.schema[written.bridge], reader.schema[read.bridge])
    let needed = other.events[read.index].after.map { other.events[$0].heading.key }
    guard !needed.isEmpty else { return }
    let barred = Set(needed.compactMap { writer.bridgeEvents[written.bridge.index][ExactString($0)] })
    let heading = bridge.events[written.index].heading
    report(
      .outOfOrder, of: "\(bridge.heading.key).\(heading.key)",
      "\(receiver) takes \(bridge.heading.key).\(heading.key) only after \(listed(needed)), but \(sender) may send it before",
      written: heading.location, read: other.events[read.index].heading.location
    ) {
      Evidence(
        records: try self.builder.send(written.index, on: written.bridge, without: barred),
        pointer: BridgeMessage.eventPointer)
    }
  }

  private func compareReplies(_ written: Event, _ read: Event) {
    let (own, theirs) = (terms(written, in: writer), terms(read, in: reader).replies)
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
      if writer.grammar[data].container?.slots.isEmpty == true, reader.grammar.accepts([:], as: theirs[match].data) {
        compare(own.data, with: theirs[match].data, carrier: carrier)
      }
    }
  }

  private func terms(_ event: Event, in version: Version) -> Grammar.BridgeEventTerms {
    version.grammar.bridgeEvents[event.bridge.index][event.index]
  }
}
