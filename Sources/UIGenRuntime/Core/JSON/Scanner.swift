extension _UIGen1 {
  /// Pulls JSON out of bytes, without allocating. A copy of a scanner is a bookmark: assign it back to rewind.
  ///
  /// Call `peek()` before each value, then the method for the kind that it returns, or `skipValue()`.
  public struct Scanner {
    public enum Kind: UInt8, BitwiseCopyable, Sendable {
      case null, bool, number, string, array, object
    }

    /// How many arrays and objects may be open at once.
    @inlinable public static var depthLimit: Int { 512 }

    public let bytes: Bytes
    /// The next byte to read; after `peek()`, the first byte of the value.
    public var offset: Int
    /// How many arrays and objects are open.
    public var depth: Int
    /// Whether the innermost container has just been entered, so that no comma is due.
    @usableFromInline var isAtFirstMember = false

    @inlinable public init(_ bytes: Bytes, offset: Int = 0, depth: Int = 0) {
      self.bytes = bytes
      self.offset = offset
      self.depth = depth
    }

    /// Moves to the next value and tells its kind from its first byte.
    @inlinable @inline(__always) public mutating func peek() throws(SyntaxError) -> Kind {
      switch skipWhitespace() {
      case UInt8(ascii: "\""): return .string
      case UInt8(ascii: "{"): return .object
      case UInt8(ascii: "["): return .array
      case UInt8(ascii: "t"), UInt8(ascii: "f"): return .bool
      case UInt8(ascii: "n"): return .null
      case let byte where byte &- UInt8(ascii: "0") < 10 || byte == UInt8(ascii: "-"): return .number
      default: throw failure(.expectedValue, at: offset)
      }
    }

    @inlinable @inline(__always) public mutating func readNull() throws(SyntaxError) {
      try read(word: "null")
    }

    @inlinable @inline(__always) public mutating func readBool() throws(SyntaxError) -> Bool {
      if bytes[orZero: offset] == UInt8(ascii: "t") {
        try read(word: "true")
        return true
      }
      try read(word: "false")
      return false
    }

    /// Steps into the array or object that `peek()` found.
    @inlinable @inline(__always) public mutating func enter() throws(SyntaxError) {
      guard depth < Self.depthLimit else { throw failure(.tooDeep, at: offset) }
      depth &+= 1
      offset &+= 1
      isAtFirstMember = true
    }

    /// Reads the next key of an object and its colon, or leaves the object and returns nil.
    @inlinable @inline(__always) public mutating func nextKey() throws(SyntaxError) -> Text? {
      guard try nextMember(before: UInt8(ascii: "}"), otherwise: .expectedCommaOrBrace) else { return nil }
      guard skipWhitespace() == UInt8(ascii: "\"") else { throw failure(.expectedKey, at: offset) }
      let key = try readString()
      guard skipWhitespace() == UInt8(ascii: ":") else { throw failure(.expectedColon, at: offset) }
      offset &+= 1
      return key
    }

    /// Moves on to the next element of an array, or leaves the array and returns false.
    @inlinable @inline(__always) public mutating func nextElement() throws(SyntaxError) -> Bool {
      try nextMember(before: UInt8(ascii: "]"), otherwise: .expectedCommaOrBracket)
    }

    /// Requires that only white space is left.
    @inlinable public mutating func finish() throws(SyntaxError) {
      skipWhitespace()
      if offset < bytes.count { throw failure(.trailingText, at: offset) }
    }

    /// Returns the first byte that isn't white space, without taking it, or 0 at the end.
    @discardableResult @inlinable @inline(__always) public mutating func skipWhitespace() -> UInt8 {
      let byte = bytes[orZero: offset]
      if _fastPath(byte > UInt8(ascii: " ")) { return byte }
      offset = Self.endOfWhitespace(in: bytes, from: offset)
      return bytes[orZero: offset]
    }

    @usableFromInline static func endOfWhitespace(in bytes: Bytes, from start: Int) -> Int {
      // The one space after a colon or a comma is far the most common.
      if bytes[orZero: start] == UInt8(ascii: " "), bytes[orZero: start &+ 1] > UInt8(ascii: " ") { return start &+ 1 }
      var index = start
      let spaces = SIMD16<Int8>(repeating: 0x20)
      while true {
        switch bytes[orZero: index] {
        case UInt8(ascii: " ") where index &+ 16 <= bytes.count:
          index &+= Bytes.firstLane(of: bytes.load(SIMD16<Int8>.self, at: index) .!= spaces)
        case UInt8(ascii: " "), UInt8(ascii: "\n"), UInt8(ascii: "\r"), UInt8(ascii: "\t"): index &+= 1
        default: return index
        }
      }
    }

    @inlinable @inline(__always)
    mutating func nextMember(before closer: UInt8, otherwise reason: SyntaxError.Reason) throws(SyntaxError) -> Bool {
      let byte = skipWhitespace()
      let isFirst = isAtFirstMember
      isAtFirstMember = false
      if byte == closer {
        offset &+= 1
        depth &-= 1
        return false
      }
      if isFirst { return true }
      guard byte == UInt8(ascii: ",") else { throw failure(reason, at: offset) }
      offset &+= 1
      return true
    }

    @inlinable @inline(__always) mutating func read(word: StaticString) throws(SyntaxError) {
      let end = offset &+ word.utf8CodeUnitCount
      guard end <= bytes.count, bytes.part(from: offset, to: end) == word else {
        let isCutShort = Bytes(word).starts(with: bytes.part(from: offset, to: bytes.count))
        throw failure(.expectedValue, at: isCutShort ? bytes.count : offset)
      }
      offset = end
    }

    @inlinable @inline(__always) func failure(_ reason: SyntaxError.Reason, at index: Int) -> SyntaxError {
      Self.failure(reason, in: bytes, at: index)
    }

    @usableFromInline @inline(never)
    static func failure(_ reason: SyntaxError.Reason, in bytes: Bytes, at index: Int) -> SyntaxError {
      index < bytes.count ? SyntaxError(reason, at: index) : SyntaxError(.unexpectedEnd, at: bytes.count)
    }
  }
}
