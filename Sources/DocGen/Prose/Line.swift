/// A line of Markdown as UTF-8, without its line feed.
typealias Line = ArraySlice<UInt8>

/// Lets a byte be compared with a character, in a `switch` too.
func ~= (character: Unicode.Scalar, byte: UInt8?) -> Bool { byte.map(UInt32.init) == character.value }

extension UInt8 {
  var isSpace: Bool { self == 0x20 || self == 0x09 || self == 0x0A }
  var isDigit: Bool { (0x30...0x39).contains(self) }
  var isPunctuation: Bool { self > 0x20 && self < 0x7F && !isDigit && !(0x61...0x7A).contains(self | 0x20) }
  var isWordPart: Bool { !isSpace && !isPunctuation }

  func isOne(of characters: String) -> Bool { characters.utf8.contains(self) }
}

extension Line {
  /// The lines of a text, with tabs in their indentation widened to spaces.
  static func all(in text: String) -> [Line] {
    text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map { line in
      let margin = line.utf8.prefix(while: \.isSpace)
      let width = margin.reduce(0) { "\t" ~= $1 ? $0 / 4 * 4 + 4 : $0 + 1 }
      return Line(repeating: 0x20, count: width) + line.utf8[margin.endIndex...]
    }
  }

  var string: String { String(decoding: self, as: UTF8.self) }
  var isBlank: Bool { allSatisfy(\.isSpace) }
  var indentation: Int { prefix(while: \.isSpace).count }

  var trimmed: Line {
    let rest = drop(while: \.isSpace)
    return rest.prefix(through: rest.lastIndex { !$0.isSpace } ?? rest.startIndex - 1)
  }

  func outdented(by width: Int) -> Line { dropFirst(Swift.min(width, indentation)) }

  /// The line from its first mark, unless it is indented so far that it is code.
  private var marked: Line { indentation < 4 ? trimmed : [] }

  var isRule: Bool {
    let marks = marked.filter { !$0.isSpace }
    return marks.count >= 3 && marks[0].isOne(of: "-*_") && marks.allSatisfy { $0 == marks[0] }
  }

  /// Whether it makes a heading of the paragraph above.
  var isUnderline: Bool {
    let marks = marked
    return marks.first?.isOne(of: "=-") == true && marks.allSatisfy { $0 == marks.first }
  }

  var heading: Line? {
    let marks = marked.prefix { "#" ~= $0 }
    let rest = marked[marks.endIndex...]
    guard (1...6).contains(marks.count), rest.first?.isSpace ?? true else { return nil }
    let unclosed = rest.dropLast(rest.reversed().prefix { "#" ~= $0 }.count)
    return (unclosed.last?.isSpace == true ? unclosed : rest).trimmed
  }

  var fence: (marks: Line, info: Line)? {
    let line = marked
    let marks = line.prefix { $0 == line.first && $0.isOne(of: "`~") }
    let info = line[marks.endIndex...].trimmed
    return marks.count >= 3 && !info.contains { "`" ~= $0 } ? (marks, info) : nil
  }

  var quotation: Line? {
    ">" ~= marked.first ? drop(while: \.isSpace).dropFirst().outdented(by: 1) : nil
  }

  /// A list item's number if it has one, and the column where its content starts.
  var listItem: (number: Int?, width: Int)? {
    let digits = marked.prefix(while: \.isDigit)
    let rest = marked[digits.endIndex...]
    guard digits.count < 10, rest.first?.isOne(of: digits.isEmpty ? "-+*" : ".)") == true,
      rest.dropFirst().first?.isSpace ?? true, !isRule
    else { return nil }
    let gap = rest.dropFirst().indentation
    return (Int(digits.string), indentation + digits.count + 1 + ((1...4).contains(gap) ? gap : 1))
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

  /// Whether it ends a paragraph with no blank line before it.
  var startsBlock: Bool {
    isBlank || isRule || heading != nil || fence != nil || quotation != nil
      || listItem.map { $0.number ?? 1 == 1 } == true
  }
}
