extension ViewNode {
  /// The tree with an `id` on every node that lacks one, made from its path: `VStack0.Button1`.
  ///
  /// The number counts earlier siblings of the same component that have no `id`, and an explicit `id` restarts the
  /// path. Among pairs, nodes inside attributes get none. These are the ids that SwiftUIML gives and `uigen validate`
  /// expects. In a flat tree, the path of a node in a property goes through that key: `Stack0.header.Text0`.
  public func addingStableIds() -> ViewNode {
    var root = self
    var siblings = SiblingIds(prefix: "")
    root.addStableIds(among: &siblings)
    return root
  }

  fileprivate mutating func addStableIds(among siblings: inout SiblingIds) {
    let shape = origin.shape
    // Placeholders and unknown flat nodes stay as they came.
    guard fault == nil, shape == nil || shape?.declaration != nil else { return }
    if shape != nil { attributes.all.removeAll { $0.key == "id" && $0.fragment.json == "null" } }
    let id: String
    if let explicit = attributes.first(forKey: "id") {
      id = explicit.name ?? ""
    } else {
      id = siblings.next(for: type)
      append(NodeAttribute("id", id))
    }
    if shape != nil { addStableIdsInProperties(prefix: id) }
    var inner = SiblingIds(prefix: id)
    for index in children.indices { children[index].addStableIds(among: &inner) }
  }

  private mutating func addStableIdsInProperties(prefix: String) {
    for (index, attribute) in attributes.all.enumerated() where attribute.fragment.holdsMarkedNodes {
      var siblings = SiblingIds(prefix: prefix + "." + attribute.key)
      let fragment = attribute.fragment.changingFlatNodes { (node: inout ViewNode) in
        node.addStableIds(among: &siblings)
      }
      attributes.all[index] = NodeAttribute(key: attribute.key, fragment: fragment)
    }
  }
}

private struct SiblingIds {
  let prefix: String
  private var counts: [ExactString: Int] = [:]

  init(prefix: String) {
    self.prefix = prefix
  }

  mutating func next(for component: String) -> String {
    let count = counts[ExactString(component), default: 0]
    counts[ExactString(component)] = count + 1
    return (prefix.isEmpty ? "" : prefix + ".") + component + String(count)
  }
}

extension Fragment {
  fileprivate var holdsMarkedNodes: Bool {
    marks.contains { mark in
      switch mark.kind {
      case .node: true
      case .embedded(let content): content.holdsMarkedNodes
      case .message, .sensitiveStart, .sensitiveEnd: false
      }
    }
  }

  /// The fragment with each of its outermost flat nodes changed, in order. One that can't be read stays.
  fileprivate func changingFlatNodes<Message>(_ change: (inout ViewNode<Message>) -> Void) -> Fragment {
    let changed = try? read { root in
      var notes = root.document.givenNotes
      var end = 0
      for (token, given) in root.document.givenNotes.sorted(by: { $0.key < $1.key }) where token >= end {
        let value = root.reader(ofToken: token)
        if let content = given.lazy.compactMap(\.embeddedFragment).last?.changingFlatNodes(change) {
          notes[token]?.append(.rewritten { $0.write(embedding: content) })
        }
        guard let layout = value.givenOrigin?.shape?.layout else { continue }
        let place = NodePlace(layout: layout, components: value.givenOrigin?.shape?.declaration.map { [$0.name] })
        var node: ViewNode<Message> = try NodeDecoder.node(at: value, in: place)
        change(&node)
        notes[token]?.removeAll { $0.origin != nil }
        notes[token]?.append(.rewritten { [node] in node.write(to: &$0, in: place) })
        end = token + value.token.span
      }
      return Fragment { writer in
        writer.isRoot = false
        writer.copy(root, notes: notes)
      }
    }
    return changed ?? self
  }
}
