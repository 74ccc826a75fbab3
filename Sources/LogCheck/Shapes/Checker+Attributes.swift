import UIGenCore

/// One attribute of a node or of a style.
struct Pair {
  var key: Bytes
  var value: Bytes
  /// `none` if it isn't declared.
  var member: MemberID
  /// The messages inside its value.
  var carried: Range<Int>
}

extension Checker {
  /// Whose attributes a list of pairs holds.
  enum AttributeOwner {
    case component(ListID)
    /// A style or an `attributes` value, which may hold any component's.
    case anyComponent
    /// A component that is unknown or left out.
    case unchecked
  }

  mutating func checkAttributes(ofNode index: Int, _ shape: ShapeID) throws(SyntaxError) {
    let node = nodes[index]
    let list = node.component == .none ? .none : tables.components[node.component].attributes
    guard try scanner.peek() == .array else { return try list == .none ? scanner.skipValue() : check(shape) }

    let (base, before) = (pairs.count, checkpoint)
    var isComplete = try checkPairs(of: list == .none ? .unchecked : .component(list))
    // Hosts don't apply styles inside attributes.
    if styles != nil, !node.isInAttribute, !applyStyle(toPairsFrom: base, of: list) { isComplete = false }
    for position in base..<pairs.count where pairs[position].key == "id" {
      nodes[index].id = id(from: pairs[position].value)
      break
    }
    if list != .none, isComplete {
      checkRequired(list, amongPairsFrom: base, at: Int(node.offset))
      if tally.opaqueValues == before.tally.opaqueValues { nodes[index].messages = packMessages(ofPairsFrom: base) }
    }
    pairs.truncate(to: base)
    if !node.isInAttribute { carried.truncate(to: before.carried) }
  }

  mutating func checkLooseAttributes() throws(SyntaxError) {
    let base = pairs.count
    _ = try checkPairs(of: .anyComponent)
    pairs.truncate(to: base)
  }

  /// Checks the array at the scanner and appends its pairs. False if any is malformed.
  mutating func checkPairs(of owner: AttributeOwner) throws(SyntaxError) -> Bool {
    var isWellFormed = true
    show(scanner.offset)
    try scanner.enter()
    while try scanner.nextElement() {
      let kind = try scanner.peek()
      let start = scanner
      if kind == .array {
        try scanner.enter()
        if try scanner.nextElement(), try scanner.peek() == .string {
          try checkPair(at: start.offset, of: owner)
          continue
        }
      }
      scanner = start
      try scanner.skipValue()
      isWellFormed = false
      if case .unchecked = owner { continue }
      report(.malformedPair, at: start.offset)
    }
    return isWellFormed
  }

  private mutating func checkPair(at start: Int, of owner: AttributeOwner) throws(SyntaxError) {
    let name = try scanner.readString()
    let key = lastingUTF8(of: name)
    let id = attribute(key, at: name.offset, of: owner)
    let firstCarried = carried.count
    show(start)
    show(name.offset)

    var value = Bytes("true")
    attributeDepth &+= 1
    if try scanner.nextElement() {
      scanner.skipWhitespace()
      let valueStart = scanner.offset
      if id != .none { try check(tables.members[id].shape) } else { try skipUnchecked() }
      value = scanner.bytes.part(from: valueStart, to: scanner.offset)
      if id != .none { checkMeaning(of: tables.members[id], value, at: valueStart) }
      while try scanner.nextElement() { try scanner.skipValue() }
    } else if id != .none {
      try checkImpliedTrue(tables.members[id].shape, at: start)
    }
    attributeDepth &-= 1
    pairs.append(Pair(key: key, value: value, member: id, carried: firstCarried..<carried.count))
  }

  @inline(__always) private mutating func attribute(_ key: Bytes, at offset: Int, of owner: AttributeOwner) -> MemberID
  {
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
    if id == .none { report(.unknownAttribute, at: offset, list, naming: key) }
    return id
  }

  @inline(__always) private mutating func checkMeaning(of attribute: Member, _ value: Bytes, at offset: Int) {
    if attribute.role == .styleName { checkStyleName(value, at: offset) }
    // Elsewhere `null` reads as absent, but a modifier is applied with it.
    if attribute.role == .modifier, value == "null", tables.shapes[attribute.shape].isOptional {
      report(tables.shapes[attribute.shape].notice, at: offset)
    }
  }

  private mutating func checkImpliedTrue(_ shape: ShapeID, at offset: Int) throws(SyntaxError) {
    let (resumption, before, outerScope) = (scanner, checkpoint, scopeStart)
    (scanner, scopeStart) = (Scanner(Bytes("true")), findings.count)
    try check(shape)
    (scanner, scopeStart) = (resumption, outerScope)
    marks.truncate(to: before.marks)
    for index in before.findings..<findings.count {
      (findings[index].offset, findings[index].isImplied) = (Int32(offset), true)
    }
  }

  private mutating func checkRequired(_ listID: ListID, amongPairsFrom base: Int, at offset: Int) {
    let list = tables.lists[listID]
    guard list.requiredCount > 0 else { return }
    for id in list.members where tables.members[id].isRequired {
      if !(base..<pairs.count).contains(where: { pairs[$0].member == id }) {
        report(.missingProperty, at: offset, listID, detail: id)
      }
    }
  }
}
