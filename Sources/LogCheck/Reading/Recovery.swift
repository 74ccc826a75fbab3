/// The search for the record after a broken one. It can go on from chunk to chunk, so a record of any size is passed.
struct Recovery {
  /// What the broken record stands among.
  enum Neighbours {
    case records, elements, documents
  }

  /// How far the broken record was indented, if it started its line.
  private let indent: Int?
  private let opener: UInt8
  private let neighbours: Neighbours
  /// Records that share a line can only be told apart by their brackets.
  private let countsBrackets: Bool

  private var lineIndent: Int?
  private var depth = 0
  private var isInString = false
  private var isEscaped = false
  /// Whether only white space has come since the brackets balanced, and in an array one comma.
  private var isBetweenRecords = false
  private var lastMark: UInt8 = 0
  /// Whether the first line ended by opening a bracket, once it has ended.
  private var isPretty: Bool?

  private var isInArray: Bool { neighbours == .elements }

  init(indent: Int?, opener: UInt8, among neighbours: Neighbours, hasSoundBrackets: Bool) {
    self.indent = indent
    self.opener = opener
    self.neighbours = neighbours
    countsBrackets = neighbours != .records || hasSoundBrackets && indent != 0
  }

  /// Where the next record starts. The first call must start at the broken record's first byte.
  mutating func resumption(in bytes: Bytes, from start: Int) -> (offset: Int, indent: Int?)? {
    var index = start
    while index < bytes.count {
      let byte = bytes[index]
      if byte == .newline {
        (lineIndent, isInString, isEscaped) = (0, false, false)
        if isPretty == nil { isPretty = lastMark.isOpener }
      } else if byte.isWhitespace, !isInString {
        lineIndent = lineIndent.map { $0 + 1 }
      } else if neighbours == .documents ? startsDocument(byte) : startsRecord(byte) {
        return (index, lineIndent)
      } else if countsBrackets {
        lineIndent = nil
        follow(byte)
        if isInString, !isEscaped { index = Scanner.endOfPlainText(in: bytes, from: index + 1) - 1 }
      } else {
        lineIndent = nil
        index = (bytes.find(.newline, from: index) ?? bytes.count) - 1
      }
      index += 1
    }
    return nil
  }

  private func startsRecord(_ byte: UInt8) -> Bool {
    let isAligned = lineIndent != nil && lineIndent == indent
    if byte == .quote { return opener == .quote && isAligned }
    return byte == .openBrace && (isAligned || isBetweenRecords || lineIndent == 0 && !isInArray)
  }

  private func startsDocument(_ byte: UInt8) -> Bool {
    guard let lineIndent, lineIndent == 0 || lineIndent == indent else { return isBetweenRecords && byte.isOpener }
    if byte == .closeBrace || byte == .closeBracket || byte == .comma { return false }
    // Without indentation, a part of a pretty-printed document starts its line too.
    let isPart = isPretty == true && (lastMark == .comma || lastMark == UInt8(ascii: ":") || lastMark.isOpener)
    return depth <= 0 || byte == opener && !isPart
  }

  private mutating func follow(_ byte: UInt8) {
    if isInString {
      (isInString, isEscaped) = (isEscaped || byte != .quote, !isEscaped && byte == .backslash)
      return
    }
    switch byte {
    case .quote: isInString = true
    case .openBrace, .openBracket: depth += 1
    case .closeBrace, .closeBracket: depth -= 1
    default: break
    }
    let followsRecord = opener != .openBrace || lastMark == .closeBrace
    let endsRecord = byte == .closeBrace || byte == .closeBracket && neighbours == .documents
    isBetweenRecords = depth == 0 && (isInArray ? byte == .comma && followsRecord : endsRecord)
    lastMark = byte
  }
}
