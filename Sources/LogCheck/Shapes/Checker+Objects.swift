import UIGenRuntime

extension Checker {
  /// The keys of one object that no table lists: a few on the checker's stack, or more in a set.
  struct KeySet {
    let base: Int
    var many: Set<[UInt8]>?
  }

  mutating func checkFields(_ listID: ListID, isOpen: Bool) throws(SyntaxError) {
    let list = tables.lists[listID]
    let start = scanner.offset
    let base = seenMembers.count
    for _ in 0..<(list.count &+ 63) &>> 6 { seenMembers.append(0) }
    var strangers = KeySet(base: seenKeys.count)
    var required: Int32 = 0

    try scanner.enter()
    while let key = try scanner.nextKey() {
      let id = tables.member(utf8(of: key), in: list)
      guard id != .none else {
        if !isOpen { reportStranger(key, among: &strangers, in: listID) }
        try skipUnchecked()
        continue
      }
      let (word, bit) = (base &+ Int((id &- list.first) &>> 6), UInt64(1) &<< (id &- list.first))
      guard seenMembers[word] & bit == 0 else {
        try skipRepeat(of: key)
        continue
      }
      seenMembers[word] |= bit
      let member = tables.members[id]
      required &+= member.isRequired ? 1 : 0
      try check(member.shape)
    }

    if required != list.requiredCount {
      for id in list.members where tables.members[id].isRequired {
        let isSeen = seenMembers[base + Int(id - list.first) >> 6] &>> (id - list.first) & 1 == 1
        if !isSeen { report(.missingField, at: start, listID, detail: id) }
      }
    }
    seenMembers.truncate(to: base)
    seenKeys.truncate(to: strangers.base)
  }

  mutating func checkMap(_ id: ShapeID, _ shape: Shape) throws(SyntaxError) {
    let start = scanner.offset
    var keys = KeySet(base: seenKeys.count)
    var length = 0
    try scanner.enter()
    while let key = try scanner.nextKey() {
      guard insert(key, into: &keys) else {
        try skipRepeat(of: key)
        continue
      }
      length += 1
      try check(shape.target)
    }
    seenKeys.truncate(to: keys.base)
    checkLength(length, id, shape, at: start)
  }

  /// Checks a case without a tag: its name alone, or an object of one key.
  mutating func checkCase(_ id: ShapeID, _ shape: Shape, _ kind: Scanner.Kind) throws(SyntaxError) {
    let (start, before) = (scanner, checkpoint)
    if kind == .string {
      let name = try scanner.readString()
      guard let member = lookUpCase(name, id, shape, valueStart: start.offset) else { return }
      tally.caseContext = member.link
      if member.shape != .none { report(.caseNeedsPayload, at: start.offset, id, naming: member.key) }
      return
    }

    try scanner.enter()
    guard let name = try scanner.nextKey() else { return report(.notOneCase, at: start.offset, id) }
    let member = lookUpCase(name, id, shape, valueStart: start.offset)
    if let member, member.shape != .none {
      try checkPayload(of: member)
    } else {
      if let member { report(.caseTakesNoPayload, at: start.offset, id, naming: member.key) }
      try scanner.skipValue()
    }
    while let key = try scanner.nextKey() {
      if lastingUTF8(of: key) == lastingUTF8(of: name) {
        try skipRepeat(of: key)
        continue
      }
      rollBack(to: before)
      scanner = start
      report(.notOneCase, at: start.offset, id)
      return try skipUnchecked()
    }
  }

  mutating func checkTaggedCase(_ id: ShapeID, _ shape: Shape) throws(SyntaxError) {
    let start = scanner
    let tag = tables.lists[shape.target].tag
    var member: Member?
    if try scanner.find(tables.members[tag].key) {
      if try scanner.peek() == .string {
        show(scanner.offset)
        member = lookUpCase(try scanner.readString(), id, shape, valueStart: start.offset)
      } else {
        unknownCaseOffset = start.offset
        try check(tables.members[tag].shape)
      }
    } else {
      unknownCaseOffset = start.offset
      report(.missingField, at: start.offset, shape.target, detail: tag)
    }
    scanner = start
    if let member { try checkPayload(of: member) } else { try skipUnchecked() }
  }

  private mutating func lookUpCase(_ name: Text, _ id: ShapeID, _ shape: Shape, valueStart: Int) -> Member? {
    let member = checkListed(utf8(of: name), id, shape, at: name.offset)
    if member == nil { unknownCaseOffset = valueStart }
    return member
  }

  /// The innermost of embedded messages that names an event decides the context.
  private mutating func checkPayload(of member: Member) throws(SyntaxError) {
    tally.caseContext = .none
    try check(member.shape)
    if member.role != .embedding || tally.caseContext == .none { tally.caseContext = member.link }
  }

  @inline(never) mutating func skipRepeat(of key: Text) throws(SyntaxError) {
    report(.duplicateKey, at: key.offset, naming: sensitiveDepth > 0 ? .empty : key.raw)
    try scanner.skipValue()
  }

  @inline(never) mutating func reportStranger(_ key: Text, among strangers: inout KeySet, in list: ListID) {
    let isNew = insert(key, into: &strangers)
    report(isNew ? .unknownField : .duplicateKey, at: key.offset, isNew ? list : .none, naming: key.raw)
  }

  /// False if the key was there already.
  mutating func insert(_ key: Text, into set: inout KeySet) -> Bool {
    if let isNew = set.many?.insert(key.utf8).inserted { return isNew }
    let bytes = lastingUTF8(of: key)
    for index in set.base..<seenKeys.count where seenKeys[index] == bytes { return false }
    seenKeys.append(bytes)
    if seenKeys.count - set.base > 64 { set.many = Set((set.base..<seenKeys.count).map { Array(seenKeys[$0]) }) }
    return true
  }
}

extension Scanner {
  /// From the start of an object, moves to the first value under a key. False if there is none.
  mutating func find(_ key: Bytes) throws(SyntaxError) -> Bool {
    guard try peek() == .object else { return false }
    try enter()
    while let candidate = try nextKey() {
      if candidate.withUTF8({ $0 == key }) { return true }
      try skipValue()
    }
    return false
  }

  /// The string under a key of the object that starts here.
  func string(under key: StaticString) -> Text? {
    var scanner = self
    guard (try? scanner.find(Bytes(key))) == true, (try? scanner.peek()) == .string else { return nil }
    return try? scanner.readString()
  }

  /// The number under a key of the object that starts here.
  func number(under key: StaticString) -> Double? {
    var scanner = self
    guard (try? scanner.find(Bytes(key))) == true, (try? scanner.peek()) == .number else { return nil }
    return try? scanner.readNumber()
  }
}
