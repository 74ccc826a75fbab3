import UIGenCore
import UIGenDiagnostics
import UIGenSampling
import UIGenSchemaModel

/// Which components a place admits, and how its nodes are laid out.
extension Flow {
  /// Whether a place of the reader's takes all these nodes, whatever is inside them.
  func comparePlace(_ nodes: [Term.ID], with readers: Readers, at context: Context, carrier: @escaping Carrier) -> Bool
  {
    let place: Carrier = { try self.evidence($0, at: context, carrier) }
    let written = writer.grammar.nodePlace(behind: context.written.term) ?? context.written.label
    let read = context.read.terms.lazy.compactMap(reader.grammar.nodePlace).first ?? context.read.label
    let name = (writer.isNew ? written : read).name
    var strangers: [(key: String, node: WireValue)] = []
    var isTaken = true
    for option in nodes {
      let term = writer.grammar[option]
      guard case .node(let id, _) = term.form else { continue }
      let heading = writer.schema[id].heading
      if let match = readers.component(named: heading.key, omitsTag: term.omitsTag) {
        reached.append(Pair(written: id, read: match, place: place))
        continue
      }
      guard let node = counterexample(of: option, refusedBy: readers, at: context).value else { continue }
      isTaken = false
      if term.omitsTag, readers.takesTaglessNodes {
        reportRefusal(of: node, from: option, by: readers, at: context) { try place(node) }
      } else if term.omitsTag {
        let tag = writer.schema.layout(of: id).tag
        report(
          .missingField, of: "\(name).\(tag)",
          "\(receiver) requires \(quoted(tag)) in \(name), which \(sender) may leave out where only \(heading.key) fits",
          written: written.location, read: read.location
        ) { try place(node) }
      } else if reader.component(matching: writer.schema[id], of: writer) == nil {
        report(
          .unknownComponent, of: heading.key, unknown("the component \(heading.key)"), written: heading.location,
          read: nil
        ) { try place(node) }
      } else {
        strangers.append((heading.key, node))
      }
    }
    guard let first = strangers.first else { return isTaken }
    report(
      .badChild, of: name,
      "\(receiver) doesn't take \(listed(strangers.map(\.key), most: 5)) in \(name), which \(sender) may send",
      written: written.location, read: read.location
    ) { try place(first.node) }
    return false
  }

  /// Reports another layout once for each module, by a node that the reader refuses if there is one.
  func compareLayouts(_ pairs: [Pair]) {
    let changed = pairs.filter { writer.schema.layout(of: $0.written) != reader.schema.layout(of: $0.read) }
    for (id, group) in Dictionary(grouping: changed, by: { writer.schema[$0.written].module }).sorted(by: {
      $0.key.index < $1.key.index
    }) where modulesWithOtherLayouts.insert(id).inserted {
      let (module, other) = (writer.schema[id], reader.schema[reader.schema[group[0].read].module])
      let refused = group.first { pair in
        guard let node = try? builder.node(pair.written) else { return false }
        return !reader.grammar.accepts(node, as: reader.grammar.components[pair.read.index].node)
      }
      report(
        .changedTransport, of: module.name + ".nodes",
        "the nodes of \(module.name) are \(module.nodes.summary) for \(sender), but \(other.nodes.summary) for \(receiver)",
        written: module.location, read: other.location, hint: "keep the layout that OLD has",
        evidence: refused.map { pair in { try pair.place(self.builder.node(pair.written)) } })
    }
  }
}

extension NodeLayout {
  fileprivate var summary: String {
    guard let flat else { return "lists of pairs" }
    return "flat with the tag \(quoted(flat.tag))"
      + (flat.propertiesKey.map { " and properties in \(quoted($0))" } ?? "")
  }
}
