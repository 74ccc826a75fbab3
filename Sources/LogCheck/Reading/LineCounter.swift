/// A line and a column, both from 0. Columns count Unicode scalars.
struct LogLocation: Comparable {
  var line: UInt32 = 0
  var column: UInt32 = 0

  var packed: UInt64 { UInt64(line) << 32 | UInt64(column) }

  /// Where this is in a whole log, if it was counted from `base`.
  func after(_ base: LogLocation) -> LogLocation {
    LogLocation(line: base.line &+ line, column: line == 0 ? base.column &+ column : column)
  }

  static func < (left: LogLocation, right: LogLocation) -> Bool {
    (left.line, left.column) < (right.line, right.column)
  }
}

/// Turns offsets into locations. Offsets that ascend cost one pass over the bytes in all.
struct LineCounter {
  private let bytes: Bytes
  private var offset = 0
  private var location = LogLocation()
  private var lineStart = 0

  init(_ bytes: Bytes) {
    self.bytes = bytes
  }

  mutating func location(at target: Int) -> LogLocation {
    if target < offset { self = LineCounter(bytes) }
    let passed = bytes.part(from: 0, to: target)
    while offset < target, let newline = passed.find(.newline, from: offset) {
      (offset, lineStart, location) = (newline &+ 1, newline &+ 1, LogLocation(line: location.line &+ 1))
    }
    // Files that were joined leave byte order marks behind, and editors give those no column.
    if offset == lineStart, passed.has("\u{FEFF}", at: offset) { offset += 3 }
    if offset < target { location.column &+= UInt32(Rules.scalarCount(passed.part(from: offset))) }
    offset = target
    return location
  }
}
