import UIGenCore

extension ValueChecker {
  @inline(never) mutating func checkFields(_ list: ListID, isOpen: Bool, _ trees: inout TreeChecker)
    throws(SyntaxError)
  {
    let start = scanner.offset
    var cursor = try keys.enterObject(list, &scanner)
    var seen = keys.newMemberSet()
    var strangers = keys.newKeySet()
    var missing = cursor.list.requiredCount

    while true {
      if !notes.isTracing { missing &-= try keys.skipPlainFields(&cursor, adding: &seen, &scanner) }
      guard try keys.next(&cursor, &scanner) else { break }
      if cursor.member == .none {
        if !isOpen { try reportStranger(at: cursor.start, among: &strangers, in: list) }
        try skipUnchecked(&trees)
      } else if keys.insert(cursor.list.position(of: cursor.member), into: &seen) {
        missing &-= cursor.isRequired ? 1 : 0
        try check(tables.members[cursor.member].shape, &trees)
      } else {
        try skipRepeat(at: cursor.start)
      }
    }

    if missing != 0 { reportMissingFields(of: list, besides: seen, at: start) }
    keys.discard(seen)
    keys.discard(strangers)
  }

  @inline(never) private mutating func reportMissingFields(
    of listID: ListID, besides seen: KeyReader.MemberSet, at offset: Int
  ) {
    let list = tables.lists[listID]
    var seen = seen
    for id in list.members where tables.members[id].isRequired && keys.insert(list.position(of: id), into: &seen) {
      notes.report(.missingField, at: offset, listID, detail: Link(id))
    }
  }

  mutating func checkMap(_ id: ShapeID, _ shape: Shape, _ trees: inout TreeChecker) throws(SyntaxError) {
    let start = scanner.offset
    var seen = keys.newKeySet()
    var length = 0
    try scanner.enter()
    while let key = try scanner.nextKey() {
      guard keys.insert(lastingUTF8(of: key), into: &seen) else {
        try skipRepeat(at: key.offset)
        continue
      }
      length += 1
      try check(shape.element, &trees)
    }
    keys.discard(seen)
    checkLimits(of: Double(length), id, shape, at: start)
  }

  /// Checks a case without a tag: its name alone, or an object of one key.
  mutating func checkCase(_ id: ShapeID, _ shape: Shape, _ kind: Scanner.Kind, _ trees: inout TreeChecker)
    throws(SyntaxError)
  {
    let (start, before) = (scanner, checkpoint(trees))
    if kind == .string {
      let name = try scanner.readString()
      guard let member = lookUpCase(name, id, shape, valueStart: start.offset) else { return }
      caseContext = member.link.shape
      if member.shape != .none {
        notes.report(.caseNeedsPayload, at: start.offset, id, detail: Link(hashOf: member.key))
      }
      return
    }

    try scanner.enter()
    guard let name = try scanner.nextKey() else { return notes.report(.notOneCase, at: start.offset, id) }
    let member = lookUpCase(name, id, shape, valueStart: start.offset)
    if let member, member.shape != .none {
      try checkPayload(of: member, &trees)
    } else {
      if let member { notes.report(.caseTakesNoPayload, at: start.offset, id, detail: Link(hashOf: member.key)) }
      try scanner.skipValue()
    }
    while let key = try scanner.nextKey() {
      if lastingUTF8(of: key) == lastingUTF8(of: name) {
        try skipRepeat(at: key.offset)
        continue
      }
      rollBack(to: before, &trees)
      scanner = start
      notes.report(.notOneCase, at: start.offset, id)
      return try skipUnchecked(&trees)
    }
  }

  mutating func checkTaggedCase(_ id: ShapeID, _ shape: Shape, _ trees: inout TreeChecker) throws(SyntaxError) {
    let start = scanner
    let tag = tables.lists[shape.members].tag
    var member: Member?
    if try scanner.find(tables.members[tag].key) {
      if try scanner.peek() == .string {
        notes.show(scanner.offset)
        member = lookUpCase(try scanner.readString(), id, shape, valueStart: start.offset)
      } else {
        trials.unknownCaseOffset = start.offset
        try check(tables.members[tag].shape, &trees)
      }
    } else {
      trials.unknownCaseOffset = start.offset
      notes.report(.missingField, at: start.offset, shape.members, detail: Link(tag))
    }
    scanner = start
    if let member { try checkPayload(of: member, &trees) } else { try skipUnchecked(&trees) }
  }

  /// Reports the key at an offset as a repeat, and passes over its value.
  @inline(never) mutating func skipRepeat(at offset: Int) throws(SyntaxError) {
    notes.report(.duplicateKey, at: offset, detail: notes.discreetHash(of: try key(at: offset).raw))
    try scanner.skipValue()
  }

  /// Reports the key at an offset, which the list doesn't have.
  @inline(never) mutating func reportStranger(at offset: Int, among strangers: inout KeyReader.KeySet, in list: ListID)
    throws(SyntaxError)
  {
    let key = try key(at: offset)
    let isNew = keys.insert(lastingUTF8(of: key), into: &strangers)
    // Like a case's name, a key that isn't the schema's is part of a sensitive value.
    if notes.isTracing, notes.sensitiveDepth > 0 { notes.caseCount += 1 }
    let detail = notes.discreetHash(of: key.raw)
    guard isNew else { return notes.report(.duplicateKey, at: offset, detail: detail) }
    notes.report(tables.lists[list].isClosed ? .forbiddenField : .unknownField, at: offset, list, detail: detail)
  }

  mutating func key(at offset: Int) throws(SyntaxError) -> Text {
    var scanner = Scanner(scanner.bytes, offset: offset)
    return try scanner.readString()
  }

  private mutating func lookUpCase(_ name: Text, _ id: ShapeID, _ shape: Shape, valueStart: Int) -> Member? {
    let member = checkListed(utf8(of: name), id, shape, at: shape.kind == .cases ? valueStart : name.offset)
    if member == nil { trials.unknownCaseOffset = valueStart }
    return member
  }

  /// The innermost of embedded messages that names an event decides the context.
  private mutating func checkPayload(of member: Member, _ trees: inout TreeChecker) throws(SyntaxError) {
    caseContext = .none
    try check(member.shape, &trees)
    if member.role != .embedding || caseContext == .none { caseContext = member.link.shape }
  }
}
