/// A line of Markdown as UTF-8, without its line feed.
package typealias MarkdownLine = ArraySlice<UInt8>

/// Lets a byte be compared with a character, in a `switch` too.
package func ~= (character: Unicode.Scalar, byte: UInt8?) -> Bool { byte.map(UInt32.init) == character.value }

extension UInt8 {
  package var isSpace: Bool { self == 0x20 || self == 0x09 || self == 0x0A }
  package var isDigit: Bool { (0x30...0x39).contains(self) }
  package var isPunctuation: Bool { self > 0x20 && self < 0x7F && !isDigit && !(0x61...0x7A).contains(self | 0x20) }
  package var isWordPart: Bool { !isSpace && !isPunctuation }

  package func isOne(of characters: StaticString) -> Bool { characters.withUTF8Buffer { $0.contains(self) } }
}

extension MarkdownLine {
  package var string: String { String(decoding: self, as: UTF8.self) }
  package var isBlank: Bool { allSatisfy(\.isSpace) }
  package var indentation: Int { prefix(while: \.isSpace).count }

  package var trimmed: MarkdownLine {
    let rest = drop(while: \.isSpace)
    return rest.prefix(through: rest.lastIndex { !$0.isSpace } ?? rest.startIndex - 1)
  }

  package func outdented(by width: Int) -> MarkdownLine { dropFirst(Swift.min(width, indentation)) }

  /// The line from its first mark, unless it is indented so far that it is code.
  package var marked: MarkdownLine { indentation < 4 ? trimmed : [] }

  package var isRule: Bool {
    let marks = marked.filter { !$0.isSpace }
    return marks.count >= 3 && marks[0].isOne(of: "-*_") && marks.allSatisfy { $0 == marks[0] }
  }

  /// Whether it makes a heading of the paragraph above.
  package var isUnderline: Bool {
    let marks = marked
    return marks.first?.isOne(of: "=-") == true && marks.allSatisfy { $0 == marks.first }
  }

  package var heading: MarkdownLine? {
    let marks = marked.prefix { "#" ~= $0 }
    let rest = marked[marks.endIndex...]
    guard (1...6).contains(marks.count), rest.first?.isSpace ?? true else { return nil }
    let unclosed = rest.dropLast(rest.reversed().prefix { "#" ~= $0 }.count)
    return (unclosed.last?.isSpace == true ? unclosed : rest).trimmed
  }

  package var fence: (marks: MarkdownLine, info: MarkdownLine)? {
    let line = marked
    let marks = line.prefix { $0 == line.first && $0.isOne(of: "`~") }
    let info = line[marks.endIndex...].trimmed
    return marks.count >= 3 && !info.contains { "`" ~= $0 } ? (marks, info) : nil
  }

  package var quotation: MarkdownLine? {
    ">" ~= marked.first ? drop(while: \.isSpace).dropFirst().outdented(by: 1) : nil
  }

  /// A list item's number if it has one, and the column where its content starts.
  package var listItem: (number: Int?, width: Int)? {
    let digits = marked.prefix(while: \.isDigit)
    let rest = marked[digits.endIndex...]
    guard digits.count < 10, rest.first?.isOne(of: digits.isEmpty ? "-+*" : ".)") == true,
      rest.dropFirst().first?.isSpace ?? true, !isRule
    else { return nil }
    let gap = rest.dropFirst().indentation
    return (Int(digits.string), indentation + digits.count + 1 + ((1...4).contains(gap) ? gap : 1))
  }

  /// Whether it ends a paragraph with no blank line before it.
  package var startsBlock: Bool {
    isBlank || isRule || heading != nil || fence != nil || quotation != nil
      || listItem.map { $0.number ?? 1 == 1 } == true
  }
}
