import UIGenDiagnostics
import UIGenSchemaModel

extension TableBuilder {
  func addBridges() {
    var (rows, eventRows, names) = ([BridgeRow](), [BridgeEventRow](), [Draft]())
    for bridge in schema.bridges where isSelected(bridge.heading) {
      let label = Label(name: bridge.heading.key, location: bridge.heading.location)
      let firstEvent = eventRows.count
      let prerequisites = Set(bridge.events.flatMap(\.after))
      var (events, allReplies) = ([Draft](), [Draft]())
      for (index, event) in bridge.events.enumerated() {
        let eventLabel = Label(name: "\(label.name).\(event.heading.key)", location: event.heading.location)
        var send = draft(
          event.heading,
          shape: data(
            event.payload, Label(name: "the data of \(eventLabel.name)", location: eventLabel.location),
            owner: eventLabel.name),
          link: Link(BridgeEventID(firstEvent + index)), use: use(.event, eventLabel.name, at: event.heading.location))
        send.member.notice = notice(for: bridge.heading).or(send.member.notice)
        let replies = replies(to: event, named: eventLabel.name)
        let after = event.after.map { draft(bridge.events[$0].heading.key, link: Link(BridgeEventID(firstEvent + $0))) }
        eventRows.append(
          BridgeEventRow(
            name: add(send), replies: list(eventLabel, replies), after: list(eventLabel, after),
            isPrerequisite: prerequisites.contains(index), isOnce: event.isOnce,
            timeout: event.timeout.map(Double.init) ?? .infinity))
        events.append(send)
        allReplies += replies
      }
      names.append(draft(label.name, at: label.location, link: Link(BridgeRowID(rows.count))))
      rows.append(BridgeRow(events: list(label, events), replies: list(label, allReplies)))
    }
    compiled.tables.bridges = compiled.arena.table(rows)
    compiled.tables.bridgeEvents = compiled.arena.table(eventRows)
    compiled.tables.builtIn.bridgeNames = list(Label(name: "bridge"), names)
  }

  private func replies(to event: Bridge.Event, named name: String) -> [Draft] {
    event.replies.map { reply in
      let (heading, title) = (reply.heading, (reply.isOwn ? "" : reply.heading.key + " ") + "to \(name)")
      let label = Label(name: "the reply \(title)", location: heading.location)
      var draft = draft(
        heading,
        shape: schema.isEcho(reply)
          ? .none : data(reply.payload, label, owner: "\(name).\(reply.isOwn ? "reply" : heading.key)"),
        use: use(.reply, title, at: heading.location))
      // The send has had the event's notice.
      if reply.isOwn { draft.member.notice = Notice() }
      return draft
    }
  }

  private func data(_ payload: Payload?, _ label: Label, owner: String) -> ShapeID {
    object(
      for: payload, beside: [field(BridgeMessage.metadataKey, Shape(.ignored), isOptional: true)], label, owner: owner)
  }
}
