import UIGenDiagnostics
import UIGenSampling
import UIGenSchemaModel

extension Flow {
  private typealias Event = (bridge: BridgeID, index: Int)

  func compareBridges() {
    for (index, bridge) in writer.schema.bridges.enumerated() {
      let (id, other) = (BridgeID(index), reader.bridge(matching: bridge, of: writer))
      for (position, event) in bridge.events.enumerated() {
        if let other, let match = reader.schema[other].events.firstIndex(withKey: event.heading.key, \.heading) {
          side == .web ? compareSends((id, position), (other, match)) : compareReplies((id, position), (other, match))
        } else if side == .web {
          let subject =
            other == nil ? "the bridge \(bridge.heading.key)" : "the event \(bridge.heading.key).\(event.heading.key)"
          reportUnknown(
            other == nil ? .unknownComponent : .unknownEvent, subject,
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
    let barred = Set(needed.compactMap { bridge.events.firstIndex(withKey: $0, \.heading) })
    let heading = bridge.events[written.index].heading
    report(
      .outOfOrder,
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
    for (heading, data) in own.replies {
      let carrier: Carrier = { [builder] in
        let sends = try builder.send(written.index, on: written.bridge)
        return Evidence(
          records: builder.replying(to: sends, as: heading.key, data: $0), pointer: BridgeMessage.dataPointer)
      }
      guard let match = theirs.firstIndex(withKey: heading.key, \.heading) else {
        let event = reader.schema[read.bridge].events[read.index].heading
        let subject = "the reply \(quoted(heading.key)) to \(reader.schema[read.bridge].heading.key).\(event.key)"
        report(.unexpectedReply, unknown(subject), written: heading.location, read: event.location) {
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
