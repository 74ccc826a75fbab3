/// A file in memory.
package struct SourceFile: Sendable {
  /// The path as the user wrote it, for messages.
  package var path: String
  /// UTF-8 without a byte order mark.
  package var bytes: [UInt8]

  package init(path: String, bytes: [UInt8]) {
    self.path = path
    self.bytes = bytes
  }

  /// The path's last component.
  package var name: String { String(path.split(separator: "/").last ?? "") }
}

/// Gives a schema's locations their paths and excerpts. A file's lines are only found once one of them is asked for.
package struct Locator {
  private let files: [SourceFile]
  private var lineStarts: [Int32: [Int]] = [:]
  /// Where the last search ended, so that many faults on one long line cost one pass over it.
  private var cursor = (source: SourceLocation(file: -1), offset: 0)

  package init(_ files: [SourceFile]) {
    self.files = files
  }

  package mutating func location(of source: SourceLocation, label: String? = nil) -> Location {
    let file = files[Int(source.file)]
    var location = Location(file: file.path, line: Int(source.line), column: Int(source.column), label: label)
    let starts = lineStarts[source.file] ?? Self.findLineStarts(in: file.bytes)
    lineStarts[source.file] = starts
    guard location.line >= 1, location.line < starts.count else { return location }

    var line = file.bytes[starts[location.line - 1]..<starts[location.line]]
    while line.last == 0x0A || line.last == 0x0D { line.removeLast() }
    if cursor.source.file != source.file || cursor.source.line != source.line || cursor.source.column > source.column {
      cursor = (SourceLocation(file: source.file, line: source.line), line.startIndex)
    }
    let start = Self.advance(cursor.offset, byScalars: source.column - cursor.source.column, in: line)
    let end = Self.advance(start, byScalars: source.length, in: line)
    cursor = (source, start)
    location.excerpt = Excerpt(line: line, marking: start - line.startIndex..<end - line.startIndex)
    return location
  }

  private static func advance(_ offset: Int, byScalars count: Int32, in line: ArraySlice<UInt8>) -> Int {
    var offset = offset
    var remaining = count
    while remaining > 0, offset < line.endIndex {
      repeat { offset += 1 } while offset < line.endIndex && line[offset] & 0xC0 == 0x80
      remaining -= 1
    }
    return offset
  }

  /// The offset of each line, and of the file's end.
  private static func findLineStarts(in bytes: [UInt8]) -> [Int] {
    var starts = [0]
    var next = 1
    while next <= bytes.count {
      let byte = bytes[next - 1]
      if byte == 0x0A || byte == 0x0D && (next == bytes.count || bytes[next] != 0x0A) { starts.append(next) }
      next += 1
    }
    return starts + [bytes.count]
  }
}
