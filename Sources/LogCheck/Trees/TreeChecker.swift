/// A node of the tree that is being checked. Parents come before their children.
struct NodeRow {
  var offset: Int32
  var type: Bytes?
  var component = ComponentRowID.none
  var firstChild = Int32.none
  var nextSibling = Int32.none
  var id = NodeID.State.absent
  /// Where the value of its own `id` is.
  var idOffset = Int32.none
  var isInAttribute: Bool
  var hasStrayKeys = false
  /// Whether it is a flat node of no known component, inside which nothing was read.
  var isOpaque = false
  /// For a flat node, how many of the rows after it lie inside it.
  var descendantCount: Int32 = 0
  /// For the first of the nodes in a flat node's attribute, that node and that attribute.
  var holder = Int32.none
  var holdingAttribute = MemberID.none
  /// The messages that it carries, as `CarriedMessages` reads them; nil if they can't be told.
  var messages: Bytes?
}

/// Checks the nodes of one record, and keeps a row for each. The values of attributes go to the `ValueChecker`.
struct TreeChecker: ~Copyable {
  struct Checkpoint: Equatable {
    var nodes = 0
    var messages = MessageFinder.Checkpoint()
  }

  let tables: Tables
  var nodes = Buffer<NodeRow>()
  /// The attributes of the nodes and styles that are open.
  var pairs = Buffer<Pair>()
  var messages = MessageFinder()
  var tags = TagFinder()
  /// Nil outside a layout.
  var styles: Styles?
  private var ids = Buffer<NodeID>()

  init(_ tables: Tables) {
    self.tables = tables
  }

  @inline(__always) var checkpoint: Checkpoint { Checkpoint(nodes: nodes.count, messages: messages.checkpoint) }

  @inline(__always) mutating func rollBack(to checkpoint: Checkpoint) {
    nodes.truncate(to: checkpoint.nodes)
    messages.rollBack(to: checkpoint.messages)
  }

  @inline(__always) mutating func startValue() {
    pairs.truncate(to: 0)
    messages.attributeDepth = 0
    tags.reset()
    if styles != nil { styles = nil }
  }

  /// Notes the value just passed as one that went unchecked.
  @inline(__always) mutating func carryLoosely(from start: Int, to scanner: Scanner) {
    if messages.attributeDepth > 0 { messages.addLoose(scanner.bytes.part(from: start, to: scanner.offset)) }
  }

  mutating func checkMessage(_ values: inout ValueChecker) throws(SyntaxError) {
    let (start, depth) = (values.scanner.offset, messages.attributeDepth)
    messages.attributeDepth = 0
    try values.check(tables.builtIn.message, &self)
    messages.attributeDepth = depth
    if depth > 0 { messages.add(values.scanner.bytes.part(from: start, to: values.scanner.offset)) }
  }

  /// Checks the object at the scanner as a node, whatever the order of its keys, and returns its row.
  mutating func checkNode(_ values: inout ValueChecker) throws(SyntaxError) -> Int {
    let (index, start, list) = (nodes.count, values.scanner.offset, tables.builtIn.nodeKeys)
    let typeKey = tables.lists[list].first
    let attributesKey = typeKey.advanced(by: 1)
    nodes.append(NodeRow(offset: Int32(start), isInAttribute: messages.attributeDepth > 0))
    var seen = values.keys.newMemberSet()
    var strangers = values.keys.newKeySet()
    var (hasType, hasAttributes) = (false, false)
    var earlyAttributes: Scanner?

    values.notes.show(start)
    var cursor = try values.keys.enterObject(list, &values.scanner)
    while try values.keys.next(&cursor, &values.scanner) {
      let member = cursor.member
      if member == .none {
        nodes[index].hasStrayKeys = true
        try values.reportStranger(at: cursor.start, among: &strangers, in: list)
        try values.scanner.skipValue()
      } else if !values.keys.insert(cursor.list.position(of: member), into: &seen) {
        try values.skipRepeat(at: cursor.start)
      } else if member == typeKey {
        hasType = true
        try checkType(ofNode: index, tables.members[member].shape, among: tables.builtIn.componentNames, &values)
      } else if member != attributesKey {
        try checkChildren(ofNode: index, tables.members[member].shape, at: .none, &values)
      } else if hasType {
        hasAttributes = true
        try checkAttributes(ofNode: index, tables.members[member].shape, &values)
      } else {
        (hasAttributes, earlyAttributes) = (true, values.scanner)
        try values.scanner.skipValue()
      }
    }
    values.keys.discard(strangers)

    if let earlyAttributes {
      let end = values.scanner
      values.scanner = earlyAttributes
      try checkAttributes(ofNode: index, tables.members[attributesKey].shape, &values)
      values.scanner = end
    }
    if !hasType { values.notes.report(.missingField, at: start, list, detail: Link(typeKey)) }
    if !hasAttributes { values.notes.report(.missingField, at: start, list, detail: Link(attributesKey)) }
    if nodes[index].firstChild != .none { checkParentage(ofNode: index, &values.notes) }
    return index
  }

