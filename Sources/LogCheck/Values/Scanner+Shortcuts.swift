import UIGenCore

extension Scanner {
  /// Passes over members of the innermost object, or a part of one, that the caller has seen to be sound.
  @inline(__always) mutating func moveInObject(to offset: Int) { self = Scanner(bytes, offset: offset, depth: depth) }

  /// Passes over a scalar that starts right here and surely fits. For anything else it stays, and returns false.
  @inline(__always) mutating func skipScalar(_ shortcut: Shape.Shortcut) throws(SyntaxError) -> Bool {
    switch shortcut {
    case .string where bytes[orZero: offset] == .quote: _ = try readString()
    case .bool where bytes[orZero: offset] == UInt8(ascii: "t") || bytes[orZero: offset] == UInt8(ascii: "f"):
      _ = try readBool()
    case .int: return skipSmallNumber(allowingFraction: false)
    case .double: return skipSmallNumber(allowingFraction: true)
    case .none, .string, .bool, .fields, .list: return false
    }
    return true
  }

  /// Passes over a string of ASCII without escapes. For anything else it stays, and returns false.
  @inline(__always) mutating func skipPlainString() -> Bool {
    guard bytes[orZero: offset] == .quote, case let end = Self.endOfPlainText(in: bytes, from: offset &+ 1),
      bytes[orZero: end] == .quote
    else { return false }
    offset = end &+ 1
    return true
  }

  /// Passes over a number that surely fits an unbounded `int` or `double`: up to seven digits on each side of the point,
  /// and no sign or exponent. For anything else it stays, and returns false.
  @inline(__always) mutating func skipSmallNumber(allowingFraction: Bool) -> Bool {
    guard let window = Window(bytes, at: offset) else { return false }
    var length = window.digitCount(at: 0)
    guard length > 0, length < 8, window[0] != UInt8(ascii: "0") || length == 1 else { return false }
    if window[length] == UInt8(ascii: ".") {
      let fraction = window.digitCount(at: length &+ 1)
      guard allowingFraction, fraction > 0, fraction < 8 else { return false }
      length &+= 1 &+ fraction
    }
    guard window[length] | 0x20 != UInt8(ascii: "e") else { return false }
    offset &+= length
    return true
  }

  /// Reads the number that `peek()` found. One of 9 to 15 digits, as most timestamps are, takes two steps.
  @inline(__always) mutating func readLikelyTimestamp() throws(SyntaxError) -> Double {
    guard let window = Window(bytes, at: offset), window.digitCount(at: 0) == 8, window[0] != UInt8(ascii: "0"),
      case let extra = window.digitCount(at: 8), extra > 0, extra < 8,
      window[8 &+ extra] != UInt8(ascii: "."), window[8 &+ extra] | 0x20 != UInt8(ascii: "e")
    else { return try readNumber() }
    offset &+= 8 &+ extra
    let high = value(ofDigits: window.word(at: 0) &<< (64 &- 8 &* extra))
    return Double(high &* 100_000_000 &+ value(ofDigits: window.word(at: extra)))
  }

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

extension Window {
  /// How many of the eight bytes from here are digits before one that isn't, counted without a branch.
  @inline(__always) fileprivate func digitCount(at index: Int) -> Int {
    let values = word(at: index) ^ 0x3030_3030_3030_3030
    return ((values &+ 0x7676_7676_7676_7676 | values) & 0x8080_8080_8080_8080).trailingZeroBitCount &>> 3
  }
}

/// The number that eight digits spell, the first in the lowest byte. Neighbours are joined in twos, fours and then all.
@inline(__always) private func value(ofDigits word: UInt64) -> Int {
  let twos = ((word & 0x0F0F_0F0F_0F0F_0F0F) &* (10 << 8 + 1)) &>> 8
  let fours = ((twos & 0x00FF_00FF_00FF_00FF) &* (100 << 16 + 1)) &>> 16
  return Int(truncatingIfNeeded: ((fours & 0x0000_FFFF_0000_FFFF) &* (10_000 << 32 + 1)) &>> 32)
}
