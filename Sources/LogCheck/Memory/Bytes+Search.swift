import UIGenCore

package typealias Bytes = _UIGen1.Bytes
typealias Buffer = _UIGen1.Buffer
typealias Scanner = _UIGen1.Scanner
typealias Text = _UIGen1.Text
typealias SyntaxError = _UIGen1.SyntaxError
typealias Rules = _UIGen1.Rules

extension UInt8 {
  static var newline: UInt8 { 0x0A }
  static var space: UInt8 { 0x20 }
  static var quote: UInt8 { 0x22 }
  static var comma: UInt8 { 0x2C }
  static var backslash: UInt8 { 0x5C }
  static var openBracket: UInt8 { 0x5B }
  static var closeBracket: UInt8 { 0x5D }
  static var openBrace: UInt8 { 0x7B }
  static var closeBrace: UInt8 { 0x7D }

  var isWhitespace: Bool { self == .space || self == .newline || self == 0x0D || self == 0x09 }
  var isOpener: Bool { self == .openBrace || self == .openBracket }
  /// Of ASCII's letters only.
  var lowercased: UInt8 { self &- UInt8(ascii: "A") < 26 ? self | 0x20 : self }
  var continuesScalar: Bool { self & 0xC0 == 0x80 }
}

extension Bytes {
  static var empty: Bytes { Bytes("") }

  func findLast(_ word: StaticString, from start: Int = 0) -> Int? {
    let first = Bytes(word)[0]
    // The search forwards is much quicker, and most of a very long line ends here.
    guard start <= count, find(first, from: start) != nil else { return nil }
    var index = count - word.utf8CodeUnitCount
    while index >= start, self[index] != first || !has(word, at: index) { index -= 1 }
    return index >= start ? index : nil
  }

  /// For the text of a JSON string: how many bytes the next character or escape stands for, and how many it takes.
  /// - Parameter lead: The first of the bytes that it stands for.
  func stepInString(at index: Int, giving lead: UInt8) -> (written: Int, read: Int) {
    guard self[index] == .backslash else { return (1, 1) }
    let written = lead < 0x80 ? 1 : (~lead).leadingZeroBitCount
    return (written, self[index + 1] != UInt8(ascii: "u") ? 2 : written == 4 ? 12 : 6)
  }

  /// Where the JSON string starts that has this offset between its quotes.
  func startOfString(around offset: Int) -> Int {
    var index = offset - 1
    // Only an escaped quote can come between, and no backslash stands before an opening one.
    while index > 0, self[index] != .quote || self[index - 1] == .backslash { index -= 1 }
    return index
  }

  /// A copy with spaces in the place of a terminal's colour codes, so that every offset stays.
  func blankingColours() -> [UInt8] {
    var plain = Array(self)
    var from = 0
    while let start = find("\u{1B}[", from: from) {
      from = start + 2
      while (0x30...0x3F).contains(self[orZero: from]) { from += 1 }
      if self[orZero: from] >= 0x40 { from += 1 }
      for index in start..<from { plain[index] = .space }
    }
    return plain
  }

  /// Where the white space at `start` ends.
  func skippingWhitespace(from start: Int) -> Int {
    var index = start
    while self[orZero: index].isWhitespace { index += 1 }
    return index
  }

  /// Where the white space before `end` starts.
  func trimmedEnd(before end: Int) -> Int {
    var end = end
    while end > 0, self[end - 1].isWhitespace { end -= 1 }
    return end
  }

  @inline(__always) var hash: UInt64 {
    var state = UInt64(truncatingIfNeeded: count) &* 0x9E37_79B9_7F4A_7C15
    let last: UInt64
    if count >= 8 {
      var index = 0
      while index < count &- 8 {
        state = mix(state, load(UInt64.self, at: index))
        index &+= 8
      }
      last = load(UInt64.self, at: count &- 8)
    } else if count >= 4 {
      last = UInt64(load(UInt32.self, at: 0)) | UInt64(load(UInt32.self, at: count &- 4)) &<< 32
    } else {
      last = count == 0 ? 0 : UInt64(self[0]) | UInt64(self[count &>> 1]) &<< 8 | UInt64(self[count &- 1]) &<< 16
    }
    return mix(state, last)
  }
}

/// Folds a word into a hash.
@inline(__always) func mix(_ state: UInt64, _ word: UInt64) -> UInt64 {
  let (high, low) = (state ^ word ^ 0xA076_1D64_78BD_642F).multipliedFullWidth(by: 0xE703_7ED1_A0B4_28DB)
  return high ^ low
}
