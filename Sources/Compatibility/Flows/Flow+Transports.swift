import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

/// What the two sides must agree on, whatever their data: envelopes, routes and names that no record holds.
extension Flow {
  /// Compares the templates of these kinds that the writer's side has. False if the reader can't find the data.
  func compareEnvelopes(_ own: Channel, _ other: Channel, for kinds: [Template.Kind]) -> Bool {
    guard let written = own.envelope, let read = other.envelope else {
      func name(_ channel: Channel) -> String { channel.envelope == nil ? "GBGBridge's" : "its own" }
      // Both flows would tell of it.
      if side == .web || !own.isUsed(by: .web) {
        reportChange("envelope", (name(own), own.heading), (name(other), other.heading), spelling: { $0 })
      }
      return own.envelope == nil && other.envelope == nil
    }
    if kinds.contains(.request) {
      reportChange("id", (written.idKind.rawValue, own.heading), (read.idKind.rawValue, other.heading))
    }
    let changed = kinds.compactMap { written.template($0, from: side) }.filter { template in
      let rival = read.template(template.kind, from: side)
      guard rival?.shape != template.shape else { return false }
      report(
        .changedTransport, of: "\(own.heading.key).\(template.kind)",
        "\(sender) writes the \(template.kind) of \(own.heading.key) as \(template.spelling), but \(receiver) "
          + (rival.map { "reads \($0.spelling)" } ?? "has no such template"), written: template.location,
        read: rival?.location ?? read.location, hint: "keep the template that OLD has", evidence: nil)
      return true
    }
    return !changed.contains { $0.kind == kinds[0] }
  }

  func compareTransports(_ own: Channel, _ other: Channel) {
    // The page both posts and listens, so one flow of the two is enough to tell.
    guard side == .web || own.requests.isEmpty else { return }
    guard own.transport != nil || other.transport != nil else {
      reportChange("handler", (own.handler, own.heading), (other.handler, other.heading))
      return reportChange("global", (own.global, own.heading), (other.global, other.heading))
    }
    for platform in Platform.allCases {
      let routes = byAge(written: own.route(on: platform), read: other.route(on: platform))
      // No shipped app depends on a route, or on a receiver, that OLD lacks.
      var kept = routes.new
      if routes.old?.receiver == nil { kept?.receiver = nil }
      guard let old = routes.old, old != kept else { continue }
      report(
        .changedTransport, of: "\(own.heading.key).transport.\(platform)",
        "on \(platform.title), the OLD page of \(own.heading.key) \(old.summary(on: platform)), but the NEW one "
          + (routes.new?.summary(on: platform) ?? "has no transport"),
        written: own.transport?.location ?? own.heading.location,
        read: other.transport?.location ?? other.heading.location, hint: "keep the transport that OLD has",
        evidence: nil)
    }
  }

  /// A name that the two sides need to agree on, but that no record holds.
  func reportChange(
    _ key: String, _ written: (String, Heading), _ read: (String, Heading),
    spelling: (String) -> String = { quoted($0) }
  ) {
    guard ExactString(written.0) != ExactString(read.0) else { return }
    report(
      .changedTransport, of: "\(written.1.key).\(key)",
      "the \(key) of \(written.1.key) is \(spelling(written.0)) for \(sender), but \(spelling(read.0)) for \(receiver)",
      written: written.1.location, read: read.1.location, hint: "keep the name that OLD has", evidence: nil)
  }
}

extension Channel {
  fileprivate func isUsed(by side: Side) -> Bool {
    !requests.isEmpty || events.contains { senders(of: $0).contains(side) }
  }
}

extension Route {
  fileprivate func summary(on platform: Platform) -> String {
    let hearing: String? =
      switch receiver {
      case .function(let path): "is called at \(quoted(path.joined(separator: ".")))"
      case .event(let name): "hears the event \(quoted(name))"
      case nil: nil
      }
    let parts = [
      "posts \(postsObjects ? "objects" : "text") to \(quoted(postSpelling(on: platform)))",
      replies ? "awaits replies" : nil, hearing,
    ]
    return listed(parts.compactMap(\.self), joinedBy: "and")
  }
}
