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
          shape: data(event.payload, Label(name: "the data of \(eventLabel.name)", location: eventLabel.location)),
          link: Int32(firstEvent + index), use: use(.event, eventLabel.name, at: event.heading.location))
        send.member.notice = notice(for: bridge.heading).or(send.member.notice)
        let replies = replies(to: event, named: eventLabel.name)
        let after = event.after.map { draft(bridge.events[$0].heading.key, link: Int32(firstEvent + $0)) }
        eventRows.append(
          BridgeEventRow(
            name: add(send), replies: list(eventLabel, replies), after: list(eventLabel, after),
            isPrerequisite: prerequisites.contains(index)))
        events.append(send)
        allReplies += replies
      }
      names.append(draft(label.name, at: label.location, link: Int32(rows.count)))
      rows.append(BridgeRow(events: list(label, events), replies: list(label, allReplies)))
    }
    compiled.tables.bridges = compiled.arena.table(rows)
    compiled.tables.bridgeEvents = compiled.arena.table(eventRows)
    compiled.tables.builtIn.bridgeNames = list(Label(name: "bridge"), names)
  }

  private func replies(to event: Bridge.Event, named name: String) -> [Draft] {
    func reply(_ heading: Heading, _ payload: Payload?, called title: String) -> Draft {
      // Hosts echo the send in a reply that has no data of its own.
      let isChecked = payload.flatMap(schema.fields(of:))?.isEmpty == false
      let shape = isChecked ? data(payload, Label(name: "the reply \(title)", location: heading.location)) : .none
      return draft(heading, shape: shape, use: use(.reply, title, at: heading.location))
    }
    var drafts = event.reply.map { [reply(event.heading, $0, called: "to \(name)")] } ?? []
    // The send has had the event's notice.
    if !drafts.isEmpty { drafts[0].member.notice = Notice() }
    return drafts + event.replies.map { reply($0.heading, $0.payload, called: "\($0.heading.key) to \(name)") }
  }

  private func data(_ payload: Payload?, _ label: Label) -> ShapeID {
    object(for: payload, beside: [field("metadata", .ignored, isOptional: true)], label)
  }
}
