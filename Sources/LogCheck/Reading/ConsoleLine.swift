/// Finds what may be records in a line of an Xcode console, of logcat or of a CI job.
struct ConsoleLine {
  enum Find {
    /// JSON that a recorder printed, or `<private>` in its place.
    case recorded(at: Int)
    case marker(Marker)
  }

  /// Without what a console adds at the end.
  let text: Bytes
  /// The next of a recorder's marks, so that a long line is searched once.
  private var nextRecorded: (mark: Int, record: Int)?

  init(_ line: Bytes) {
    text = line.part(from: 0, to: Self.endOfContent(of: line))
    nextRecorded = recorded(from: 0)
  }

  /// Where JSON starts that has nothing before it but indentation, a CI job's timestamp, or an array's bracket.
  var bareStart: Int? {
    var start = text.skippingWhitespace(from: endOfTimestamp)
    if text[orZero: start] == .openBracket { start = text.skippingWhitespace(from: start + 1) }
    guard text[orZero: start] == .openBrace else { return nil }
    return text[orZero: text.skippingWhitespace(from: start + 1)] == .quote ? start : nil
  }

  /// The first that is marked as a record, and where its mark starts.
  mutating func find(from start: Int) -> (find: Find, mark: Int)? {
    if let mark = nextRecorded?.mark, mark < start { nextRecorded = recorded(from: start) }
    if let marker = Marker(in: text, from: start, before: nextRecorded?.mark ?? text.count) {
      return (.marker(marker), marker.start)
    }
    return nextRecorded.map { (.recorded(at: $0.record), $0.mark) }
  }

  /// Colour codes have become spaces by now, and may stand inside the brackets too.
  private func recorded(from start: Int) -> (mark: Int, record: Int)? {
    var from = start
    while let mark = text.find(.openBracket, from: from) {
      from = mark + 1
      let name = text.skippingWhitespace(from: from)
      guard text.has("uigen", at: name), case let close = text.skippingWhitespace(from: name + 5),
        text.has("] ", at: close)
      else { continue }
      let record = text.skippingWhitespace(from: close + 1)
      if text[orZero: record] == .openBrace || text[orZero: record] == .quote || text.has("<private>", at: record) {
        return (mark, record)
      }
    }
    return nil
  }

  /// GitHub Actions starts each line with `2031-03-04T05:06:07.0890000Z`, and `gh` puts the job and the step before it.
  private var endOfTimestamp: Int {
    let head = text.part(from: 0, to: min(text.count, 400))
    let step = head.find(0x09, from: 0).flatMap { head.find(0x09, from: $0 + 1) }.map { $0 + 1 }
    for start in [0, step ?? 0] where head[orZero: start + 10] == UInt8(ascii: "T") {
      if let end = head.find(.space, from: start), Rules.date(head.part(from: start, to: end)) != nil { return end }
    }
    return 0
  }

  /// Leaves out the tag of `logcat -v process`, and the sign that a console puts where it cuts a line.
  private static func endOfContent(of line: Bytes) -> Int {
    var end = line.trimmedEnd(before: line.count)
    if line[orZero: end - 1] == UInt8(ascii: ")"),
      line[orZero: line.skippingWhitespace(from: 0) + 1] == UInt8(ascii: "("),
      let tag = line.part(from: 0, to: end).findLast("  (")
    {
      end = tag
    }
    for suffix: StaticString in ["<…>", "…", "..."] {
      if line.has(suffix, at: end - suffix.utf8CodeUnitCount) { end -= suffix.utf8CodeUnitCount }
    }
    return end
  }
}

extension Bytes {
  /// Whether pretty-printed JSON could go on over the line break at this offset. Nil if the text ends too soon to tell.
  func continuesJSON(after newline: Int) -> Bool? {
    var next = newline + 1
    while self[orZero: next] == .space || self[orZero: next] == 0x09 { next += 1 }
    guard next < count else { return nil }
    if self[next] == .closeBrace || self[next] == .closeBracket { return true }
    let last = self[orZero: newline - (self[orZero: newline - 1] == 0x0D ? 2 : 1)]
    return next > newline + 1 && (last == .openBrace || last == .openBracket || last == .comma)
  }
}
