import UIGenCore
import UIGenDiagnostics

/// What a channel's requests and events ask of its envelope and its transport.
extension Draft {
  /// A record that the schema provides for.
  private struct Utterance {
    var kind: Template.Kind
    var sender: Side
    var heading: Heading
    var payload: Payload?
  }

  func checkEnvelopes() {
    for (index, channel) in schema.channels.enumerated() where !brokenChannels.contains(index) {
      guard channel.envelope != nil || channel.transport != nil else { continue }
      let utterances = utterances(of: channel)
      if let transport = channel.transport { checkReceivers(of: transport, for: utterances) }
      guard let envelope = channel.envelope else { continue }
      let before = faults.all.count
      checkTemplatesDiffer(envelope.templates)
      for kind in Template.Kind.allCases { checkTemplates(of: envelope, for: utterances.filter { $0.kind == kind }) }
      if !faults.hasError(since: before) { checkActions(utterances.filter(\.kind.isCall), of: channel) }
    }
  }

  private func utterances(of channel: Channel) -> [Utterance] {
    let requests = channel.requests.flatMap {
      [
        Utterance(kind: .request, sender: $0.from, heading: $0.heading, payload: $0.payload),
        Utterance(kind: .success, sender: $0.from.other, heading: $0.heading, payload: $0.result),
      ] + ($0.completion == nil ? [] : [Utterance(kind: .event, sender: .native, heading: $0.heading)])
    }
    return requests
      + channel.events.flatMap { event in
        channel.senders(of: event).map {
          Utterance(kind: .event, sender: $0, heading: event.heading, payload: event.payload)
        }
      }
  }

  private func checkReceivers(of transport: Transport, for utterances: [Utterance]) {
    for platform in Platform.allCases {
      guard let route = transport.routes[platform], route.receiver == nil,
        let unheard = utterances.first(where: {
          $0.sender == .native && !($0.kind == .success && route.replies) && $0.heading.isAvailable(on: platform)
        })
      else { continue }
      faults.add(
        .missingKey, "\(platform.title)'s transport needs the key 'receive'", at: transport.location,
        other: Faults.Label(
          location: unheard.heading.location, text: "the app \(unheard.kind == .success ? "answers" : "may send") this"),
        hint: "name the page's function, as in 'receive: App.receive', or a DOM event, as in '{ event: message }'")
    }
  }

  /// Between a request and an event, the action's declaration decides.
  private func checkTemplatesDiffer(_ templates: [Template]) {
    func outline(_ template: Template) -> Set<Template.Leaf> {
      Set(
        template.leaves.map { Template.Leaf(path: $0.path, part: $0.constant == nil ? .placeholder(.data) : $0.part) })
    }
    for (index, template) in templates.enumerated() {
      let twin = templates[..<index].first {
        $0.kind != template.kind && !($0.kind.isCall && template.kind.isCall) && $0.isWritten(by: template.sender)
          && outline($0) == outline(template)
      }
      guard let twin else { continue }
      faults.clash(
        .invalidValue, "no record could tell '\(template.kind)' from '\(twin.kind)'", twin.location, template.location,
        label: "the same constants and keys", hint: "give each a constant of its own, such as 'ok: true'")
    }
  }

  /// - Parameter utterances: All of one kind.
  private func checkTemplates(of envelope: EnvelopeLayout, for utterances: [Utterance]) {
    var reported = Set<SourceLocation>()
    for utterance in utterances {
      let (kind, name) = (utterance.kind, quoted(utterance.heading.key))
      let declaration = Faults.Label(location: utterance.heading.location, text: "this one needs it")
      guard let template = envelope.template(kind, from: utterance.sender) else {
        guard reported.insert(envelope.location).inserted else { continue }
        let side = envelope.template(kind, from: utterance.sender.other) == nil ? "" : " for '\(utterance.sender)'"
        faults.add(
          .missingKey, "the envelope needs the template '\(kind)'\(side)", at: envelope.location, other: declaration,
          hint:
            "show how such a record looks, with \(kind == .success ? "$id" : kind == .event ? "$action" : "$id, $action") and $data"
        )
        continue
      }
      if let keys = template.spread?.keys {
        checkFields(utterance.payload, of: "a template with '...'", reserving: keys.map(\.string), for: "the envelope")
      } else {
        refuseNodes(in: utterance.payload, of: "a channel")
      }
      let hasData = utterance.payload.map { schema.fields(of: $0)?.isEmpty != true } ?? false
      if hasData, template.dataPath == nil, reported.insert(template.location).inserted {
        faults.add(
          .invalidValue, "this template has no place for the \(kind == .success ? "result" : "data") of \(name)",
          at: template.location, other: declaration, hint: "add '$data', '$json' or '...: $data'")
      }
    }
  }

  /// An action that another template has as a constant, such as `result`, would be taken for that.
  private func checkActions(_ calls: [Utterance], of channel: Channel) {
    let constants = Set(channel.envelope?.templates.flatMap { $0.leaves.compactMap(\.constant) } ?? [])
    for call in calls where constants.contains(.string(call.heading.key)) {
      guard let template = channel.envelope?.template(call.kind, from: call.sender) else { continue }
      let json = EnvelopeRecord(template, id: 1, action: call.heading.key, data: [:], time: 0).json
      guard let read = channel.record(json, from: call.sender)?.template, !read.kind.isCall else { continue }
      faults.add(
        .nameCollision, "readers would take \(quoted(call.heading.key)) for a record of the kind '\(read.kind)'",
        at: call.heading.location, other: Faults.Label(location: read.location, text: "it fits this template better"),
        hint: "rename the action")
    }
  }
}
