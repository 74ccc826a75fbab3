import UIGenSchemaModel

extension SchemaDraft {
  /// No record names its channel.
  static let channelName = "Native"

  /// An event is a completion if it follows every acknowledgement of one request, and is never sent otherwise.
  func findCompletions() {
    for (name, event) in survey.events {
      guard let (action, count) = event.followUps.first, count == event.data.count,
        let request = survey.requests[action.text], count == request.acknowledgement.count,
        request.result.fields["correlationId"] == nil
      else { continue }
      _ = completions.entry(action.text, or: name)
      request.result.absorb(event.result)
    }
  }

  func bridges() -> [Outline] {
    survey.bridges.sortedByKey.map { bridge, seen in
      let events = seen.events.map { name, event in
        var parts = data(event.data, in: bridge)
        if let reply = event.replies[name] { parts.append(Outline("reply", types.fields(of: reply.data, in: bridge))) }
        let others = event.replies.filter { ExactText($0.key) != ExactText(name) }
        parts += Outline.section("replies", others.map { Outline($0, data($1.data, in: bridge), ifEmpty: "~") })
        return Outline(name, parts, ifEmpty: "~")
      }
      return Outline(bridge, [Outline("events", events)])
    }
  }

  func channels() -> [Outline] {
    let requests = survey.requests.map { action, request in
      var parts = data(request.data, in: action) + data(request.result, in: action, key: "result")
      if request.longestWait > 30_000, let minutes = Int(exactly: (min(request.longestWait, 1e9) / 60_000).rounded(.up))
      {
        parts.append(Outline("timeout", String(minutes * 60_000)))
      }
      if request.acknowledgement.count > 0 {
        parts.append(Outline("acknowledgement", types.fields(of: request.acknowledgement, in: action)))
      }
      if let completion = completions[action] { parts.append(Outline("completion", Outline.scalar(completion))) }
      return Outline(action, parts, ifEmpty: "~")
    }
    let completing = Set(completions.map { ExactText($0.value) })
    let events = survey.events.filter { !completing.contains(ExactText($0.key)) }.map { action, event in
      let sender = event.senders.count == 1 ? event.senders.compactMap { $0 } : []
      return Outline(action, sender.map { Outline("from", $0.rawValue) } + data(event.data, in: action), ifEmpty: "~")
    }
    return Outline.section(Self.channelName, Outline.section("requests", requests) + Outline.section("events", events))
  }
}
