import UIGenCore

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
