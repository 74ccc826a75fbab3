extension Buffer<UInt8> {
  /// The last byte, or 0.
  @inline(__always) var last: UInt8 { count > 0 ? self[count &- 1] : 0 }

  var string: String { String(decoding: contents, as: UTF8.self) }

  @inline(__always) mutating func append(_ character: Unicode.Scalar) {
    append(UInt8(truncatingIfNeeded: character.value))
  }

  /// Appends a number's decimal digits, with zeros in front up to `width`.
  private mutating func append(digits number: UInt64, width: Int = 1) {
    var (length, rest) = (1, number / 10)
    while rest > 0 || length < width { (length, rest) = (length &+ 1, rest / 10) }
    let digits = extend(by: length)
    rest = number
    for index in (0..<length).reversed() {
      digits[index] = 0x30 &+ UInt8(truncatingIfNeeded: rest % 10)
      rest /= 10
    }
  }

  /// Appends UTF-8 as a JSON string. U+2028 and U+2029 are escaped too, so that the result is valid in any script.
  mutating func append(quoting text: _UIGen1.Bytes) {
    append("\"")
    var (copied, index) = (0, 0)
    while true {
      index = _UIGen1.Scanner.endOfPlainText(in: text, from: index)
      guard index < text.count else { break }
      let byte = text[index]
      let isSeparator = byte == 0xE2 && text[orZero: index &+ 1] == 0x80 && text[orZero: index &+ 2] & 0xFE == 0xA8
      guard byte < 0x80 || isSeparator else {
        index &+= 1
        continue
      }
      append(text.part(from: copied, to: index))
      append(escaping: isSeparator ? 0x2028 | UInt16(text[index &+ 2] & 1) : UInt16(byte))
      index &+= isSeparator ? 3 : 1
      copied = index
    }
    append(text.part(from: copied, to: text.count))
    append("\"")
  }

  private mutating func append(escaping unit: UInt16) {
    append("\\")
    switch unit {
    case 0x22: append("\"")
    case 0x5C: append("\\")
    case 0x0A: append("n")
    case 0x0D: append("r")
    case 0x09: append("t")
    default:
      append("u")
      let digits = _UIGen1.Bytes("0123456789abcdef")
      for shift in [12, 8, 4, 0] { append(digits[Int(unit) >> shift & 15]) }
    }
  }

  mutating func append(integer: Int64) {
    if integer < 0 { append("-") }
    append(digits: integer.magnitude)
  }

  /// Appends the shortest text that reads back as the same number.
  mutating func append(number: Double) {
    if let name = _UIGen1.Rules.specialName(of: number) { return append(quoting: _UIGen1.Bytes(name)) }
    if number.magnitude <= _UIGen1.Rules.intLimit, let whole = Int64(exactly: number) { return append(integer: whole) }

    // Most fractions are short decimals, which need no general algorithm and no allocation.
    guard number.magnitude < 1e9, case let millionths = UInt64(number.magnitude * 1e6 + 0.5),
      Double(millionths) / 1e6 == number.magnitude
    else { return number.description.withBytes { append($0) } }
    if number < 0 { append("-") }
    append(digits: millionths / 1_000_000)
    append(".")
    var (fraction, width) = (millionths % 1_000_000, 6)
    while fraction % 10 == 0 { (fraction, width) = (fraction / 10, width &- 1) }
    append(digits: fraction, width: width)
  }
}
