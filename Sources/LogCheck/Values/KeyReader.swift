import UIGenCore

/// Finds the members that an object's keys stand for, and tells which keys it has had. Nested objects share its stacks.
struct KeyReader: ~Copyable {
  /// Where the reading of one object stands.
  struct Cursor {
    let list: MemberList
    /// The entry of `successors` that guesses the next key.
    fileprivate var guess: Int
    fileprivate var isFirst = true
    /// What the key just read stands for, if anything, and where it starts.
    var member = MemberID.none
    var start = 0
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
  /// For each member the one that last followed it, and then for each list the one that last came first.
  private var successors: Buffer<MemberID>
  private var seenKeys = Buffer<Bytes>()
  private var largeKeySets: [Set<[UInt8]>] = []
  private var seenMembers = Buffer<UInt64>()

  init(_ tables: Tables) {
    self.tables = tables
    successors = Buffer(repeating: .none, count: Int(tables.members.count + tables.lists.count))
  }

  @inline(__always) mutating func startValue() {
    seenKeys.truncate(to: 0)
    seenMembers.truncate(to: 0)
    if !largeKeySets.isEmpty { largeKeySets = [] }
  }

  /// Enters the object at the scanner, whose keys this list has.
  @inline(__always) mutating func enterObject(_ list: ListID, _ scanner: inout Scanner) throws(SyntaxError) -> Cursor {
    try scanner.enter()
    return Cursor(list: tables.lists[list], guess: Int(tables.members.count &+ list.raw))
  }

  /// Moves to the next value and notes its key in the cursor, or leaves the object and returns false.
  ///
  /// A writer keeps to one order of keys, whichever that is, so the key that came next last time is tried first.
  @_transparent mutating func next(_ cursor: inout Cursor, _ scanner: inout Scanner) throws(SyntaxError) -> Bool {
    if scanner.bytes[orZero: scanner.offset] == .closeBrace {
      scanner = Scanner(scanner.bytes, offset: scanner.offset &+ 1, depth: scanner.depth &- 1)
      return false
    }
    if !takeGuessedKey(&cursor, &scanner) {
      guard let (member, start) = try lookUpNextKey(in: cursor.list, insteadOf: cursor.guess, &scanner) else {
        return false
      }
      (cursor.member, cursor.start) = (member, start)
    }
    if cursor.member != .none { cursor.guess = Int(cursor.member) }
    cursor.isFirst = false
    return true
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

  @inline(__always) private mutating func takeGuessedKey(_ cursor: inout Cursor, _ scanner: inout Scanner) -> Bool {
    let (bytes, guess) = (scanner.bytes, successors[cursor.guess])
    var start = scanner.offset
    if !cursor.isFirst {
      guard bytes[orZero: start] == .comma else { return false }
      start &+= bytes[orZero: start &+ 1] == .space ? 2 : 1
    }
    guard guess != .none, tables.spellings[at: guess.raw].matches(bytes, at: start) else { return false }
    scanner = Scanner(bytes, offset: start &+ tables.spellings[at: guess.raw].count, depth: scanner.depth)
    (cursor.member, cursor.start) = (guess, start)
    return true
  }

  @inline(never) private mutating func lookUpNextKey(
    in list: MemberList, insteadOf guess: Int, _ scanner: inout Scanner
  )
    throws(SyntaxError) -> (MemberID, start: Int)?
  {
    guard let key = try scanner.nextKey() else { return nil }
    let member = key.withUTF8 { tables.member($0, in: list) }
    if member != .none { successors[guess] = member }
    return (member, key.offset)
  }
}
