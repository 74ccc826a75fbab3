/// A log's text as UTF-8, without a byte order mark, and with an LF at the end of each line.
final class TextSource {
  private enum Encoding {
    case utf8
    case utf16(isBigEndian: Bool)
  }

  private let read: Log.Read
  private var encoding = Encoding.utf8
  /// Read from the log and not yet handed on.
  private var pending = Buffer<UInt8>()
  private var isDrained = false
  /// Whether a lone CR ends each line, as the first stretch of text shows.
  private var endsLinesWithCR: Bool?
  private(set) var bytesRead = 0
  /// What the file is, if its first bytes show that it is no text that can be read.
  private(set) var foreignFormat: String?

  var isAtEnd: Bool { isDrained && pending.count == 0 }

  init(_ log: Log) throws {
    read = try log.open()
    try readRaw(into: &pending, upTo: 512)
    let start = pending.bytes
    foreignFormat = Self.foreignFormat(of: start)
    if foreignFormat != nil {
      isDrained = true
      pending.truncate(to: 0)
    } else if start.has("\u{FEFF}", at: 0) {
      pending.remove(0..<3)
    } else if let isBigEndian = Self.utf16ByteOrder(of: start) {
      encoding = .utf16(isBigEndian: isBigEndian)
      if start[0] >= 0xFE { pending.remove(0..<2) }
    }
  }

  /// Appends text until the buffer holds `count` bytes or the log ends, however the reads happen to fall.
  func fill(_ buffer: inout Buffer<UInt8>, upTo count: Int) throws {
    var index = buffer.count
    try decode(into: &buffer, upTo: count)
    if endsLinesWithCR == nil {
      let text = buffer.bytes
      endsLinesWithCR =
        text.find(.newline, from: 0) == nil && text.find(0x0D, from: 0).map { $0 + 1 < text.count } == true
    }
    while endsLinesWithCR == true, let carriageReturn = buffer.bytes.find(0x0D, from: index) {
      (buffer[carriageReturn], index) = (.newline, carriageReturn + 1)
    }
  }

  private func decode(into buffer: inout Buffer<UInt8>, upTo count: Int) throws {
    guard case .utf16(let isBigEndian) = encoding else {
      buffer.append(contentsOf: pending.bytes)
      pending.truncate(to: 0)
      return try readRaw(into: &buffer, upTo: count)
    }
    while buffer.count < count, !isAtEnd {
      try readRaw(into: &pending, upTo: 1 << 16)
      let used = Self.transcode(pending.bytes, isBigEndian: isBigEndian, isLast: isDrained, into: &buffer)
      pending.remove(0..<(isDrained ? pending.count : used))
    }
  }

  private func readRaw(into buffer: inout Buffer<UInt8>, upTo count: Int) throws {
    while buffer.count < count, !isDrained {
      let written = try buffer.append(upTo: count - buffer.count, by: read)
      bytesRead += written
      isDrained = written == 0
    }
  }

  /// Returns how many bytes it used: half a surrogate pair waits for the rest.
  private static func transcode(_ raw: Bytes, isBigEndian: Bool, isLast: Bool, into buffer: inout Buffer<UInt8>) -> Int
  {
    func unit(at index: Int) -> UInt32 {
      let (first, second) = (UInt32(raw[orZero: index]), UInt32(raw[orZero: index + 1]))
      return isBigEndian ? first << 8 | second : second << 8 | first
    }
    var index = 0
    while index + (isLast ? 2 : 4) <= raw.count {
      var value = unit(at: index)
      index += 2
      if value & 0xFC00 == 0xD800, unit(at: index) & 0xFC00 == 0xDC00, index + 2 <= raw.count {
        value = 0x10000 + (value & 0x3FF) << 10 + unit(at: index) & 0x3FF
        index += 2
      }
      if value < 0x80 {
        buffer.append(UInt8(value))
      } else {
        UTF8.encode(Unicode.Scalar(value) ?? "\u{FFFD}") { buffer.append($0) }
      }
    }
    return index
  }

  /// Whether UTF-16 is big-endian, by its mark or by the zeros of two ASCII characters. Nil for other text.
  private static func utf16ByteOrder(of start: Bytes) -> Bool? {
    if start.starts(with: [0xFE, 0xFF]) { return true }
    if start.starts(with: [0xFF, 0xFE]) { return false }
    let zeros = start.prefix(4).map { $0 == 0 }
    return zeros == [true, false, true, false] ? true : zeros == [false, true, false, true] ? false : nil
  }

  private static func foreignFormat(of start: Bytes) -> String? {
    let signatures: [(bytes: [UInt8], name: String)] = [
      ([0x1F, 0x8B], "compressed with gzip"), ([0x50, 0x4B, 0x03, 0x04], "a zip archive"),
      ([0x28, 0xB5, 0x2F, 0xFD], "compressed with zstd"), ([0xFF, 0xFE, 0, 0], "UTF-32"),
      ([0, 0, 0xFE, 0xFF], "UTF-32"),
      (Array("{\\rtf".utf8), "rich text (RTF)"),
    ]
    return signatures.first { start.starts(with: $0.bytes) }?.name
  }
}
