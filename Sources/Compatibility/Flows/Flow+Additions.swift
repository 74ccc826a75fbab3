import UIGenDiagnostics
import UIGenSchemaModel

extension Flow {
  /// Declarations of one kind that one owner has in each version.
  private struct Siblings {
    var noun: String
    /// What goes before each key.
    var prefix = ""
    var new: [Heading]
    var old: [Heading]
    /// Whether `supports` tells of it, so that the web can ask.
    var canBeAsked = true
    /// For those that have no `since` of their own, by their keys.
    var since: [ExactString: Since] = [:]
  }

  /// What NEW declares and OLD doesn't. It breaks nothing as long as the web asks before it uses it. But if it takes
  /// the place of something dropped, shipped apps go on waiting for that.
  func additions() -> [Diagnostic] { siblings.flatMap(additions) }

  private var siblings: [Siblings] {
    let (new, old) = (writer.schema, reader.schema)
    var all = [
      Siblings(
        noun: "component", new: new.components.map(\.heading), old: old.components.map(\.heading), canBeAsked: false),
      Siblings(
        noun: "modifier", new: new.modifiers.map(\.field.heading), old: old.modifiers.map(\.field.heading),
        canBeAsked: false),
      Siblings(noun: "bridge", new: new.bridges.map(\.heading), old: old.bridges.map(\.heading)),
    ]
    for component in new.components {
      guard let other = reader.component(matching: component, of: writer).map({ old[$0] }) else { continue }
      // An event may take over the key of a property.
      let properties = Set(other.properties.map { ExactString($0.heading.key) })
      let events = component.events.map(\.heading).filter { !properties.contains(ExactString($0.key)) }
      all.append(
        Siblings(
          noun: "event", prefix: component.heading.key + ".", new: events, old: other.events.map(\.heading),
          canBeAsked: false))
    }
    for bridge in new.bridges {
      guard let other = reader.bridge(matching: bridge, of: writer).map({ old[$0] }) else { continue }
      all.append(
        Siblings(
          noun: "event", prefix: bridge.heading.key + ".", new: bridge.events.map(\.heading),
          old: other.events.map(\.heading)))
    }

    let known = Set(old.channels.map { ExactString($0.heading.key) })
    var since: [ExactString: Since] = [:]
    for channel in new.channels where !known.contains(ExactString(channel.heading.key)) {
      for heading in channel.requests.map(\.heading) + channel.events.map(\.heading) {
        since[ExactString(heading.key)] = channel.heading.since
      }
    }
    func requests(_ schema: Schema) -> [Heading] { schema.channels.flatMap(\.requests).map(\.heading) }
    func events(_ schema: Schema) -> [Heading] { schema.channels.flatMap(\.events).map(\.heading) }
    return all + [
      Siblings(noun: "request", new: requests(new), old: requests(old), since: since),
      Siblings(noun: "event", new: events(new), old: events(old), since: since),
    ]
  }

  private func additions(among siblings: Siblings) -> [Diagnostic] {
    let (newKeys, oldKeys) = (siblings.new.positions { $0 }, siblings.old.positions { $0 })
    let added = siblings.new.filter { oldKeys[ExactString($0.key)] == nil }
    let dropped = siblings.old.filter { newKeys[ExactString($0.key)] == nil }
    let check = siblings.canBeAsked ? "check 'supports' before relying on it" : "send it only to apps that support it"
    var found = added.map { heading in
      let since = heading.since ?? siblings.since[ExactString(heading.key)]
      let name = siblings.prefix + heading.key
      var diagnostic = Diagnostic(
        .newDeclaration,
        "the \(siblings.noun) \(name) is new\(since.map { " since \($0)" } ?? ""), and OLD doesn't know it",
        at: writer.location(of: heading.location), hint: since == nil ? "give it 'since', and " + check : check)
      diagnostic.name = "\(Code.newDeclaration.rawValue):\(name)"
      return diagnostic
    }
    guard let first = added.first else { return found }

    let names = listed(added.map { siblings.prefix + $0.key }, joinedBy: "and", most: 4)
    for heading in dropped {
      let name = siblings.prefix + heading.key
      var diagnostic = Diagnostic(
        .likelyRename,
        "NEW drops the \(siblings.noun) \(name) and adds \(names), but shipped apps know only the old name",
        at: writer.location(of: first.location, label: "NEW"),
        related: [reader.location(of: heading.location, label: "OLD")],
        hint: Self.renamingHint)
      diagnostic.name = "\(Code.likelyRename.rawValue):\(name)"
      found.append(diagnostic)
    }
    return found
  }
}
