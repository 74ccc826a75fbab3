extension _UIGen1.Rules {
  /// How many bytes standard base64 stands for, or nil if it is none. Its padding may be whole or absent.
  public static func base64ByteCount(_ text: _UIGen1.Bytes) -> Int? {
    var end = text.count
    if end % 4 == 0 {
      while end > text.count - 2, text[orZero: end - 1] == UInt8(ascii: "=") { end -= 1 }
    }
    guard end % 4 != 1 else { return nil }
    let digits = text.part(from: 0, to: end)
    // Without a branch, the compiler turns this loop into vector code.
    var faults: UInt8 = 0
    for index in 0..<digits.count {
      let byte = digits[index]
      let isLetter: UInt8 = (byte | 0x20) &- UInt8(ascii: "a") < 26 ? 1 : 0
      let isSlashOrDigit: UInt8 = byte &- UInt8(ascii: "/") < 11 ? 1 : 0
      faults |= (isLetter | isSlashOrDigit | (byte == UInt8(ascii: "+") ? 1 : 0)) ^ 1
    }
    return faults == 0 ? end / 4 * 3 + end % 4 * 3 / 4 : nil
  }

  /// The bytes that standard base64 stands for, or nil if it is none.
  public static func decodeBase64(_ text: _UIGen1.Bytes) -> [UInt8]? {
    guard let count = base64ByteCount(text) else { return nil }
    let values = base64Values
    var output = [UInt8](repeating: 0, count: count + 2)
    for group in 0..<(count + 2) / 3 {
      var bits: UInt32 = 0
      for position in 0..<4 { bits = bits &<< 6 | UInt32(values[Int(text[orZero: group &* 4 &+ position])]) }
      for position in 0..<3 {
        output[group &* 3 &+ position] = UInt8(truncatingIfNeeded: bits &>> (16 &- 8 &* position))
      }
    }
    output.removeLast(2)
    return output
  }

  /// Appends bytes as standard base64, with padding.
  public static func appendBase64(_ bytes: _UIGen1.Bytes, to output: inout [UInt8]) {
    let (start, groupCount, alphabet) = (output.count, (bytes.count + 2) / 3, base64Alphabet)
    output.append(contentsOf: repeatElement(0, count: groupCount * 4))
    for group in 0..<groupCount {
      var bits = 0
      for position in 0..<3 { bits = bits &<< 8 | Int(bytes[orZero: group &* 3 &+ position]) }
      for position in 0..<4 { output[start &+ group &* 4 &+ position] = alphabet[bits &>> (18 &- 6 &* position) & 63] }
    }
    for index in output.count - (groupCount * 3 - bytes.count)..<output.count { output[index] = UInt8(ascii: "=") }
  }

  private static var base64Alphabet: _UIGen1.Bytes {
    _UIGen1.Bytes("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/")
  }

  private static let base64Values: [UInt8] = (0...255).map { UInt8(base64Alphabet.firstIndex(of: $0) ?? 0) }
}
