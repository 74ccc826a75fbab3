extension _UIGen1 {
  /// A JSON string or key that the scanner has checked but not copied.
  public struct Text {
    /// The bytes between the quotes. They are the string's UTF-8 unless it `hasEscapes`.
    public let raw: Bytes
    /// Where the opening quote is.
    public let offset: Int
    public let hasEscapes: Bool

    @inlinable public init(raw: Bytes, offset: Int, hasEscapes: Bool) {
      self.raw = raw
      self.offset = offset
      self.hasEscapes = hasEscapes
    }

    @inlinable public var string: String { withUTF8 { $0.string } }

    /// Lends the string's UTF-8. It allocates only for a string with escapes.
    @inlinable @inline(__always) public func withUTF8<Result>(_ body: (Bytes) throws -> Result) rethrows -> Result {
      if _fastPath(!hasEscapes) { return try body(raw) }
      return try Bytes.borrowing(utf8, body)
    }

    /// A copy of the string's UTF-8, with U+FFFD for each lone surrogate.
    public var utf8: [UInt8] {
      var output: [UInt8] = []
      output.reserveCapacity(raw.count)
      appendUTF8(to: &output)
      return output
    }

    public func appendUTF8(to output: inout [UInt8]) {
      guard hasEscapes else { return raw.append(to: &output) }
      var index = 0
      while index < raw.count {
        var end = Scanner.endOfPlainText(in: raw, from: index)
        while end < raw.count, raw[end] != UInt8(ascii: "\\") { end = Scanner.endOfPlainText(in: raw, from: end + 1) }
        raw.part(from: index, to: end).append(to: &output)
        guard end < raw.count else { return }
        if let byte = Self.byte(escapedAs: raw[orZero: end + 1]) {
          output.append(byte)
          index = end + 2
        } else {
          let (scalar, length) = escapedScalar(at: end)
          UTF8.encode(scalar) { output.append($0) }
          index = end + length
        }
      }
    }

    /// Reads `\uXXXX`, and the one after it if the two are a surrogate pair.
    private func escapedScalar(at index: Int) -> (Unicode.Scalar, length: Int) {
      guard let first = codeUnit(at: index) else { return ("\u{FFFD}", 2) }
      if first & 0xFC00 == 0xD800, let second = codeUnit(at: index + 6), second & 0xFC00 == 0xDC00 {
        return (Unicode.Scalar(0x10000 + (first & 0x3FF) << 10 + second & 0x3FF) ?? "\u{FFFD}", 12)
      }
      return (Unicode.Scalar(first) ?? "\u{FFFD}", 6)
    }

    private func codeUnit(at index: Int) -> UInt32? {
      guard raw[orZero: index] == UInt8(ascii: "\\"), raw[orZero: index + 1] == UInt8(ascii: "u") else { return nil }
      var unit: UInt32 = 0
      for position in index + 2..<index + 6 {
        guard let digit = Rules.hexValue(of: raw[orZero: position]) else { return nil }
        unit = unit << 4 | UInt32(digit)
      }
      return unit
    }

    /// What a backslash and this letter stand for, `\u` aside.
    static func byte(escapedAs letter: UInt8) -> UInt8? {
      switch letter {
      case UInt8(ascii: "\""), UInt8(ascii: "\\"), UInt8(ascii: "/"): letter
      case UInt8(ascii: "n"): 0x0A
      case UInt8(ascii: "r"): 0x0D
      case UInt8(ascii: "t"): 0x09
      case UInt8(ascii: "b"): 0x08
      case UInt8(ascii: "f"): 0x0C
      default: nil
      }
    }

    @usableFromInline func unescapedEquals(_ other: Bytes) -> Bool {
      other.count < raw.count && withUTF8 { $0 == other }
    }

    /// Compares byte by byte, with no Unicode normalisation.
    @inlinable @inline(__always) public static func == (text: Text, literal: StaticString) -> Bool {
      _fastPath(!text.hasEscapes) ? text.raw == literal : text.unescapedEquals(Bytes(literal))
    }

    /// Lets a `switch` match string literals byte by byte.
    @inlinable @inline(__always) public static func ~= (literal: StaticString, text: Text) -> Bool { text == literal }
  }
}
