/// A node's id as a 64-bit hash that can be extended, so that a stable id costs nothing for its ancestors' ids.
struct NodeID: Equatable {
  private(set) var hash: UInt64 = 0xCBF2_9CE4_8422_2325

  var isEmpty: Bool { self == NodeID() }

  init() {}

  init(_ text: Bytes) {
    append(text)
  }

  @inline(__always) mutating func append(_ byte: UInt8) {
    hash = (hash ^ UInt64(byte)) &* 0x9E37_79B9_7F4A_7C15
    hash ^= hash &>> 29
  }

  mutating func append(_ text: Bytes) {
    for index in 0..<text.count { append(text[index]) }
  }

  mutating func append(number: Int) {
    if number >= 10 { append(number: number / 10) }
    append(UInt8(ascii: "0") + UInt8(number % 10))
  }
}

/// A node that later messages can name.
struct KnownNode {
  var id: NodeID
  var component: Int32
  var offset: Int32
  var messages: Bytes?
}

/// Counts a node's children by type.
struct SiblingCounts: ~Copyable {
  /// For each component, the parent that its count belongs to.
  private var declared = Buffer<(parent: Int, count: Int)>()
  private var undeclared: [[UInt8]: Int] = [:]
  private var parent = 0

  mutating func startFamily() {
    parent += 1
    if !undeclared.isEmpty { undeclared = [:] }
  }

  /// How many siblings of this type came before.
  mutating func next(component: Int32, type: Bytes) -> Int {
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

extension Checker {
  /// How a host reads the value of an `id` pair.
  mutating func id(from value: Bytes) -> NodeRow.ID {
    var scanner = Scanner(value)
    switch try? scanner.peek() {
    case .string: return (try? scanner.readString()).map { .given(NodeID(utf8(of: $0))) } ?? .blank
    case .number:
      return (try? scanner.readNumber()).map { .given(Bytes.borrowing("\($0)".utf8, NodeID.init)) } ?? .blank
    case .bool: return .given(NodeID(value))
    default: return .blank
    }
  }

  /// Gives the tree's nodes their stable ids, and lists those that have an id.
  mutating func listKnownNodes() {
    guard nodes.count > 0 else { return }
    for index in 0..<nodes.count {
      if !nodes[index].isInAttribute {
        // Only the root has had no parent to name it.
        if case .absent = nodes[index].id { nameSiblings(from: Int32(index), under: NodeID()) }
        let prefix = if case .given(let id) = nodes[index].id { id } else { NodeID() }
        nameSiblings(from: nodes[index].firstChild, under: prefix)
      }
      let node = nodes[index]
      guard case .given(let id) = node.id else { continue }
      knownNodes.append(KnownNode(id: id, component: node.component, offset: node.offset, messages: node.messages))
    }
  }

  private mutating func nameSiblings(from first: Int32, under prefix: NodeID) {
    siblingCounts.startFamily()
    var next = first
    while next != .none {
      let (index, node) = (Int(next), nodes[Int(next)])
      next = node.nextSibling
      guard case .absent = node.id else { continue }
      var id = prefix
      if !prefix.isEmpty { id.append(UInt8(ascii: ".")) }
      id.append(node.type ?? .empty)
      id.append(number: siblingCounts.next(component: node.component, type: node.type ?? .empty))
      nodes[index].id = .given(id)
    }
  }
}
