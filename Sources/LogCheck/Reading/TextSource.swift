import UIGenCore

/// A log's text as UTF-8, without a byte order mark, and with an LF at the end of each line.
final class TextSource {
  private let read: Log.Read
  /// Nil for UTF-8.
  private var utf16: UTF16Order?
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
    } else if let order = UTF16Order(of: start, asciiCount: 2) {
      utf16 = order
      if start[0] >= 0xFE, start[1] >= 0xFE { pending.remove(0..<2) }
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
    guard let utf16 else {
      buffer.append(pending.bytes)
      pending.truncate(to: 0)
      return try readRaw(into: &buffer, upTo: count)
    }
    while buffer.count < count, !isAtEnd {
      try readRaw(into: &pending, upTo: 1 << 16)
      let (text, used) = utf16.decode(pending.bytes, isWhole: isDrained)
      Bytes.borrowing(text.utf8) { buffer.append($0) }
      pending.remove(0..<(isDrained ? pending.count : used))
    }
  }

  private func readRaw(into buffer: inout Buffer<UInt8>, upTo count: Int) throws {
    while buffer.count < count, !isDrained {
      let (filled, wanted) = (buffer.count, count - buffer.count)
      var written = 0
      defer { buffer.truncate(to: filled + written) }
      written = try read(UnsafeMutableRawBufferPointer(start: buffer.extend(by: wanted), count: wanted))
      bytesRead += written
      isDrained = written == 0
    }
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
