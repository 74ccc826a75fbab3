import UIGenCore

/// One attribute of a node or of a style.
struct Pair {
  var key: Bytes
  var value: Bytes
  /// Of the value, or of the pair if it has none.
  var offset: Int32
  /// `none` if it isn't declared.
  var member: MemberID
  /// The messages inside its value.
  var messages: Range<Int>
}

extension TreeChecker {
  /// Whose attributes a list of pairs holds.
  enum AttributeOwner {
    case component(ListID)
    /// A style or an `attributes` value, which may hold any component's.
    case anyComponent
    /// A component that is unknown or left out.
    case unchecked
  }

  mutating func checkAttributes(ofNode index: Int, _ shape: ShapeID, _ values: inout ValueChecker) throws(SyntaxError) {
    let node = nodes[index]
    let list = node.component == .none ? .none : tables.components[node.component].attributes
    guard try values.scanner.peek() == .array else {
      return try list == .none ? values.scanner.skipValue() : values.check(shape, &self)
    }

    let (base, before) = (pairs.count, messages.checkpoint)
    var isComplete = try checkPairs(of: list == .none ? .unchecked : .component(list), &values)
    // Hosts don't apply styles inside attributes.
    if styles != nil, !node.isInAttribute, !applyStyle(toPairsFrom: base, of: list) { isComplete = false }
    readID(ofNode: index, amongPairsFrom: base)
    if list != .none, isComplete {
      checkRequired(list, amongPairsFrom: base, at: Int(node.offset), &values.notes)
      if messages.isComplete(since: before) { nodes[index].messages = messages.pack(pairs, from: base, &values) }
    }
    pairs.truncate(to: base)
    if !node.isInAttribute { messages.discard(since: before) }
  }

  @inline(__always) mutating func readID(ofNode index: Int, amongPairsFrom base: Int) {
    for position in base..<pairs.count where pairs[position].key == "id" {
      nodes[index].id = NodeID.State(pairs[position].value)
      nodes[index].idOffset = pairs[position].offset
      break
    }
  }

  mutating func checkLooseAttributes(_ values: inout ValueChecker) throws(SyntaxError) {
    let base = pairs.count
    _ = try checkPairs(of: .anyComponent, &values)
    pairs.truncate(to: base)
  }

  /// Checks the array at the values.scanner and appends its pairs. False if any is malformed.
  mutating func checkPairs(of owner: AttributeOwner, _ values: inout ValueChecker) throws(SyntaxError) -> Bool {
    var isWellFormed = true
    values.notes.show(values.scanner.offset)
    try values.scanner.enter()
    while try values.scanner.nextElement() {
      let kind = try values.scanner.peek()
      let start = values.scanner
      if kind == .array {
        try values.scanner.enter()
        if try values.scanner.nextElement(), try values.scanner.peek() == .string {
          try checkPair(at: start.offset, of: owner, &values)
          continue
        }
      }
      values.scanner = start
      try values.scanner.skipValue()
      isWellFormed = false
      if case .unchecked = owner { continue }
      values.notes.report(.malformedPair, at: start.offset)
    }
    return isWellFormed
  }

  private mutating func checkPair(at start: Int, of owner: AttributeOwner, _ values: inout ValueChecker)
    throws(SyntaxError)
  {
    let name = try values.scanner.readString()
    let key = values.lastingUTF8(of: name)
    let id = attribute(key, at: name.offset, of: owner, &values.notes)
    values.notes.show(start)
    values.notes.show(name.offset)

    messages.attributeDepth &+= 1
    if try values.scanner.nextElement() {
      let pair = try checkValue(of: id, under: key, of: owner, &values)
      pairs.append(pair)
      while try values.scanner.nextElement() { try values.scanner.skipValue() }
    } else {
      let firstMessage = messages.checkpoint.count
      if id != .none { try checkImpliedTrue(tables.members[id].shape, at: start, &values) }
      pairs.append(
        Pair(
          key: key, value: Bytes("true"), offset: Int32(truncatingIfNeeded: start), member: id,
          messages: firstMessage..<messages.checkpoint.count))
    }
    messages.attributeDepth &-= 1
  }

