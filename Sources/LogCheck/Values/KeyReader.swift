import UIGenCore

/// Finds the members that an object's keys stand for, and tells which keys it has had. Nested objects share its stacks.
struct KeyReader: ~Copyable {
  /// Where the reading of one object stands.
  struct Cursor {
    let list: MemberList
    fileprivate let listID: ListID
    /// The key just read, and where it starts.
    fileprivate var key: KnownKey.Reference
    fileprivate(set) var start = 0

    /// What the key stands for, if anything.
    @inline(__always) var member: MemberID { key.pointee.member }
    @inline(__always) var link: Link { key.pointee.link }
    @inline(__always) var isRequired: Bool { key.pointee.isRequired }
  }

  /// The keys of one object that no table lists: a few on a stack, or more in a set.
  struct KeySet {
    fileprivate let base: Int
    /// Its position in `largeKeySets`.
    fileprivate var large: Int?
  }

  /// The members that one object has had, by position: 64 in a word, and the rest on a stack.
  struct MemberSet {
    fileprivate let base: Int
    fileprivate var first: UInt64 = 0
  }

  private let tables: Tables
  private let arena = Arena()
  /// By member, and then for each list its start and its unknown keys. Only those that the log has had are made.
  private var knownKeys: Buffer<KnownKey.Reference?>
  private var seenKeys = Buffer<Bytes>()
  private var largeKeySets: [Set<[UInt8]>] = []
  private var seenMembers = Buffer<UInt64>()

  init(_ tables: Tables) {
    self.tables = tables
    knownKeys = Buffer(repeating: nil, count: Int(tables.members.count) + 2 * Int(tables.lists.count))
  }

  @inline(__always) mutating func startValue() {
    seenKeys.truncate(to: 0)
    seenMembers.truncate(to: 0)
    if !largeKeySets.isEmpty { largeKeySets = [] }
  }

  /// Enters the object at the scanner, whose keys this list has.
  @inline(__always) mutating func enterObject(_ list: ListID, _ scanner: inout Scanner) throws(SyntaxError) -> Cursor {
    try scanner.enter()
    return Cursor(list: tables.lists[list], listID: list, key: knownKey(.none, in: list, at: index(ofStartOf: list)))
  }

  /// Moves to the next value and notes its key in the cursor, or leaves the object and returns false.
  ///
  /// A writer keeps to its order of keys and its spacing, so what came next before is tried first.
  @_transparent mutating func next(_ cursor: inout Cursor, _ scanner: inout Scanner) throws(SyntaxError) -> Bool {
    if scanner.bytes[orZero: scanner.offset] == .closeBrace {
      scanner = Scanner(scanner.bytes, offset: scanner.offset &+ 1, depth: scanner.depth &- 1)
      return false
    }
    if let window = Window(scanner.bytes, at: scanner.offset) {
      if take(cursor.key.pointee.latest, in: window, &cursor, &scanner) { return true }
      if take(cursor.key.pointee.earlier, in: window, &cursor, &scanner) { return true }
    }
    guard let next = try learnKey(after: cursor.key, in: cursor.listID, &scanner) else { return false }
    (cursor.key, cursor.start) = next
    return true
  }

  /// Passes over the next fields for as long as they come as they last did, and hold the plain scalars that they should.
  /// Nothing is stored on the way, so the loop stays in registers.
  ///
  /// - Returns: How many of them are required.
  @inline(__always) func skipPlainFields(_ cursor: inout Cursor, adding seen: inout MemberSet, _ scanner: inout Scanner)
    throws(SyntaxError) -> Int32
  {
    let bytes = scanner.bytes
    var (offset, required) = (scanner.offset, Int32(0))
    while case let next = cursor.key.pointee.latest.key, next.pointee.plainBit & ~seen.first != 0,
      let window = Window(bytes, at: offset), cursor.key.pointee.latest.spelling.matches(window)
    {
      var value = Scanner(bytes, offset: offset &+ cursor.key.pointee.latest.spelling.count)
      guard try value.skipScalar(next.pointee.shortcut) else { break }
      (offset, cursor.key) = (value.offset, next)
      seen.first |= next.pointee.plainBit
      required &+= next.pointee.isRequired ? 1 : 0
    }
    if offset != scanner.offset { scanner.moveInObject(to: offset) }
    return required
  }

