import UIGenDiagnostics
import UIGenSampling
import UIGenSchemaModel

/// Judges a change of schemas by what each side may send and what the other then refuses.
package enum Comparison {
  /// Every break, with a witness, and what is new, in the order of their places.
  /// - Parameter judgesBoth: Whether a new app must work with the old web too, as an old app must with the new web.
  package static func diagnostics(old: Schema, new: Schema, judgesBoth: Bool) -> [Diagnostic] {
    let (old, new) = (Version(old, isNew: false), Version(new, isNew: true))
    var flows = [Flow(from: new, .web, to: old), Flow(from: old, .native, to: new)]
    if judgesBoth { flows += [Flow(from: old, .web, to: new), Flow(from: new, .native, to: old)] }
    let diagnostics = flows.flatMap { $0.compare() } + flows[0].additions()
    return diagnostics.enumerated().sorted {
      let (left, right) = ($0.element.location, $1.element.location)
      return (left.file, left.line, left.column, $0.offset) < (right.file, right.line, right.column, $1.offset)
    }.map(\.element)
  }
}

/// One of the two schemas, with its declarations by their names on the wire.
final class Version {
  typealias Action = (channel: ChannelID, index: Int)

  let isNew: Bool
  let builder: RecordBuilder
  private(set) var modifiers: [ExactString: [ModifierID]] = [:]
  private(set) var requests: [ExactString: Action] = [:]
  private(set) var events: [ExactString: Action] = [:]
  private let components: [ExactString: [Int]]
  private let bridges: [ExactString: [Int]]
  private var locator: Locator

  init(_ schema: Schema, isNew: Bool) {
    self.isNew = isNew
    builder = RecordBuilder(Grammar(schema), style: .least)
    locator = Locator(schema.files)
    components = Dictionary(grouping: schema.components.indices) { ExactString(schema.components[$0].heading.key) }
    bridges = Dictionary(grouping: schema.bridges.indices) { ExactString(schema.bridges[$0].heading.key) }
    for (index, modifier) in schema.modifiers.enumerated() {
      modifiers[ExactString(modifier.field.heading.key), default: []].append(ModifierID(index))
    }
    for (id, channel) in schema.channels.enumerated() {
      for (index, request) in channel.requests.enumerated() {
        requests[ExactString(request.heading.key)] = (ChannelID(id), index)
      }
      for (index, event) in channel.events.enumerated() {
        events[ExactString(event.heading.key)] = (ChannelID(id), index)
      }
    }
  }

  var name: String { isNew ? "NEW" : "OLD" }
  var grammar: Grammar { builder.grammar }
  var schema: Schema { builder.grammar.schema }

  func location(of location: SourceLocation, label: String? = nil) -> Location {
    locator.location(of: location, label: label)
  }

  func component(matching component: Component, of other: Version) -> ComponentID? {
    pick(components[ExactString(component.heading.key)], in: other.schema[component.module]) {
      schema.components[$0].module
    }.map(ComponentID.init)
  }

  func bridge(matching bridge: Bridge, of other: Version) -> BridgeID? {
    pick(bridges[ExactString(bridge.heading.key)], in: other.schema[bridge.module]) { schema.bridges[$0].module }
      .map(BridgeID.init)
  }

  /// A module's name is not on the wire, and only tells apart declarations that have the same key.
  private func pick(_ namesakes: [Int]?, in module: Module, moduleOf: (Int) -> ModuleID) -> Int? {
    namesakes?.first { schema[moduleOf($0)].name == module.name } ?? namesakes?.first
  }
}

extension Collection {
  func firstIndex(withKey key: String, _ heading: (Element) -> Heading) -> Index? {
    firstIndex { ExactString(heading($0).key) == ExactString(key) }
  }
}
