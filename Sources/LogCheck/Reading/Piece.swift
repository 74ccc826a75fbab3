/// A part of a record that is too long for a line of logcat: `[uigen ID 2/3] "TEXT"`, where TEXT is a JSON string.
struct Piece {
  /// The most bytes that its mark takes, and that a console adds after it.
  static let margin = 80

  let id: String
  /// From 1.
  let number: Int
  let total: Int
  let range: Range<Int>
  /// Whether it stands in a string of a logger's JSON, and so is escaped once more.
  let isInString: Bool
  /// Nil if the console has cut it short.
  let text: [UInt8]?

  /// Nil if no piece starts at this offset.
  init?(in bytes: Bytes, at start: Int) {
    guard bytes.has("[uigen ", at: start) else { return nil }
    let head = bytes.part(from: start + "[uigen ".utf8.count, to: min(bytes.count, start + Self.margin))
    guard let close = head.find("] ") else { return nil }
    let words = head.part(from: 0, to: close).string.split { $0 == " " || $0 == "/" }
    guard words.count == 3, let number = Int(words[1]), let total = Int(words[2]), 1 <= number, number <= total
    else { return nil }

    let opening = start + "[uigen ] ".utf8.count + close
    isInString = bytes.has("\\\"", at: opening)
    guard isInString || bytes[orZero: opening] == .quote else { return nil }
    let quoteLength = isInString ? 2 : 1
    let (end, isWhole) = Self.endOfString(in: bytes, from: opening + quoteLength, isInString: isInString)
    func unescaped(_ raw: Bytes) -> [UInt8] { Text(raw: raw, offset: 0, hasEscapes: true).utf8 }
    let once = isWhole ? unescaped(bytes.part(from: opening + quoteLength, to: end - quoteLength)) : nil
    text = isInString ? once.map { Bytes.borrowing($0, unescaped) } : once
    (id, self.number, self.total, range) = (String(words[0]), number, total, start..<end)
  }

  /// The offset after its closing quote, or else where its line or the logger's string ends.
  private static func endOfString(in bytes: Bytes, from start: Int, isInString: Bool) -> (Int, isWhole: Bool) {
    var (index, isEscaped) = (start, false)
    while index < bytes.count, bytes[index] != .newline, !(isInString && bytes[index] == .quote) {
      if isInString, bytes[index] == .backslash, index + 1 < bytes.count { index += 1 }
      if bytes[index] == .quote, !isEscaped { return (index + 1, true) }
      isEscaped = bytes[index] == .backslash && !isEscaped
      index += 1
    }
    return (index, false)
  }
}
