import UIGenDiagnostics
import UIGenSchemaModel

extension TableBuilder {
  func addChannels() {
    var (actions, names, requests) = ([ActionRow](), [Draft](), [capabilityQuery()])
    var positions: [[UInt8]: Int] = [:]
    func declare(_ name: String, _ change: (inout ActionRow) -> Void) {
      let position = positions[Array(name.utf8)] ?? actions.count
      if position == actions.count {
        positions[Array(name.utf8)] = position
        actions.append(ActionRow())
        names.append(draft(name, link: Link(ActionID(position))))
      }
      change(&actions[position])
    }

    let channels = schema.channels.filter { $0.envelope == nil && isSelected($0.heading) }
    declare(CapabilityQuery.action) { $0.request = RequestID(0) }
    for channel in channels {
      for request in channel.requests {
        declare(request.heading.key) { $0.request = RequestID(requests.count) }
        if let completion = request.completion { declare(completion) { $0.completes = RequestID(requests.count) } }
        requests.append(row(for: request, of: channel))
      }
      for event in channel.events {
        let member = action(event.heading, event.payload, of: channel)
        declare(event.heading.key) { ($0.event, $0.eventSender) = (member, event.from) }
      }
    }
    var templates = TemplateTableBuilder(self)
    templates.build(after: &requests)
    compiled.tables.actions = compiled.arena.table(actions)
    compiled.tables.requests = compiled.arena.table(requests)
    compiled.tables.builtIn.actionNames = list(Label(name: "action"), names)
    compiled.tables.checksChannels = compiled.options.only.isEmpty || !channels.isEmpty
  }

  private func action(_ heading: Heading, _ payload: Payload?, of channel: Channel) -> MemberID {
    let shape = object(
      for: payload, beside: [], Label(name: "the data of \(heading.key)", location: heading.location),
      owner: heading.key)
    var draft = draft(heading, shape: shape, use: use(.action, heading.key, at: heading.location))
    draft.member.notice = notice(for: channel.heading).or(draft.member.notice)
    return add(draft)
  }

  private func row(for request: Channel.Request, of channel: Channel) -> RequestRow {
    let (name, location) = (request.heading.key, request.heading.location)
    func status(_ word: String, isDeclared: Bool, shape: ShapeID = .none) -> MemberID {
      var draft = draft(word, at: location, shape: shape)
      if isDeclared { draft.member.use = use(.status, "\(word) of \(name)", at: location) }
      return add(draft)
    }
    let result = Label(name: "the result of \(name)", location: location)
    let acknowledgement = request.acknowledgement.map {
      object(
        for: $0, beside: [], Label(name: "the acknowledgement of \(name)", location: location),
        owner: name + ".acknowledgement")
    }
    var row = RequestRow(
      request: action(request.heading, request.payload, of: channel),
      success: status(
        "success", isDeclared: true, shape: object(for: request.result, beside: [], result, owner: name + ".result")),
      acknowledgement: status(
        "acknowledged", isDeclared: request.mayBeAcknowledged, shape: acknowledgement ?? .none
      ),
      failure: status("error", isDeclared: request.errors?.isEmpty == false), timeout: Double(request.timeout))
    if let errors = request.errors {
      row.errors = list(Label(name: name, location: location), errors.map { draft($0) })
    }
    if let completion = request.completion {
      let id = [field(ChannelMessage.completedID)]
      var draft = draft(
        completion, at: location, shape: object(for: request.result, beside: id, result, owner: name + ".result"))
      draft.member.use = use(.action, completion, at: location)
      row.completion = add(draft)
      row.failedCompletion = object(for: nil, beside: id, result)
      shapes[Int(row.failedCompletion)].isOpen = true
    }
    return row
  }

  private func capabilityQuery() -> RequestRow {
    let name = CapabilityQuery.action
    let result = object(for: nil, beside: CapabilityQuery.result.map(field), Label(name: "the result of \(name)"))
    return RequestRow(
      request: add(draft(name, shape: object(for: nil, beside: [], Label(name: "the data of \(name)")))),
      success: add(draft("success", shape: result)), acknowledgement: add(draft("acknowledged")),
      failure: add(draft("error")), timeout: Double(CapabilityQuery.timeout))
  }
}
