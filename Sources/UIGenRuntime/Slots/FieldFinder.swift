/// A hash table of an object's keys, for a wide struct. To search the object for each field would take quadratic time.
struct FieldFinder {
  private static var capacity: Int { 128 }

  let object: _UIGen1.Reader
  /// How many tokens after the object each key's value is, or 0. Nil if the object must be searched after all.
  private let table: UnsafeMutablePointer<Int32>?

  /// Lends a finder, whose table is on the stack.
  static func with<Result>(_ object: _UIGen1.Reader, _ body: (FieldFinder) throws -> Result) throws -> Result {
    try object.requireObject()
    return try withUnsafeTemporaryAllocation(of: Int32.self, capacity: capacity) { memory in
      memory.initialize(repeating: 0)
      let table = memory.baseAddress.unsafelyUnwrapped
      return try body(
        FieldFinder(object: object, table: !object.document.isProbing && fill(table, from: object) ? table : nil))
    }
  }

  /// The same as the reader's `field`.
  @inline(__always) func field(_ key: StaticString) throws -> _UIGen1.Reader? {
    guard let table else { return try object.field(key) }
    let key = _UIGen1.Bytes(key)
    var place = Self.place(of: key)
    // Of a repeated key, the first was entered first, and so is met first.
    while table[place] != 0 {
      let distance = Int(table[place])
      if object.reader(after: distance &- 1).token.text.raw == key { return object.reader(after: distance) }
      place = Self.place(after: place)
    }
    return nil
  }

  /// False if a key has escapes, or the table would be crowded.
  private static func fill(_ table: UnsafeMutablePointer<Int32>, from object: _UIGen1.Reader) -> Bool {
    var room = capacity * 3 / 4
    for member in object.members {
      guard room > 0, !member.key.hasEscapes else { return false }
      room &-= 1
      var place = place(of: member.key.raw)
      while table[place] != 0 { place = Self.place(after: place) }
      table[place] = Int32(truncatingIfNeeded: object.distance(to: member.value))
    }
    return true
  }

  @inline(__always) private static func place(of key: _UIGen1.Bytes) -> Int {
    guard key.count > 0 else { return 0 }
    let (first, middle, last) = (Int(key[0]), Int(key[key.count / 2]), Int(key[key.count &- 1]))
    return (key.count &* 37 &+ first &* 17 &+ middle &* 7 &+ last) & (capacity - 1)
  }

  @inline(__always) private static func place(after place: Int) -> Int { (place &+ 1) & (capacity - 1) }
}
