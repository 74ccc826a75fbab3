import UIGenCore

extension TreeChecker {
  /// What one flat node's attributes have come to so far.
  private struct Progress {
    /// False once the object of its properties has turned out to be something else.
    var isComplete = true
    var hasKnownMessages = true
  }

  /// Checks the object at the scanner as a flat node, and returns its row.
  @inline(never) mutating func checkFlatNode(at placeID: PlaceID, _ values: inout ValueChecker) throws(SyntaxError)
    -> Int
  {
    let (index, start, place) = (nodes.count, values.scanner.offset, tables.places[placeID])
    nodes.append(NodeRow(offset: Int32(start), isInAttribute: messages.attributeDepth > 0))
    values.notes.show(start)
    try checkTag(ofNode: index, at: place, &values)
    guard nodes[index].component != .none else {
      nodes[index].isOpaque = true
      try values.skipUnchecked(&self)
      return index
    }
    checkAdmission(ofNode: index, among: place.admitted, &values.notes)

    let component = tables.components[nodes[index].component]
    let (base, before) = (pairs.count, messages.checkpoint)
    var progress = Progress()
    try checkKeys(component.keys, ofNode: index, &progress, &values)
    readID(ofNode: index, amongPairsFrom: base)
    if component.isChecked, progress.isComplete {
      checkRequired(component.attributes, amongPairsFrom: base, at: start, &values.notes)
      if progress.hasKnownMessages { nodes[index].messages = messages.pack(pairs, from: base, &values) }
    }
    pairs.truncate(to: base)
    if !nodes[index].isInAttribute { messages.discard(since: before) }
    if nodes[index].firstChild != .none { checkParentage(ofNode: index, &values.notes) }
    nodes[index].descendantCount = Int32(nodes.count - index - 1)
    return index
  }

  /// Tells the node's component, if it can be told, and leaves the scanner where it was.
  private mutating func checkTag(ofNode index: Int, at place: PlaceRow, _ values: inout ValueChecker)
    throws(SyntaxError)
  {
    let (object, layout) = (values.scanner, tables.layouts[place.layout])
    defer { values.scanner = object }
    if let tag = try tags.find(layout.tag, of: place.layout, in: object) {
      values.scanner = tag
      if try values.scanner.peek() != .null {
        return try checkType(ofNode: index, tables.members[layout.tagField].shape, among: layout.names, &values)
      }
      values.notes.show(tag.offset)
    }
    guard place.implied != .none else {
      return values.notes.report(.missingTag, at: object.offset, place.admitted, detail: Link(layout.tagField))
    }
    let component = tables.components[place.implied]
    (nodes[index].component, nodes[index].type) = (place.implied, tables.members[component.name].key)
    if component.isChecked { values.notes.use(tables.members[component.name], at: object.offset) }
  }

  /// Checks the node's own object, or that of its properties.
  private mutating func checkKeys(
    _ list: ListID, ofNode index: Int, _ progress: inout Progress, _ values: inout ValueChecker
  ) throws(SyntaxError) {
    var seen = values.keys.newMemberSet()
    var others = values.keys.newKeySet()
    var cursor = try values.keys.enterObject(list, &values.scanner)
    while try values.keys.next(&cursor, &values.scanner) {
      let id = cursor.member
      let key = id == .none ? values.lastingUTF8(of: try values.key(at: cursor.start)) : tables.members[id].key
      let isNew =
        id == .none
        ? values.keys.insert(key, into: &others) : values.keys.insert(cursor.list.position(of: id), into: &seen)
      guard isNew else {
        try values.skipRepeat(at: cursor.start)
        continue
      }
      let component = tables.components[nodes[index].component]
      switch id == .none ? .plain : tables.members[id].role {
      case .tag:
        try values.scanner.skipValue()
      case .children:
        try checkChildren(ofNode: index, tables.members[id].shape, at: component.childPlace, &values)
      case .properties where try values.scanner.peek() == .object:
        values.notes.show(values.scanner.offset)
        try checkKeys(component.attributes, ofNode: index, &progress, &values)
      case .properties:
        progress.isComplete = try values.scanner.peek() == .null
        try values.check(tables.members[id].shape, &self)
      case .plain, .styleName, .event, .modifier, .embedding, .spelling, .envelope:
        let before = (messages: messages.checkpoint, nodes: nodes.count)
        let attribute = try checkAttribute(id, key, at: cursor.start, in: list, of: component, &values)
        if !messages.isComplete(since: before.messages) { progress.hasKnownMessages = false }
        if nodes.count > before.nodes { linkNodes(from: before.nodes, heldBy: index, under: attribute) }
      }
    }
    values.keys.discard(seen)
    values.keys.discard(others)
  }

  /// - Returns: What the key stands for, if anything.
  private mutating func checkAttribute(
    _ own: MemberID, _ key: Bytes, at offset: Int, in list: ListID, of component: ComponentRow,
    _ values: inout ValueChecker
  ) throws(SyntaxError) -> MemberID {
    // Where the properties have an object of their own, no key beside the tag means anything.
    let isInPlace = list == component.attributes
    var id = own
    if component.isChecked, id == .none {
      if isInPlace { id = tables.member(key, in: tables.builtIn.flatModifiers) }
      if id == .none { values.notes.report(.unknownAttribute, at: offset, list, detail: Link(hashOf: key)) }
    }
    messages.attributeDepth &+= 1
    var pair = try checkValue(of: id, under: key, of: component.isChecked ? .component(list) : .unchecked, &values)
    messages.attributeDepth &-= 1
    if !isInPlace || key == "id" && pair.value == "null" { pair.key = .empty }
    pairs.append(pair)
    return id
  }

  /// Makes siblings of the outermost nodes that one attribute holds, for their stable ids.
  private mutating func linkNodes(from first: Int, heldBy holder: Int, under attribute: MemberID) {
    (nodes[first].holder, nodes[first].holdingAttribute) = (Int32(holder), attribute)
    var index = first
    while case let next = index + 1 + Int(nodes[index].descendantCount), next < nodes.count {
      nodes[index].nextSibling = Int32(next)
      index = next
    }
  }
}
