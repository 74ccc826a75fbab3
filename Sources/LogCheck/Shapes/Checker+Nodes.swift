/// A node of the tree that is being checked. Parents come before their children.
struct NodeRow {
  enum ID {
    /// It gets a stable id, unless it is inside an attribute.
    case absent
    /// Its id is no text, and its children's ids start afresh.
    case blank
    case given(NodeID)
  }

  var offset: Int32
  var type: Bytes?
  var component = Int32.none
  var firstChild = Int32.none
  var nextSibling = Int32.none
  var id = ID.absent
  var isInAttribute: Bool
  var hasStrayKeys = false
  /// The messages that it carries, as `CarriedMessages` reads them; nil if they can't be told.
  var messages: Bytes?
}

extension Checker {
  /// Checks the object at the scanner as a node, whatever the order of its keys, and returns its row.
  mutating func checkNode() throws(SyntaxError) -> Int {
    let (index, start) = (nodes.count, scanner.offset)
    let keys = tables.lists[tables.builtIn.nodeKeys]
    let (typeKey, attributesKey) = (keys.first, keys.first + 1)
    nodes.append(NodeRow(offset: Int32(start), isInAttribute: attributeDepth > 0))
    var seen: UInt8 = 0
    var strangers = KeySet(base: seenKeys.count)
    var earlyAttributes: Scanner?

    show(start)
    var cursor = try enterObject(tables.builtIn.nodeKeys)
    while try nextKey(&cursor) {
      let member = cursor.member
      if member == .none {
        nodes[index].hasStrayKeys = true
        reportStranger(try key(at: cursor.start), among: &strangers, in: tables.builtIn.nodeKeys)
        try scanner.skipValue()
        continue
      }
      if seen &>> (member - keys.first) & 1 == 1 {
        try skipRepeat(of: key(at: cursor.start))
        continue
      }
      seen |= 1 &<< (member - keys.first)
      if member == typeKey {
        try checkType(ofNode: index, tables.members[member].shape)
      } else if member != attributesKey {
        try checkChildren(ofNode: index, tables.members[member].shape)
      } else if seen & 1 == 1 {
        try checkAttributes(ofNode: index, tables.members[member].shape)
      } else {
        earlyAttributes = scanner
        try scanner.skipValue()
      }
    }
    seenKeys.truncate(to: strangers.base)

    if let earlyAttributes {
      let end = scanner
      scanner = earlyAttributes
      try checkAttributes(ofNode: index, tables.members[attributesKey].shape)
      scanner = end
    }
    if seen & 1 == 0 { report(.missingField, at: start, tables.builtIn.nodeKeys, detail: typeKey) }
    if seen & 2 == 0 { report(.missingField, at: start, tables.builtIn.nodeKeys, detail: attributesKey) }
    if nodes[index].firstChild != .none { checkParentage(ofNode: index) }
    return index
  }

  private mutating func checkType(ofNode index: Int, _ shape: ShapeID) throws(SyntaxError) {
    guard try scanner.peek() == .string else { return try check(shape) }
    let text = try scanner.readString()
    let name = lastingUTF8(of: text)
    show(text.offset)
    nodes[index].type = name
    let member = tables.member(name, in: tables.builtIn.componentNames)
    guard member != .none else {
      if !tables.skipsUndeclared {
        report(.unknownComponent, at: text.offset, tables.builtIn.componentNames, naming: name)
      }
      return
    }
    let component = tables.members[member]
    nodes[index].component = component.link
    if tables.components[component.link].isChecked { use(component, at: text.offset) }
  }

  private mutating func checkChildren(ofNode index: Int, _ shape: ShapeID) throws(SyntaxError) {
    guard try scanner.peek() == .array else { return try check(shape) }
    var previous: Int?
    show(scanner.offset)
    try scanner.enter()
    while try scanner.nextElement() {
      guard try scanner.peek() == .object else {
        try check(tables.builtIn.node)
        continue
      }
      let child = try checkNode()
      if let previous { nodes[previous].nextSibling = Int32(child) } else { nodes[index].firstChild = Int32(child) }
      previous = child
    }
  }

  private mutating func checkParentage(ofNode index: Int) {
    guard nodes[index].component != .none else { return }
    let allowed = tables.components[nodes[index].component].children
    guard allowed != .none else { return }
    var next = nodes[index].firstChild
    while next != .none {
      let child = nodes[Int(next)]
      next = child.nextSibling
      // A child that isn't declared has had its error.
      guard child.component != .none, let type = child.type, tables.member(type, in: allowed) == .none else { continue }
      report(.badChild, at: Int(child.offset), allowed, detail: tables.components[child.component].name)
    }
  }
}
