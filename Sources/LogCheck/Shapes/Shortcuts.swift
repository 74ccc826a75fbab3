import UIGenCore

/// A short key as JSON usually spells it, quotes and colon included, ready to compare in two steps.
struct KeySpelling {
  private var low: UInt64 = 1
  private var high: UInt64 = 0
  private var lowMask: UInt64 = 0
  private var highMask: UInt64 = 0
  private(set) var count = 0

  /// A key that is long, or that needs escapes, gets a spelling that nothing matches.
  init(_ key: Bytes) {
    guard key.count <= 13, Scanner.endOfPlainText(in: key, from: 0) == key.count else { return }
    (low, count) = (0, key.count + 3)
    for index in 0..<count {
      let byte = index == 0 || index == count - 2 ? .quote : index == count - 1 ? UInt8(ascii: ":") : key[index - 1]
      (low, lowMask) = (low | UInt64(byte) << (index * 8), lowMask | 0xFF << (index * 8))
      if index >= 8 {
        (high, highMask) = (high | UInt64(byte) << (index * 8 - 64), highMask | 0xFF << (index * 8 - 64))
      }
    }
  }

  @inline(__always) func matches(_ bytes: Bytes, at offset: Int) -> Bool {
    guard offset <= bytes.count &- 16 else { return false }
    let first = UInt64(littleEndian: bytes.load(UInt64.self, at: offset))
    let second = UInt64(littleEndian: bytes.load(UInt64.self, at: offset &+ 8))
    return (first & lowMask ^ low) | (second & highMask ^ high) == 0
  }
}

/// Where the check of one object's keys stands.
struct KeyCursor {
  let list: MemberList
  /// The entry of `Checker.successors` that guesses the next key.
  var guess: Int
  var isFirst = true
  /// What the key just read stands for, if anything, and where it starts.
  var member = MemberID.none
  var start = 0
}

extension Checker {
  /// Enters the object at the scanner, whose keys this list has.
  @inline(__always) mutating func enterObject(_ list: ListID) throws(SyntaxError) -> KeyCursor {
    try scanner.enter()
    return KeyCursor(list: tables.lists[list], guess: Int(tables.members.count &+ list))
  }

  /// Moves to the next value and notes its key in the cursor, or leaves the object and returns false.
  ///
  /// A writer keeps to one order of keys, whichever that is, so the key that came next last time is tried first.
  @_transparent mutating func nextKey(_ cursor: inout KeyCursor) throws(SyntaxError) -> Bool {
    if !takeGuessedKey(&cursor) {
      guard let (member, start) = try lookUpNextKey(in: cursor.list, insteadOf: cursor.guess) else { return false }
      (cursor.member, cursor.start) = (member, start)
    }
    if cursor.member != .none { cursor.guess = Int(cursor.member) }
    cursor.isFirst = false
    return true
  }

  /// Reads a key again, in order to report it.
  @inline(never) mutating func key(at start: Int) throws(SyntaxError) -> Text {
    var scanner = Scanner(scanner.bytes, offset: start)
    return try scanner.readString()
  }

  @inline(__always) private mutating func takeGuessedKey(_ cursor: inout KeyCursor) -> Bool {
    let (bytes, guess) = (scanner.bytes, successors[cursor.guess])
    var start = scanner.offset
    if !cursor.isFirst {
      guard bytes[orZero: start] == .comma else { return false }
      start &+= bytes[orZero: start &+ 1] == .space ? 2 : 1
    }
    guard guess != .none, tables.spellings[guess].matches(bytes, at: start) else { return false }
    scanner = Scanner(bytes, offset: start &+ tables.spellings[guess].count, depth: scanner.depth)
    (cursor.member, cursor.start) = (guess, start)
    return true
  }

  @inline(never) private mutating func lookUpNextKey(
    in list: MemberList, insteadOf guess: Int
  ) throws(SyntaxError) -> (MemberID, start: Int)? {
    guard let key = try scanner.nextKey() else { return nil }
    let member = tables.member(utf8(of: key), in: list)
    if member != .none { successors[guess] = member }
    return (member, key.offset)
  }
}

extension Scanner {
  /// Passes over a number that surely fits an unbounded `int` or `double`: up to seven digits on each side of the point,
  /// and no sign or exponent. For anything else it stays, and returns false.
  @inline(__always) mutating func skipSmallNumber(allowingFraction: Bool) -> Bool {
    guard offset <= bytes.count &- 17 else { return false }
    let whole = digitCount(at: offset)
    guard whole > 0, whole < 8, bytes[offset] != UInt8(ascii: "0") || whole == 1 else { return false }
    var end = offset &+ whole
    if bytes[end] == UInt8(ascii: ".") {
      let fraction = digitCount(at: end &+ 1)
      guard allowingFraction, fraction > 0, fraction < 8 else { return false }
      end &+= 1 &+ fraction
    }
    guard bytes[end] | 0x20 != UInt8(ascii: "e") else { return false }
    offset = end
    return true
  }

  /// How many of the next eight bytes are digits, counted without a branch.
  @inline(__always) private func digitCount(at index: Int) -> Int {
    let values = UInt64(littleEndian: bytes.load(UInt64.self, at: index)) ^ 0x3030_3030_3030_3030
    return ((values &+ 0x7676_7676_7676_7676 | values) & 0x8080_8080_8080_8080).trailingZeroBitCount &>> 3
  }
}
