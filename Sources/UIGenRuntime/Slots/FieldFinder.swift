/// Finds an object's fields for a wide struct, which would take quadratic time to search it for each.
///
/// Most fields are absent, and the others tend to come in order.
struct FieldFinder {
  let object: _UIGen1.Reader
  /// The bit of each key that the object has, and those that several of its keys have.
  private var bits: UInt64 = 0
  private var sharedBits: UInt64 = 0
  /// The members after the last that was found in order.
  private var rest: _UIGen1.Reader.Members

  init(_ object: _UIGen1.Reader) throws {
    try object.requireObject()
    (self.object, rest) = (object, object.members)
    for member in object.members {
      let bit = Self.bit(of: member.key.raw)
      (bits, sharedBits) = member.key.hasEscapes ? (.max, .max) : (bits | bit, sharedBits | bits & bit)
    }
    if object.document.isProbing { (bits, sharedBits) = (.max, .max) }
  }

  /// The same as the reader's `field`.
  @inline(__always) mutating func field(_ key: StaticString) throws -> _UIGen1.Reader? {
    let bit = Self.bit(of: _UIGen1.Bytes(key))
    guard bits & bit != 0 else { return nil }
    // Of a repeated key, the first counts.
    if sharedBits & bit == 0 {
      var members = rest
      while let member = members.next() {
        guard member.key == key else { continue }
        rest = members
        return member.value
      }
    }
    return try object.field(key)
  }

  @inline(__always) private static func bit(of key: _UIGen1.Bytes) -> UInt64 {
    guard key.count > 0 else { return 1 }
    return 1 &<< UInt64(truncatingIfNeeded: key.count &* 11 &+ Int(key[0]) &* 5 &+ Int(key[key.count &- 1]))
  }
}
