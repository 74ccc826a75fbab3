/// What a line of an Xcode console or of logcat holds.
enum ConsoleLine {
  /// The line is a JSON record.
  case record
  /// A recorder printed a record, which takes up this range.
  case recorded(Range<Int>)
  case marker(Marker)
  case other

  init(_ line: Bytes) {
    if line.has("{\"", at: 0) {
      self = .record
      return
    }
    let line = line.part(from: 0, to: Self.endOfContent(of: line))
    let recorded = line.find("[uigen] ").map { $0 + 8 }
    if let marker = Marker(in: line, before: recorded ?? line.count) {
      self = .marker(marker)
    } else if let recorded, line[orZero: recorded] == .openBrace || line[orZero: recorded] == .quote {
      self = .recorded(recorded..<line.count)
    } else {
      self = .other
    }
  }

  /// Leaves out a closing colour code, and the sign that a console puts where it cuts a line.
  private static func endOfContent(of line: Bytes) -> Int {
    var end = line.count
    for suffix: StaticString in ["\u{1B}[0m", "\u{1B}[m", "<…>", "…", "..."] {
      if line.has(suffix, at: end - suffix.utf8CodeUnitCount) { end -= suffix.utf8CodeUnitCount }
    }
    return end
  }
}
