import UIGenCore
import UIGenSchemaModel

/// What the latest tree that held an id said of it.
struct Node {
  var component: ComponentRowID
  /// Its place in `messagesOfNodes`, once it has needed one.
  var messages = Int32.none
  var hasKnownMessages = true
  /// Where that tree starts.
  var location = LogLocation()
}

extension Conversations {
  mutating func takeTree(from checker: inout RecordChecker) {
    let isReadable = checker.record.condition == .whole || checker.record.condition == .skipped
    if trees != .partial { trees = isReadable && !checker.record.hasOpaqueNodes ? .complete : .partial }
    for position in checker.record.knownNodes { nodes.warm(.empty, in: key(for: checker.nodeIndex[position].id)) }
    for position in checker.record.knownNodes {
      let known = checker.nodeIndex[position]
      let index = nodes.insert(in: key(for: known.id), Node(component: known.component)).index
      var node = nodes[index]
      (node.component, node.hasKnownMessages, node.location) = (known.component, known.messages != nil, location)
      let messages = known.messages ?? .empty
      if node.messages == .none, !messages.isEmpty {
        node.messages = Int32(messagesOfNodes.count)
        messagesOfNodes.append([])
      }
      if node.messages != .none {
        if !messageIndexes.isEmpty { messageIndexes[node.messages] = nil }
        messagesOfNodes[Int(node.messages)].removeAll(keepingCapacity: true)
        messages.append(to: &messagesOfNodes[Int(node.messages)])
      }
      nodes[index] = node
    }
  }

  mutating func takeOutbound(from checker: inout RecordChecker) {
    guard checker.record.condition == .whole, let node = target(of: &checker) else { return }
    let message = checker.record.name
    guard node.hasKnownMessages, !(message == "null") else { return }
    let contexts = contexts(of: message, in: node)

    if contexts.isEmpty, !checker.record.hasFaultyMessage, !tables.components[node.component].emits {
      earlier = EarlierRecord(kind: .node(component: node.component), location: node.location)
      checker.report(
        .unexpectedMessage, at: checker.record.nameOffset, Link(node.component),
        detail: Link(hashOf: message))
    }
    let events = contexts.filter { $0 != .none && $0 != .loose }
    guard !events.isEmpty else { return }
    // The wire doesn't say which event it was, so any that carries the message will do, a modifier included.
    var fitting: ShapeID?
    for shape in events + (events.count < contexts.count ? [tables.builtIn.emptyContext] : []) {
      checker.settleData(as: shape)
      if checker.record.data.faultCount == 0 { return }
      if fitting == nil, checker.record.data.fits, shape != tables.builtIn.emptyContext { fitting = shape }
    }
    checker.settleData(as: fitting ?? events[0])
  }

  mutating func takeInbound(from checker: inout RecordChecker) {
    guard checker.record.condition == .whole else { return }
    if let node = target(of: &checker) {
      checker.settleData(as: tables.components[node.component].commands)
    } else {
      checker.settleData(as: checker.shapeOfAnyCommand())
      if tables.skipsUndeclared, checker.hasUnknownCommand { checker.skip() }
    }
  }

  /// The node that a message names, if it is known and its component is checked.
  private func target(of checker: inout RecordChecker) -> Node? {
    guard trees != .noTree, let id = checker.record.id else { return nil }
    guard let index = nodes.index(in: key(for: NodeID(id))) else {
      guard trees == .complete, !checker.record.isPresented else { return nil }
      checker.report(
        .unknownNode, at: checker.record.idOffset, detail: Link(hashOf: id))
      return nil
    }
    let node = nodes[index]
    if node.component != .none, tables.components[node.component].isChecked { return node }
    if tables.skipsUndeclared { checker.skip() }
    return nil
  }

  private func key(for id: NodeID) -> UInt64 { id.hash &+ scope &* 0xD6E8_FEB8_6659_FD93 }

  /// For each place where a node carries the message, the context's shape, or `none` or `loose` if that is no event.
  private mutating func contexts(of message: Bytes, in node: Node) -> [ShapeID] {
    guard node.messages != .none else { return [] }
    let packed = messagesOfNodes[Int(node.messages)]
    return Bytes.borrowing(packed) { bytes in
      // Most nodes carry one message, which comes back as it went out.
      var carried = CarriedMessages(rest: bytes)
      if let only = carried.next(), carried.rest.isEmpty, only.value == message { return [only.context] }
      guard let parsed = WireValue(json: message) else { return [] }
      var index = messageIndexes.removeValue(forKey: node.messages) ?? MessageIndex(CarriedMessages(rest: bytes))
      defer { if bytes.count > 1024 { messageIndexes[node.messages] = index } }
      return index.contexts(of: parsed)
    }
  }
}
