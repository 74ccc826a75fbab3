import UIGenCore
import UIGenDiagnostics
import UIGenSampling
import UIGenSchemaModel

extension Flow {
  func compareNodes() {
    var pairs: [Pair] = []
    for (index, component) in writer.schema.components.enumerated() {
      if let read = reader.component(matching: component, of: writer) {
        pairs.append(Pair(written: ComponentID(index), read: read))
      } else if side == .web {
        reportUnknown(
          .unknownComponent, "component", component.heading.key, at: component.heading.location, in: nil
        ) {
          Evidence(records: [SampleRecord(from: .web, body: try self.builder.node(ComponentID(index)))])
        }
      }
    }
    // The plainest component comes first, and so carries the witnesses of modifiers.
    if let plainest = pairs.firstIndex(where: { $0.written == builder.values.plainestComponent }) {
      pairs.swapAt(0, plainest)
    }
    var sharedKeys = writer.sharedKeys
    if side == .web { compareLayouts(pairs) }
    let counterparts = Dictionary(pairs.map { ($0.written, $0) }) { first, _ in first }
    let possibleChildren = pairs.filter { writer.schema.layout(of: $0.written) == .pairs }
    for pair in pairs {
      guard side == .web else {
        compareContexts(pair)
        continue
      }
      let heading = writer.schema[pair.written].heading
      comparePlatforms(of: "component", heading.key, written: [heading], read: [reader.schema[pair.read].heading]) {
        try pair.place(self.builder.node(pair.written))
      }
      if hasOneLayout(pair) {
        compareAttributes(pair, sharedKeys: &sharedKeys)
        if writer.schema.layout(of: pair.written) != .pairs {
          compareChildLists(pair)
        } else if case .only(let allowed) = writer.schema[pair.written].children {
          compareChildren(pair, among: allowed.sorted().compactMap { counterparts[$0] })
        } else {
          compareChildren(pair, among: possibleChildren)
        }
        compareDefaults(pair)
      }
      let (written, read) = (writer.grammar.components[pair.written.index], reader.grammar.components[pair.read.index])
      compare(written.commands, with: read.commands) {
        Evidence(records: try self.builder.command($0, for: pair.written), pointer: "/message")
      }
    }
    compareMessages(pairs)
  }

  /// Compares the components whose nodes a document holds, each in the first place where both versions read it.
  func compareReachedNodes() {
    var sharedKeys = writer.sharedKeys
    var compared: Set<[ComponentID]> = []
    var next = 0
    while true {
      // A search among overlapping branches keeps no way to the nodes that it met, so their witnesses stand alone.
      if next == reached.count {
        guard let (written, read) = counterexamples.assumed.popLast() else { return }
        reached.append(Pair(written: written, read: read))
      }
      let pair = reached[next]
      next += 1
      guard compared.insert([pair.written, pair.read]).inserted else { continue }
      compareLayouts([pair])
      guard hasOneLayout(pair) else { continue }
      compareAttributes(pair, sharedKeys: &sharedKeys)
      compareChildLists(pair)
      compareDefaults(pair)
    }
  }

  private func hasOneLayout(_ pair: Pair) -> Bool {
    writer.schema.layout(of: pair.written) == reader.schema.layout(of: pair.read)
  }

  private func tree(_ pair: Pair, with key: String, _ value: WireValue) throws -> Evidence {
    let node = try builder.node(pair.written, with: [(key, value)])
    let pointer =
      if let flat = writer.schema.layout(of: pair.written).flat {
        [flat.propertiesKey, key].compactMap { $0.map { "/" + $0.pointerToken } }.joined()
      } else {
        "/attributes/\((node["attributes"]?.arrayValue?.count ?? 1) - 1)/1"
      }
    return try pair.place(node).pointing(to: pointer)
  }

  /// - Parameter sharedKeys: Each is compared on the first component that gives it no meaning of its own, and then
  ///   taken out.
  private func compareAttributes(_ pair: Pair, sharedKeys: inout [String]) {
    let (own, theirs) = (writer.grammar.attributes(of: pair.written), reader.grammar.attributes(of: pair.read))
    let (writtenOwner, readOwner) = (writer.label(of: pair.written), reader.label(of: pair.read))
    for slot in theirs.slots where slot.isRequired && own[slot.key]?.isAlwaysWritten != true {
      reportMissing(slot, of: readOwner, written: own[slot.key], in: writtenOwner) {
        let isFlat = self.writer.schema.layout(of: pair.written) != .pairs
        return try pair.place(self.builder.node(pair.written)).pointing(to: isFlat ? "" : "/attributes")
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
      + [writer.childrenAmongAttributes(of: pair.written), reader.childrenAmongAttributes(of: pair.read)]
      .compactMap { $0?.key }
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
        compare(context) { try self.tree(pair, with: key, $0) }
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
    ) { try pair.place(self.builder.node(pair.written, children: [child])).pointing(to: "/children/0") }
  }

  /// Compares children as the list that they are.
  private func compareChildLists(_ pair: Pair) {
    guard let own = writer.grammar.components[pair.written.index].children else { return }
    let heading = writer.schema[pair.written].heading
    guard let theirs = reader.grammar.components[pair.read.index].children else {
      // A flat node's reader skips a key that it doesn't know.
      guard writer.schema.layout(of: pair.written) == .pairs else { return }
      let admitted = writer.schema.childType(of: pair.written)?.components
      let children = admitted ?? writer.schema.components.indices.map(ComponentID.init)
      return compareChildren(pair, among: children.map { Pair(written: $0, read: pair.read) })
    }
    guard ExactString(own.key) == ExactString(theirs.key) else {
      return reportChange("children", (own.key, heading), (theirs.key, reader.schema[pair.read].heading))
    }
    guard writer.childrenAmongAttributes(of: pair.written) == nil else { return }
    compare(own.written, with: theirs.accepted) {
      let node = try self.builder.node(pair.written, children: $0.arrayValue ?? [])
      return try pair.place(node).pointing(to: "/" + own.key.pointerToken)
    }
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
      if side == .web, let event, let pair = pairs.first(where: { $0.written == event.component }) {
        return try tree(pair, with: writer.schema[event].heading.key, message)
      }
      let records =
        try (event ?? anyEvent).map { try builder.event($0, message: message) } ?? [builder.outbound(message)]
      return Evidence(records: records, pointer: "/message")
    }
  }
}

extension Version {
  /// Those that any component may carry.
  fileprivate var sharedKeys: [String] { (grammar.modifiers + grammar.builtInAttributes).map(\.key) }

  /// Where children stand beside the properties, the other version may have a property under their key.
  fileprivate func childrenAmongAttributes(of component: ComponentID) -> Slot? {
    guard let flat = schema.layout(of: component).flat, flat.propertiesKey == nil else { return nil }
    return grammar.components[component.index].children
  }

  fileprivate func label(of component: ComponentID) -> Label {
    grammar[grammar.components[component.index].node].label
  }

  /// The declarations that a key has on a component: its own hides modifiers, and those hide what is built in.
  fileprivate func attributes(_ key: String, on component: ComponentID) -> [Slot] {
    if let own = grammar.attributes(of: component)[key] { return [own] }
    if let children = childrenAmongAttributes(of: component), ExactString(children.key) == ExactString(key) {
      return [children]
    }
    let applying = modifiers[ExactString(key), default: []].filter { grammar.applies($0, to: component) }
    return applying.isEmpty
      ? grammar.builtInAttributes(of: component).filter { $0.key == key } : applying.map { grammar.modifiers[$0.index] }
  }
}
