extension _UIGen1.Scanner {
  /// Reads the string that `peek()` found, checking its escapes and its UTF-8.
  @inlinable @inline(__always) public mutating func readString() throws(_UIGen1.SyntaxError) -> _UIGen1.Text {
    let start = offset &+ 1
    var end = Self.endOfPlainText(in: bytes, from: start)
    var hasEscapes = false
    if _slowPath(bytes[orZero: end] != UInt8(ascii: "\"")) {
      (end, hasEscapes) = try Self.endOfString(in: bytes, from: end)
    }
    offset = end &+ 1
    return _UIGen1.Text(raw: bytes.part(from: start, to: end), offset: start &- 1, hasEscapes: hasEscapes)
  }

  /// The first quote, backslash, control character or byte outside ASCII, or else the end.
  @inlinable @inline(__always) public static func endOfPlainText(in bytes: _UIGen1.Bytes, from start: Int) -> Int {
    var index = start
    let quotes = SIMD16<Int8>(repeating: 0x22)
    let backslashes = SIMD16<Int8>(repeating: 0x5C)
    let spaces = SIMD16<Int8>(repeating: 0x20)
    while index <= bytes.count &- 16 {
      // As signed bytes, everything outside ASCII is below the space too.
      let block = bytes.load(SIMD16<Int8>.self, at: index)
      let stops = _UIGen1.Bytes.either(block .== quotes, block .== backslashes)
      let lane = _UIGen1.Bytes.firstLane(of: _UIGen1.Bytes.either(stops, block .< spaces))
      if lane < 16 { return index &+ lane }
      index &+= 16
    }
    while true {
      let byte = Int8(bitPattern: bytes[orZero: index])
      if byte < 0x20 || byte == 0x22 || byte == 0x5C { return index }
      index &+= 1
    }
  }

  @usableFromInline static func endOfString(
    in bytes: _UIGen1.Bytes, from start: Int
  ) throws(_UIGen1.SyntaxError) -> (end: Int, hasEscapes: Bool) {
    var index = start
    var hasEscapes = false
    while true {
      switch bytes[orZero: index] {
      case UInt8(ascii: "\""): return (index, hasEscapes)
      case UInt8(ascii: "\\"):
        hasEscapes = true
        index = try endOfEscape(in: bytes, from: index)
      case 0x80...: index = try endOfScalar(in: bytes, from: index)
      case ..<0x20: throw failure(.controlCharacter, in: bytes, at: index)
      default: index = endOfPlainText(in: bytes, from: index)
      }
    }
  }

  private static func endOfEscape(in bytes: _UIGen1.Bytes, from start: Int) throws(_UIGen1.SyntaxError) -> Int {
    let letter = bytes[orZero: start &+ 1]
    if _UIGen1.Text.byte(escapedAs: letter) != nil { return start &+ 2 }
    guard letter == UInt8(ascii: "u") else { throw failure(.invalidEscape, in: bytes, at: start &+ 1) }
    for index in start &+ 2..<start &+ 6 where _UIGen1.Rules.hexValue(of: bytes[orZero: index]) == nil {
      throw failure(.invalidEscape, in: bytes, at: index)
    }
    return start &+ 6
  }

  /// Passes over one scalar of two to four bytes, refusing overlong forms, surrogates and values past U+10FFFF.
  private static func endOfScalar(in bytes: _UIGen1.Bytes, from start: Int) throws(_UIGen1.SyntaxError) -> Int {
    let lead = bytes[start]
    guard lead >= 0xC2, lead <= 0xF4 else { throw failure(.invalidUTF8, in: bytes, at: start) }
    let end = start &+ (lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4)
    var lowest: UInt8 = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80
    var highest: UInt8 = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF
    for index in start &+ 1..<end {
      let byte = bytes[orZero: index]
      guard byte >= lowest, byte <= highest else {
        throw failure(.invalidUTF8, in: bytes, at: index < bytes.count ? start : index)
      }
      (lowest, highest) = (0x80, 0xBF)
    }
    return end
  }
}