  /// Checks the value at the scanner as an attribute's, which is `none` if it isn't declared.
  @inline(__always) mutating func checkValue(
    of id: MemberID, under key: Bytes, of owner: AttributeOwner, _ values: inout ValueChecker
  ) throws(SyntaxError) -> Pair {
    values.scanner.skipWhitespace()
    let (start, firstMessage) = (values.scanner.offset, messages.checkpoint.count)
    if id == .none {
      try checkUndeclared(of: owner, &values)
    } else if tables.members[id].role == .event, case .component = owner {
      try checkEvent(id, &values)
    } else {
      try values.check(tables.members[id].shape, &self)
    }
    let value = values.scanner.bytes.part(from: start, to: values.scanner.offset)
    if id != .none { checkMeaning(of: tables.members[id], value, at: start, &values.notes) }
    return Pair(
      key: key, value: value, offset: Int32(truncatingIfNeeded: start), member: id,
      messages: firstMessage..<messages.checkpoint.count)
  }

  private mutating func checkEvent(_ id: MemberID, _ values: inout ValueChecker) throws(SyntaxError) {
    let start = values.scanner.offset
    values.caseContext = .none
    try values.check(tables.members[id].shape, &self)
    guard values.caseContext != .none, values.caseContext != tables.members[id].link.shape else { return }
    values.notes.report(.name(.wrongEvent), at: start, subject: Link(id), detail: Link(values.caseContext))
  }

  /// A raw node passes such a value on, and so rounds its numbers as an `any` does.
  private mutating func checkUndeclared(of owner: AttributeOwner, _ values: inout ValueChecker) throws(SyntaxError) {
    if case .unchecked = owner, tables.skipsUndeclared { return try values.skipUnchecked(&self) }
    let start = values.scanner.offset
    try values.checkAny(tables.builtIn.rawAttribute, mayOverflow: true)
    carryLoosely(from: start, to: values.scanner)
  }

  @inline(__always) private mutating func attribute(
    _ key: Bytes, at offset: Int, of owner: AttributeOwner, _ notes: inout Notes
  ) -> MemberID {
    let list: ListID
    var id: MemberID
    switch owner {
    case .unchecked: return .none
    case .anyComponent:
      (list, id) = (.none, tables.member(key, in: tables.builtIn.anyAttribute))
      if tables.skipsUndeclared { return id }
    case .component(let own):
      let hash = key.hash
      (list, id) = (own, tables.member(key, hash: hash, in: tables.lists[own]))
      if id == .none { id = tables.member(key, hash: hash, in: tables.lists[tables.builtIn.modifiers]) }
    }
    if id == .none { notes.report(.unknownAttribute, at: offset, list, detail: Link(hashOf: key)) }
    return id
  }

  @inline(__always) private mutating func checkMeaning(
    of attribute: Member, _ value: Bytes, at offset: Int, _ notes: inout Notes
  ) {
    if attribute.role == .styleName { checkStyleName(value, at: offset, &notes) }
    // Elsewhere `null` reads as absent, but a modifier is applied with it.
    if attribute.role == .modifier, value == "null", case let shape = tables.shapes[attribute.shape], shape.takesNull,
      !shape.keepsNull
    {
      notes.report(shape.notice, at: offset)
    }
  }

  private mutating func checkImpliedTrue(_ shape: ShapeID, at offset: Int, _ values: inout ValueChecker)
    throws(SyntaxError)
  {
    let (resumption, before, outerScope) = (values.scanner, values.notes.checkpoint, values.notes.scopeStart)
    (values.scanner, values.notes.scopeStart) = (Scanner(Bytes("true")), values.notes.faults.count)
    let secretCount = values.notes.secrets.count
    try values.check(shape, &self)
    (values.scanner, values.notes.scopeStart) = (resumption, outerScope)
    values.notes.marks.truncate(to: before.marks)
    values.notes.secrets.truncate(to: secretCount)
    values.notes.markUsed(tables.shapes[shape].use)
    for index in before.faults..<values.notes.faults.count {
      (values.notes.faults[index].offset, values.notes.faults[index].isImplied) = (Int32(offset), true)
    }
  }

  mutating func checkRequired(_ listID: ListID, amongPairsFrom base: Int, at offset: Int, _ notes: inout Notes) {
    let list = tables.lists[listID]
    guard list.requiredCount > 0 else { return }
    for id in list.members where tables.members[id].isRequired {
      if !(base..<pairs.count).contains(where: { pairs[$0].member == id }) {
        notes.report(.missingProperty, at: offset, listID, detail: Link(id))
      }
    }
  }
}
