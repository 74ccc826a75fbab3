import UIGenCore
import UIGenDiagnostics
import UIGenSampling
import UIGenSchemaModel

extension Flow {
  private typealias Pair = (written: ComponentID, read: ComponentID)

  func compareNodes() {
    var pairs: [Pair] = []
    for (index, component) in writer.schema.components.enumerated() {
      if let read = reader.component(matching: component, of: writer) {
        pairs.append((ComponentID(index), read))
      } else if side == .web {
        reportUnknown(
          .unknownComponent, "component", component.heading.key, at: component.heading.location, in: nil
        ) {
          try self.tree(self.builder.node(ComponentID(index)))
        }
      }
    }
    // The plainest component comes first, and so carries the witnesses of modifiers.
    if let plainest = pairs.firstIndex(where: { $0.written == builder.values.plainestComponent }) {
      pairs.swapAt(0, plainest)
    }
    var sharedKeys = (writer.grammar.modifiers + writer.grammar.builtInAttributes).map(\.key)
    let counterparts = Dictionary(pairs.map { ($0.written, $0) }) { first, _ in first }
    for pair in pairs {
      guard side == .web else {
        compareContexts(pair)
        continue
      }
      compareAttributes(pair, sharedKeys: &sharedKeys)
      if case .only(let allowed) = writer.schema[pair.written].children {
        compareChildren(pair, among: allowed.sorted().compactMap { counterparts[$0] })
      } else {
        compareChildren(pair, among: pairs)
      }
      compareDefaults(pair)
      let (written, read) = (writer.grammar.components[pair.written.index], reader.grammar.components[pair.read.index])
      compare(written.commands, with: read.commands) {
        Evidence(records: try self.builder.command($0, for: pair.written), pointer: "/message")
      }
    }
    compareMessages(pairs)
  }

  private func tree(_ node: WireValue, pointer: String = "") -> Evidence {
    Evidence(records: [SampleRecord(from: .web, body: node)], pointer: pointer)
  }

  private func tree(_ component: ComponentID, with key: String, _ value: WireValue) throws -> Evidence {
    let node = try builder.node(component, with: [(key, value)])
    return tree(node, pointer: "/attributes/\((node["attributes"]?.arrayValue?.count ?? 1) - 1)/1")
  }

  /// - Parameter sharedKeys: Those that any component may carry. Each is compared on the first that gives it no meaning
  ///   of its own, and then taken out.
  private func compareAttributes(_ pair: Pair, sharedKeys: inout [String]) {
    let (own, theirs) = (writer.grammar.attributes(of: pair.written), reader.grammar.attributes(of: pair.read))
    let (writtenOwner, readOwner) = (writer.label(of: pair.written), reader.label(of: pair.read))
    for slot in theirs.slots where slot.isRequired && own[slot.key]?.isAlwaysWritten != true {
      reportMissing(slot, of: readOwner, written: own[slot.key], in: writtenOwner) {
        try self.tree(self.builder.node(pair.written), pointer: "/attributes")
      }
    }
    let properties = (writer.schema[pair.written].properties.count, reader.schema[pair.read].properties.count)
    compareKeys(
      own.slots.prefix(properties.0).filter {
        reader.attributes($0.key, on: pair.read).isEmpty || theirs[$0.key] != nil
      },
      of: writtenOwner,
      with: theirs.slots.prefix(properties.1).filter {
        own[$0.key] != nil || writer.attributes($0.key, on: pair.written).isEmpty
      },
      of: readOwner)

    let special =
      (own.slots + theirs.slots).map(\.key) + writer.restrictedModifiers[pair.written, default: []]
      + reader.restrictedModifiers[pair.read, default: []]
    let specialKeys = Set(special.map(ExactString.init))
    let keys = special + sharedKeys
    sharedKeys.removeAll { !specialKeys.contains(ExactString($0)) }
    for key in keys {
      // An attribute that the reader doesn't know is skipped.
      let accepted = reader.attributes(key, on: pair.read)
      guard let first = accepted.first else { continue }
      for slot in writer.attributes(key, on: pair.written)
      where settled.insert([slot.written] + accepted.map(\.accepted) + [-2, own[key] == nil ? -1 : pair.written.index])
        .inserted
      {
        let context = Context(
          slot.written, Label(own[key] == nil ? key : "\(writtenOwner.name).\(key)", at: slot.location),
          accepted.map(\.accepted), Label(theirs[key] == nil ? key : "\(readOwner.name).\(key)", at: first.location))
        context.ignoresNull = theirs[key]?.isRequired == true && own[key]?.isAlwaysWritten != true
        compare(context) { try self.tree(pair.written, with: key, $0) }
      }
    }
  }