  @inline(__always) func newKeySet() -> KeySet { KeySet(base: seenKeys.count) }
  @inline(__always) func newMemberSet() -> MemberSet { MemberSet(base: seenMembers.count) }
  @inline(__always) mutating func discard(_ set: KeySet) { seenKeys.truncate(to: set.base) }
  @inline(__always) mutating func discard(_ set: MemberSet) { seenMembers.truncate(to: set.base) }

  /// False if the member was there already.
  @inline(__always) mutating func insert(_ position: Int32, into set: inout MemberSet) -> Bool {
    let bit = UInt64(1) &<< position
    if _fastPath(position < 64) {
      defer { set.first |= bit }
      return set.first & bit == 0
    }
    let word = set.base + Int(position) / 64 - 1
    while seenMembers.count <= word { seenMembers.append(0) }
    defer { seenMembers[word] |= bit }
    return seenMembers[word] & bit == 0
  }

  /// False if the key was there already. Its bytes must last as long as the set.
  mutating func insert(_ key: Bytes, into set: inout KeySet) -> Bool {
    if let large = set.large { return largeKeySets[large].insert(Array(key)).inserted }
    for index in set.base..<seenKeys.count where seenKeys[index] == key { return false }
    seenKeys.append(key)
    if seenKeys.count - set.base > 64 {
      set.large = largeKeySets.count
      largeKeySets.append(Set((set.base..<seenKeys.count).map { Array(seenKeys[$0]) }))
    }
    return true
  }

  @inline(__always) private func take(
    _ successor: KnownKey.Successor, in window: Window, _ cursor: inout Cursor, _ scanner: inout Scanner
  ) -> Bool {
    guard successor.spelling.matches(window) else { return false }
    (cursor.key, cursor.start) = (successor.key, scanner.offset &+ successor.spelling.keyStart)
    scanner.moveInObject(to: scanner.offset &+ successor.spelling.count)
    return true
  }

  /// Reads the next key in full, and remembers its spelling if that fits a window.
  @inline(never) private mutating func learnKey(
    after previous: KnownKey.Reference, in list: ListID, _ scanner: inout Scanner
  ) throws(SyntaxError) -> (key: KnownKey.Reference, start: Int)? {
    let start = scanner.offset
    guard let text = try scanner.nextKey() else { return nil }
    scanner.skipWhitespace()
    let member = text.hasEscapes ? member(withEscapes: text, in: list) : tables.member(text.raw, in: list)
    let key = knownKey(member, in: list, at: member == .none ? index(ofStartOf: list) &+ 1 : Int(member))
    if scanner.offset &- start <= Window.size, let window = Window(scanner.bytes, at: start) {
      previous.pointee.earlier = previous.pointee.latest
      previous.pointee.latest = KnownKey.Successor(
        spelling: KeySpelling(window, count: scanner.offset &- start, keyStart: text.offset &- start), key: key)
    }
    return (key, text.offset)
  }

  @inline(never) private mutating func member(withEscapes key: Text, in list: ListID) -> MemberID {
    key.withUTF8 { tables.member($0, in: list) }
  }

  @inline(__always) private func index(ofStartOf list: ListID) -> Int { Int(tables.members.count) &+ 2 &* Int(list) }

  @inline(__always) private mutating func knownKey(_ member: MemberID, in list: ListID, at index: Int)
    -> KnownKey.Reference
  {
    if let key = knownKeys[index] { key } else { addKnownKey(member, in: list, at: index) }
  }

  @inline(never) private mutating func addKnownKey(_ member: MemberID, in list: ListID, at index: Int)
    -> KnownKey.Reference
  {
    let key = KnownKey.make(member, in: tables.lists[list], tables, arena)
    knownKeys[index] = key
    return key
  }
}
