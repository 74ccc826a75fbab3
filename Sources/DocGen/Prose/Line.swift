import UIGenCodeGen

typealias Line = MarkdownLine

extension Line {
  /// The lines of a text, with tabs in their indentation widened to spaces.
  static func all(in text: String) -> [Line] {
    text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map { line in
      let margin = line.utf8.prefix(while: \.isSpace)
      let width = margin.reduce(0) { "\t" ~= $1 ? $0 / 4 * 4 + 4 : $0 + 1 }
      return Line(repeating: 0x20, count: width) + line.utf8[margin.endIndex...]
    }
  }

  /// `[label]: destination`.
  var definition: (label: String, destination: String)? {
    let line = marked
    guard "[" ~= line.first, let end = line.firstIndex(where: { "]" ~= $0 }), ":" ~= line[end...].dropFirst().first
    else { return nil }
    let words = line[(end + 2)...].split(maxSplits: 1, whereSeparator: \.isSpace)
    guard let word = words.first, words.dropFirst().allSatisfy({ $0.trimmed.first?.isOne(of: "\"'(") == true })
    else { return nil }
    let destination = "<" ~= word.first ? word.dropFirst().dropLast() : word
    return (line[..<end].dropFirst().string.lowercased(), destination.string)
  }

  /// A table row's cells.
  var cells: [Line] {
    var cells: [Line] = [[]]
    for byte in trimmed {
      if "|" ~= byte, "\\" ~= cells.last?.last {
        cells[cells.count - 1].removeLast()
      } else if "|" ~= byte {
        cells.append([])
        continue
      }
      cells[cells.count - 1].append(byte)
    }
    if cells.last?.isEmpty == true { cells.removeLast() }
    if cells.first?.isEmpty == true { cells.removeFirst() }
    return cells.map(\.trimmed)
  }

  /// Whether it is the row of dashes under a table's header.
  func isTableRule(under header: Line) -> Bool {
    contains { "|" ~= $0 } && contains { "-" ~= $0 } && allSatisfy { $0.isOne(of: "|-: ") }
      && cells.count == header.cells.count
  }
}
