/// A node that later messages can name.
struct KnownNode {
  var id: NodeID
  var component: ComponentRowID
  var offset: Int32
  var messages: Bytes?
}

/// Counts a node's children by type.
private struct SiblingCounts: ~Copyable {
  /// For each component, the parent that its count belongs to.
  private var declared = Buffer<(parent: Int, count: Int)>()
  private var undeclared: [[UInt8]: Int] = [:]
  private var parent = 0

  mutating func startFamily() {
    parent += 1
    if !undeclared.isEmpty { undeclared = [:] }
  }

  /// How many siblings of this type came before.
  mutating func next(component: ComponentRowID, type: Bytes) -> Int {
    guard component != .none else {
      defer { undeclared[Array(type), default: 0] += 1 }
      return undeclared[Array(type)] ?? 0
    }
    let index = Int(component)
    while declared.count <= index { declared.append((0, 0)) }
    let count = declared[index].parent == parent ? declared[index].count : 0
    declared[index] = (parent, count + 1)
    return count
  }
}

/// The nodes of a chunk's trees that have an id.
struct NodeIndex: ~Copyable {
  private var known = Buffer<KnownNode>()
  private var siblingCounts = SiblingCounts()

  subscript(position: Int) -> KnownNode { known[position] }

  mutating func reset() { known.truncate(to: 0) }

  /// Gives the tree's nodes their stable ids, and lists those that have an id.
  mutating func add(_ nodes: inout Buffer<NodeRow>, _ members: Table<Member>) -> Range<Int> {
    let first = known.count
    for index in 0..<nodes.count {
      if nodes[index].holder != .none { nameNodes(inAttributeFrom: index, in: &nodes, members) }
      if !nodes[index].isInAttribute {
        // Only the root has had no parent to name it.
        if index == 0, case .absent = nodes[index].id { nameSiblings(from: Int32(index), under: NodeID(), in: &nodes) }
        let prefix = if case .given(let id) = nodes[index].id { id } else { NodeID() }
        nameSiblings(from: nodes[index].firstChild, under: prefix, in: &nodes)
      }
      let node = nodes[index]
      guard case .given(let id) = node.id else { continue }
      known.append(KnownNode(id: id, component: node.component, offset: node.offset, messages: node.messages))
    }
    return first..<known.count
  }

  /// In a flat tree, the nodes in an attribute are named after their holder and its key.
  private mutating func nameNodes(inAttributeFrom first: Int, in nodes: inout Buffer<NodeRow>, _ members: Table<Member>)
  {
    let holder = nodes[Int(nodes[first].holder)]
    guard !holder.isInAttribute else { return }
    var prefix = if case .given(let id) = holder.id { id } else { NodeID() }
    if !prefix.isEmpty { prefix.append(UInt8(ascii: ".")) }
    prefix.append(members[nodes[first].holdingAttribute].key)
    nameSiblings(from: Int32(first), under: prefix, in: &nodes)
  }

  /// A node that gets a name no longer counts as inside an attribute, so its own nodes get theirs.
  private mutating func nameSiblings(from first: Int32, under prefix: NodeID, in nodes: inout Buffer<NodeRow>) {
    siblingCounts.startFamily()
    var next = first
    while next != .none {
      let (index, node) = (Int(next), nodes[Int(next)])
      next = node.nextSibling
      nodes[index].isInAttribute = false
      guard case .absent = node.id, !node.isOpaque else { continue }
      var id = prefix
      if !prefix.isEmpty { id.append(UInt8(ascii: ".")) }
      id.append(node.type ?? .empty)
      id.append(number: siblingCounts.next(component: node.component, type: node.type ?? .empty))
      nodes[index].id = .given(id)
    }
  }
}
