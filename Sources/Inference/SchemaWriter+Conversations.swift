import UIGenSchemaModel
import UIGenYAMLWriter

extension SchemaWriter {
  /// No record names its channel.
  static let channelName = "Native"

  /// An event is a completion if it follows every acknowledgement of one request, and is never sent otherwise.
  func findCompletions() {
    for (name, event) in traffic.events {
      guard let (action, count) = event.followUps.first, count == event.data.count,
        let request = traffic.requests[action.string], count == request.acknowledgement.count,
        request.result.fields[ChannelMessage.completedID.key] == nil
      else { continue }
      _ = completions.entry(action.string, or: name)
      request.result.absorb(event.result)
    }
  }

  func bridges() -> [YAMLEntry] {
    traffic.bridges.sortedByKey.map { bridge, seen in
      let events = seen.events.map { name, event in
        var parts = data(event.data, in: bridge)
        if let reply = event.replies[name] {
          parts.append(YAMLEntry("reply", types.fields(of: reply.data, in: bridge)))
        }
        let others = event.replies.filter { ExactString($0.key) != ExactString(name) }
        parts += YAMLEntry.section("replies", others.map { YAMLEntry($0, data($1.data, in: bridge), ifEmpty: "~") })
        return YAMLEntry(name, parts, ifEmpty: "~")
      }
      return YAMLEntry(bridge, [YAMLEntry("events", events)])
    }
  }

  func channels() -> [YAMLEntry] {
    let requests = traffic.requests.map { action, request in
      var parts = data(request.data, in: action) + data(request.result, in: action, key: "result")
      parts += YAMLEntry.timeout(covering: request.longestWait)
      if request.acknowledgement.count > 0 {
        parts.append(YAMLEntry("acknowledgement", types.fields(of: request.acknowledgement, in: action)))
      }
      if let completion = completions[action] { parts.append(YAMLEntry("completion", YAMLEntry.scalar(completion))) }
      return YAMLEntry(action, parts, ifEmpty: "~")
    }
    let completing = Set(completions.map { ExactString($0.value) })
    let events = traffic.events.filter { !completing.contains(ExactString($0.key)) }.map { action, event in
      let sender = event.senders.count == 1 ? event.senders.compactMap { $0 } : []
      return YAMLEntry(
        action, sender.map { YAMLEntry("from", $0.rawValue) } + data(event.data, in: action), ifEmpty: "~")
    }
    return YAMLEntry.section(
      Self.channelName, YAMLEntry.section("requests", requests) + YAMLEntry.section("events", events))
  }
}

extension YAMLEntry {
  /// Whole minutes, if a request has waited longer than the default allows.
  static func timeout(covering wait: Double) -> [YAMLEntry] {
    guard wait > 30_000, let minutes = Int(exactly: (min(wait, 1e9) / 60_000).rounded(.up)) else { return [] }
    return [YAMLEntry("timeout", String(minutes * 60_000))]
  }
}
