import UIGenDiagnostics
import UIGenSchemaModel

extension Flow {
  /// What the writer declares and the reader doesn't. It breaks nothing as long as the web asks before it uses it.
  func additions() -> [Diagnostic] {
    var found: [Diagnostic] = []
    func add(_ subject: String, _ heading: Heading, since inherited: AppVersion? = nil, check: String) {
      let since = heading.since ?? inherited
      let advice = since == nil ? "give it 'since', and " + check : check
      let message = "\(subject) is new\(since.map { " since \($0)" } ?? ""), and OLD doesn't know it"
      found.append(Diagnostic(.newDeclaration, message, at: writer.location(of: heading.location), hint: advice))
    }
    let (byVersion, bySupports) = ("send it only to apps that support it", "check 'supports' before relying on it")

    for component in writer.schema.components {
      let name = component.heading.key
      guard let old = reader.component(matching: component, of: writer) else {
        add("the component \(name)", component.heading, check: byVersion)
        continue
      }
      for event in component.events where reader.grammar.attributes(of: old)[event.heading.key] == nil {
        add("the event \(name).\(event.heading.key)", event.heading, check: byVersion)
      }
    }
    for heading in writer.schema.modifiers.map(\.field.heading) where reader.modifiers[ExactString(heading.key)] == nil
    {
      add("the modifier \(heading.key)", heading, check: byVersion)
    }
    for bridge in writer.schema.bridges {
      guard let old = reader.bridge(matching: bridge, of: writer).map({ reader.schema[$0] }) else {
        add("the bridge \(bridge.heading.key)", bridge.heading, check: bySupports)
        continue
      }
      for heading in bridge.events.map(\.heading) where old.events.firstIndex(withKey: heading.key, \.heading) == nil {
        add("the event \(bridge.heading.key).\(heading.key)", heading, check: bySupports)
      }
    }
    for channel in writer.schema.channels {
      let isNew = reader.schema.channels.firstIndex(withKey: channel.heading.key, \.heading) == nil
      let since = isNew ? channel.heading.since : nil
      for heading in channel.requests.map(\.heading) where reader.requests[ExactString(heading.key)] == nil {
        add("the request \(heading.key)", heading, since: since, check: bySupports)
      }
      for heading in channel.events.map(\.heading) where reader.events[ExactString(heading.key)] == nil {
        add("the event \(heading.key)", heading, since: since, check: bySupports)
      }
    }
    return found
  }
}