  /// Reports a node whose component is known, and not in the list, if there is one.
  @inline(__always) mutating func checkAdmission(ofNode index: Int, among admitted: ListID, _ notes: inout Notes) {
    guard admitted != .none else { return }
    report(.misplacedNode, unless: admitted, names: nodes[index], &notes)
  }

  @inline(__always) mutating func checkType(
    ofNode index: Int, _ shape: ShapeID, among names: ListID, _ values: inout ValueChecker
  ) throws(SyntaxError) {
    guard try values.scanner.peek() == .string else { return try values.check(shape, &self) }
    let text = try values.scanner.readString()
    let name = values.lastingUTF8(of: text)
    values.notes.show(text.offset)
    nodes[index].type = name
    let member = tables.member(name, in: names)
    guard member != .none else {
      guard !tables.skipsUndeclared else { return }
      return values.notes.report(
        .unknownComponent, at: text.offset, names, detail: Link(hashOf: name))
    }
    let component = tables.members[member]
    nodes[index].component = component.link.component
    if tables.components[component.link.component].isChecked { values.notes.use(component, at: text.offset) }
  }

  /// - Parameter place: `none` for pairs.
  mutating func checkChildren(ofNode index: Int, _ shape: ShapeID, at place: PlaceID, _ values: inout ValueChecker)
    throws(SyntaxError)
  {
    guard try values.scanner.peek() == .array else { return try values.check(shape, &self) }
    var previous: Int?
    var idCount = 0
    values.notes.show(values.scanner.offset)
    try values.scanner.enter()
    while try values.scanner.nextElement() {
      guard try values.scanner.peek() == .object else {
        try values.check(tables.builtIn.node, &self)
        continue
      }
      let child = try place == .none ? checkNode(&values) : checkFlatNode(at: place, &values)
      if let previous { nodes[previous].nextSibling = Int32(child) } else { nodes[index].firstChild = Int32(child) }
      previous = child
      if nodes[child].idOffset != .none { idCount &+= 1 }
    }
    if idCount > 1 { checkIDs(ofChildrenOf: index, &values.notes) }
  }

  @inline(never) private mutating func checkIDs(ofChildrenOf index: Int, _ notes: inout Notes) {
    ids.truncate(to: 0)
    var seen: Set<UInt64> = []
    var next = nodes[index].firstChild
    while next != .none {
      let child = nodes[Int(next)]
      next = child.nextSibling
      guard child.idOffset != .none, case .given(let id) = child.id else { continue }
      // Most families are small, and a set would cost them more than a search.
      let isRepeat = (0..<ids.count).contains { ids[$0] == id } || ids.count == 16 && !seen.insert(id.hash).inserted
      if ids.count < 16 { ids.append(id) }
      if isRepeat { notes.report(.duplicateID, at: Int(child.idOffset)) }
    }
  }

  mutating func checkParentage(ofNode index: Int, _ notes: inout Notes) {
    guard nodes[index].component != .none else { return }
    let allowed = tables.components[nodes[index].component].children
    guard allowed != .none else { return }
    var next = nodes[index].firstChild
    while next != .none {
      let child = nodes[Int(next)]
      next = child.nextSibling
      report(.badChild, unless: allowed, names: child, &notes)
    }
  }

  @inline(__always) private func report(
    _ kind: NameFault, unless list: ListID, names node: NodeRow, _ notes: inout Notes
  ) {
    // A component that isn't declared has had its error.
    guard node.component != .none, let type = node.type, tables.member(type, in: list) == .none else { return }
    notes.report(kind, at: Int(node.offset), list, detail: Link(tables.components[node.component].name))
  }
}