  private func compareChildren(_ pair: Pair, among pairs: [Pair]) {
    let (parent, other) = (writer.schema[pair.written], reader.schema[pair.read])
    guard parent.children != .none, other.children != .any else { return }
    let taken = if case .only(let allowed) = other.children { Set(allowed) } else { Set<ComponentID>() }
    let refused = pairs.filter { !taken.contains($0.read) }.map(\.written)
    guard let child = refused.lazy.compactMap({ try? self.builder.node($0) }).first else { return }
    let names = listed(refused.map { writer.schema[$0].heading.key }, most: 5)
    report(
      .badChild, of: parent.heading.key,
      "\(receiver) doesn't take \(names) as a child of \(parent.heading.key), which \(sender) may send",
      written: parent.heading.location, read: other.heading.location
    ) { try self.tree(self.builder.node(pair.written, children: [child]), pointer: "/children/0") }
  }

  /// A property is left out until it is set, so it is the app's default that counts.
  private func compareDefaults(_ pair: Pair) {
    let (component, others) = (writer.schema[pair.written], reader.schema[pair.read].properties)
    let positions = others.positions(by: \.heading)
    for property in component.properties {
      guard let own = property.defaultValue?.json,
        let other = positions[ExactString(property.heading.key)].map({ others[$0] }),
        let theirs = other.defaultValue?.json, own != theirs
      else { continue }
      report(
        .changedDefault, of: "\(component.heading.key).\(property.heading.key)",
        "where \(sender) leaves out \(component.heading.key).\(property.heading.key) to mean \(own.summary), "
          + "\(receiver) takes \(theirs.summary)",
        written: property.heading.location, read: other.heading.location,
        hint: "set the property wherever its value matters",
        evidence: nil)
    }
  }

  private func sharedEvents(_ pair: Pair) -> [(written: EventReference, read: Int)] {
    let positions = reader.schema[pair.read].events.positions(by: \.heading)
    return writer.schema.events(of: pair.written).compactMap { event in
      positions[ExactString(writer.schema[event].heading.key)].map { (event, $0) }
    }
  }

  private func compareContexts(_ pair: Pair) {
    for (event, read) in sharedEvents(pair) {
      let written = writer.grammar.components[pair.written.index].contexts[event.event]
      compare(written, with: reader.grammar.components[pair.read.index].contexts[read]) { [builder] in
        Evidence(
          records: try builder.event(event, message: builder.message(for: event), context: $0), pointer: "/context")
      }
    }
  }

  /// Messages go out in trees and come back in events, so each side both writes and reads them.
  private func compareMessages(_ pairs: [Pair]) {
    guard [writer, reader].allSatisfy({ $0.grammar.hasMessages || !$0.schema.components.isEmpty }) else { return }
    let shared = pairs.filter { writer.grammar.hasValue(writer.grammar.components[$0.written.index].node) }
      .flatMap(sharedEvents).map(\.written)
    let event = shared.first { writer.schema[$0].payload == nil } ?? shared.first
    let anyEvent = writer.schema.components.indices.lazy.flatMap { self.writer.schema.events(of: ComponentID($0)) }
      .first
    // Copies of the two unions, since `Grammar.message` itself counts as compared.
    let (written, read) = (
      writer.grammar.add(writer.grammar[Grammar.message]), reader.grammar.add(reader.grammar[Grammar.message])
    )
    compare(written, with: read) { [self] message in
      if side == .web, let event { return try tree(event.component, with: writer.schema[event].heading.key, message) }
      let records =
        try (event ?? anyEvent).map { try builder.event($0, message: message) } ?? [builder.outbound(message)]
      return Evidence(records: records, pointer: "/message")
    }
  }
}

extension Version {
  fileprivate func label(of component: ComponentID) -> Label {
    grammar[grammar.components[component.index].node].label
  }

  /// The declarations that a key has on a component: its own hides modifiers, and those hide what is built in.
  fileprivate func attributes(_ key: String, on component: ComponentID) -> [Slot] {
    if let own = grammar.attributes(of: component)[key] { return [own] }
    let applying = modifiers[ExactString(key), default: []].filter { grammar.applies($0, to: component) }
    return applying.isEmpty
      ? grammar.builtInAttributes.filter { $0.key == key } : applying.map { grammar.modifiers[$0.index] }
  }
}
