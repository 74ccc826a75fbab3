extension _UIGen1 {
  /// The one statement, in Swift, of what each built-in type accepts. Strings arrive as unescaped UTF-8.
  public enum Rules {}
}

extension _UIGen1.Rules {
  /// The greatest magnitude of an `int`: past it, JavaScript can't tell neighbours apart.
  @inlinable public static var intLimit: Double { 9_007_199_254_740_991 }

  /// Whether a number has no fraction. An overflowed one has none: it is out of range instead.
  @inlinable @inline(__always) public static func isWhole(_ number: Double) -> Bool {
    !(number.magnitude <= intLimit) ? !number.isNaN : Double(Int64(number)) == number
  }

  /// The `int` that a number stands for, if it is whole and in range.
  @inlinable public static func int(_ number: Double) -> Int? {
    number.magnitude <= intLimit ? Int(exactly: number) : nil
  }

  /// Whether a number is inside inclusive bounds. NaN is outside any bound.
  @inlinable public static func isWithin(_ number: Double, min: Double?, max: Double?) -> Bool {
    if let min, !(number >= min) { return false }
    if let max, !(number <= max) { return false }
    return true
  }

  /// The `double` that a string stands for, since JSON has no number for these three.
  @inlinable public static func specialDouble(_ text: _UIGen1.Bytes) -> Double? {
    switch text {
    case "$infinity": .infinity
    case "$-infinity": -.infinity
    case "$nan": .nan
    default: nil
    }
  }

  /// The string that stands for a number that isn't finite.
  @inlinable public static func specialName(of number: Double) -> StaticString? {
    number.isFinite ? nil : number.isNaN ? "$nan" : number > 0 ? "$infinity" : "$-infinity"
  }

  /// The length of a string, in Unicode scalars.
  public static func scalarCount(_ text: _UIGen1.Bytes) -> Int {
    var (count, index) = (0, 0)
    while index <= text.count &- 8 {
      // A byte starts a scalar unless its top bits are 10. The product adds up the eight answers.
      let word = text.load(UInt64.self, at: index)
      let starts = (~word &>> 7 | word &>> 6) & 0x0101_0101_0101_0101
      count &+= Int(truncatingIfNeeded: (starts &* 0x0101_0101_0101_0101) &>> 56)
      index &+= 8
    }
    for index in index..<text.count { count &+= Int8(bitPattern: text[index]) >= -0x40 ? 1 : 0 }
    return count
  }

  /// A scheme, a colon, and at least one more character, with no space or control character.
  public static func isURL(_ text: _UIGen1.Bytes) -> Bool {
    guard isLetter(text[orZero: 0]) else { return false }
    var colon = 1
    while isSchemeCharacter(text[orZero: colon]) { colon &+= 1 }
    guard text[orZero: colon] == UInt8(ascii: ":"), colon &+ 1 < text.count else { return false }
    var faults: UInt8 = 0
    for index in 0..<text.count { faults |= (text[index] <= 0x20 ? 1 : 0) | (text[index] == 0x7F ? 1 : 0) }
    return faults == 0
  }

  /// Hex digits of either case, grouped 8-4-4-4-12.
  public static func isUUID(_ text: _UIGen1.Bytes) -> Bool {
    guard text.count == 36 else { return false }
    for index in 0..<36 {
      let isDashDue = index == 8 || index == 13 || index == 18 || index == 23
      guard isDashDue ? text[index] == UInt8(ascii: "-") : hexValue(of: text[index]) != nil else { return false }
    }
    return true
  }

  /// Whether a text could be a misspelt name, and so may be shown where a secret could have strayed.
  public static func isNameLike(_ text: _UIGen1.Bytes) -> Bool {
    text.count <= 64 && !text.contains { $0 <= 0x20 || _UIGen1.Bytes(#"{["=&"#).contains($0) }
  }

  @inlinable public static func hexValue(of byte: UInt8) -> UInt8? {
    let (digit, letter) = (byte &- UInt8(ascii: "0"), (byte | 0x20) &- UInt8(ascii: "a"))
    return digit < 10 ? digit : letter < 6 ? letter &+ 10 : nil
  }

  private static func isLetter(_ byte: UInt8) -> Bool { (byte | 0x20) &- UInt8(ascii: "a") < 26 }

  private static func isSchemeCharacter(_ byte: UInt8) -> Bool {
    isLetter(byte) || byte &- UInt8(ascii: "0") < 10 || byte == UInt8(ascii: "+") || byte == UInt8(ascii: ".")
      || byte == UInt8(ascii: "-")
  }
}
