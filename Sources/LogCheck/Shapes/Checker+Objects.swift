import UIGenCore

extension Checker {
  /// The keys of one object that no table lists: a few on the checker's stack, or more in a set.
  struct KeySet {
    let base: Int
    /// Its place in `largeKeySets`.
    var large: Int?
  }

  /// The members that one object has had, by position: 64 in a word, and the rest on the checker's stack.
  struct MemberSet {
    let base: Int
    var first: UInt64 = 0

    /// False if the member was there already.
    @inline(__always) mutating func insert(_ position: Int32, spillingInto stack: inout Buffer<UInt64>) -> Bool {
      let bit = UInt64(1) &<< position
      if _fastPath(position < 64) {
        defer { first |= bit }
        return first & bit == 0
      }
      let word = base + Int(position) / 64 - 1
      while stack.count <= word { stack.append(0) }
      defer { stack[word] |= bit }
      return stack[word] & bit == 0
    }
  }

  mutating func checkFields(_ listID: ListID, isOpen: Bool) throws(SyntaxError) {
    let start = scanner.offset
    var cursor = try enterObject(listID)
    var seen = MemberSet(base: seenMembers.count)
    var strangers = KeySet(base: seenKeys.count)
    var required: Int32 = 0

    while try nextKey(&cursor) {
      let id = cursor.member
      if id == .none {
        if !isOpen { reportStranger(try key(at: cursor.start), among: &strangers, in: listID) }
        try skipUnchecked()
      } else if seen.insert(id &- cursor.list.first, spillingInto: &seenMembers) {
        required &+= tables.members[id].isRequired ? 1 : 0
        try check(tables.members[id].shape)
      } else {
        try skipRepeat(of: key(at: cursor.start))
      }
    }

    if required != cursor.list.requiredCount {
      for id in cursor.list.members where tables.members[id].isRequired {
        if seen.insert(id - cursor.list.first, spillingInto: &seenMembers) {
          report(.missingField, at: start, listID, detail: id)
        }
      }
    }
    seenMembers.truncate(to: seen.base)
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
    let member = checkListed(utf8(of: name), id, shape, at: shape.kind == .cases ? valueStart : name.offset)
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
    if let large = set.large { return largeKeySets[large].insert(key.utf8).inserted }
    let bytes = lastingUTF8(of: key)
    for index in set.base..<seenKeys.count where seenKeys[index] == bytes { return false }
    seenKeys.append(bytes)
    if seenKeys.count - set.base > 64 {
      set.large = largeKeySets.count
      largeKeySets.append(Set((set.base..<seenKeys.count).map { Array(seenKeys[$0]) }))
    }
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
