extension _UIGen1.Scanner {
  /// Reads the number that `peek()` found, rounded to the nearest double. One that overflows is infinite.
  @inlinable @inline(__always) public mutating func readNumber() throws(_UIGen1.SyntaxError) -> Double {
    let (value, end) = try Self.number(in: bytes, from: offset)
    offset = end
    return value
  }

  @usableFromInline
  static func number(in bytes: _UIGen1.Bytes, from start: Int) throws(_UIGen1.SyntaxError) -> (Double, end: Int) {
    let literal = try NumberLiteral(in: bytes, from: start)
    if let magnitude = literal.quickMagnitude { return (literal.isNegative ? -magnitude : magnitude, literal.end) }
    return (Double(bytes.part(from: start, to: literal.end).string) ?? .infinity, literal.end)
  }

  @inline(__always) mutating func skipNumber() throws(_UIGen1.SyntaxError) {
    offset = try NumberLiteral(in: bytes, from: offset).end
  }
}

/// A number as it is written: `significand` times ten to the `exponent`.
private struct NumberLiteral {
  let isNegative: Bool
  var end: Int
  /// Meaningless past 19 digits, where it wraps.
  private var significand: UInt64 = 0
  private var digitCount = 0
  private var exponent = 0

  @inline(__always) init(in bytes: _UIGen1.Bytes, from start: Int) throws(_UIGen1.SyntaxError) {
    isNegative = bytes[orZero: start] == UInt8(ascii: "-")
    end = isNegative ? start &+ 1 : start
    let startsWithZero = bytes[orZero: end] == UInt8(ascii: "0")
    if try readDigits(in: bytes) > 1, startsWithZero { throw _UIGen1.SyntaxError(.invalidNumber, at: start) }
    if bytes[orZero: end] == UInt8(ascii: ".") {
      end &+= 1
      exponent = try 0 &- readDigits(in: bytes)
    }
    if bytes[orZero: end] | 0x20 == UInt8(ascii: "e") { try readExponent(in: bytes) }
  }

  @inline(__always) private mutating func readDigits(in bytes: _UIGen1.Bytes) throws(_UIGen1.SyntaxError) -> Int {
    let start = end
    while case let digit = bytes[orZero: end] &- UInt8(ascii: "0"), digit < 10 {
      significand = significand &* 10 &+ UInt64(digit)
      end &+= 1
    }
    guard end > start else { throw _UIGen1.Scanner.failure(.invalidNumber, in: bytes, at: end) }
    digitCount &+= end &- start
    return end &- start
  }

  @inline(__always) private mutating func readExponent(in bytes: _UIGen1.Bytes) throws(_UIGen1.SyntaxError) {
    let sign = bytes[orZero: end &+ 1]
    end &+= sign == UInt8(ascii: "-") || sign == UInt8(ascii: "+") ? 2 : 1
    let start = end
    var power = 0
    while case let digit = bytes[orZero: end] &- UInt8(ascii: "0"), digit < 10 {
      power = min(power &* 10 &+ Int(digit), 1_000_000)
      end &+= 1
    }
    guard end > start else { throw _UIGen1.Scanner.failure(.invalidNumber, in: bytes, at: end) }
    exponent &+= sign == UInt8(ascii: "-") ? -power : power
  }

  /// The correctly rounded magnitude, where it takes a single rounding to get it.
  @inline(__always) var quickMagnitude: Double? {
    guard digitCount <= 19, exponent >= -19, exponent <= 19 else { return nil }
    if exponent == 0 { return Double(significand) }
    var scale: UInt64 = 1
    for _ in 0..<exponent.magnitude { scale &*= 10 }
    if significand <= 1 << 53 {
      return exponent < 0 ? Double(significand) / Double(scale) : Double(significand) * Double(scale)
    }
    return exponent < 0 ? quotient(by: scale) : nil
  }

  /// Divides to at least 63 bits, and keeps any remainder in the lowest so that the conversion rounds once.
  private func quotient(by divisor: UInt64) -> Double {
    let (up, down) = (significand.leadingZeroBitCount, divisor.leadingZeroBitCount)
    let dividend = significand << up
    let (bits, remainder) = (divisor << down).dividingFullWidth((high: dividend >> 1, low: dividend << 63))
    return Double(sign: .plus, exponent: down - up - 63, significand: Double(bits | (remainder == 0 ? 0 : 1)))
  }
}
