/// Wraps the long lines of Markdown so that it renders as before. Code, tables and headings keep their lines.
struct MarkdownWrapper {
  private let width: Int
  /// The marks that opened the block of code that the next line is in.
  private var fence: MarkdownLine?
  /// For each open list item, the column where its content starts.
  private var margins: [Int] = []
  private var isInParagraph = false
  private var isInTable = false

  static func wrap(_ lines: [String], to width: Int) -> [String] {
    guard lines.contains(where: { $0.utf8.count > width }) else { return lines }
    var wrapper = Self(width: max(width, 40))
    let lines = lines.map { MarkdownLine($0.utf8) }
    return lines.indices.flatMap { index in
      guard let (start, margin) = wrapper.prose(in: lines[index], before: lines.dropFirst(index + 1).first) else {
        return [lines[index].string]
      }
      return wrapper.fill(lines[index], from: start, margin: margin)
    }
  }

  /// Where a line's prose starts, and what goes before each line that continues it. Nil if it has none.
  private mutating func prose(in line: MarkdownLine, before next: MarkdownLine?) -> (start: Int, margin: [UInt8])? {
    if line.isBlank {
      (isInParagraph, isInTable) = (false, false)
      return nil
    }
    if fence == nil { margins.removeAll { $0 > line.indentation } }
    var text = line.outdented(by: margins.last ?? 0)
    var margin = Array(line[..<text.startIndex])
    while margin.count < width / 2 {
      if let quoted = text.quotation {
        margin += line[text.startIndex..<quoted.startIndex]
        text = quoted
      } else if fence == nil, let item = text.listItem {
        margin += repeatElement(0x20, count: item.width)
        margins.append(margin.count)
        (text, isInParagraph) = (text.dropFirst(item.width), false)
      } else {
        break
      }
    }
    if let marks = fence {
      if let closing = text.fence, closing.info.isEmpty, closing.marks.starts(with: marks) { fence = nil }
      return nil
    }
    fence = text.fence?.marks
    isInTable = isInTable || next.map { $0.contains { "|" ~= $0 } && $0.allSatisfy { $0.isOne(of: "|-:> ") } } == true
    isInParagraph =
      fence == nil && !isInTable && !text.isBlank && text.heading == nil && (isInParagraph || text.indentation < 4)
    margin += text.prefix(min(text.indentation, 8))
    return isInParagraph ? (text.startIndex + text.indentation, margin) : nil
  }

  private func fill(_ line: MarkdownLine, from start: Int, margin: [UInt8]) -> [String] {
    var lines: [String] = []
    var current = Array(line[..<start])
    var (end, used) = (start, start)
    for word in words(in: line[start...]) {
      let addition = line[end..<word.endIndex]
      if end > start, used + addition.columnCount > width {
        lines.append(current[...].string)
        (current, used) = (margin + word, margin.count + word.columnCount)
      } else {
        current += addition
        used += addition.columnCount
      }
      end = word.endIndex
    }
    return lines + [current[...].string]
  }

  /// The runs between the places where a line may end.
  private func words(in text: MarkdownLine) -> [MarkdownLine] {
    var words: [MarkdownLine] = []
    var (start, index) = (text.startIndex, text.startIndex)
    while index < text.endIndex {
      index = "`" ~= text[index] ? endOfCode(in: text[index...]) : index + 1
      guard index < text.endIndex, " " ~= text[index] || text[index - 1] >= 0x80 else { continue }
      let (word, rest) = (text[start..<index], text[index...])
      guard " " ~= rest.first && !(" " ~= word.last) || Self.endsClause(word) else { continue }
      let next = rest.drop { " " ~= $0 }
      // A backslash would break the rendered line too.
      guard !next.isEmpty, !("\\" ~= word.last), !Self.mayStartBlock(next) else { continue }
      words.append(word)
      (start, index) = (next.startIndex, next.startIndex)
    }
    return words + [text[start...]]
  }

  /// The end of a span of code that fits on a line, or else of its opening marks.
  private func endOfCode(in text: MarkdownLine) -> Int {
    let marks = text.prefix { "`" ~= $0 }
    var rest = text.prefix(width).dropFirst(marks.count)
    while let start = rest.firstIndex(where: { "`" ~= $0 }) {
      let run = text[start...].prefix { "`" ~= $0 }
      if run.count == marks.count { return run.endIndex }
      rest = rest[start...].dropFirst(run.count)
    }
    return marks.endIndex
  }

  /// Chinese and Japanese have no spaces, so their lines end after `、`, `。` or `，`.
  private static func endsClause(_ word: MarkdownLine) -> Bool {
    word.last ?? 0 >= 0x80 && ["、", "。", "，"].contains { word.suffix(3).elementsEqual($0.utf8) }
  }

  /// Whether it could mean more at the start of a line: to Markdown, or as a tag to KDoc.
  private static func mayStartBlock(_ text: MarkdownLine) -> Bool {
    if let first = text.first, first.isWordPart, !first.isDigit { return false }
    let word = text.prefix(12).prefix { !$0.isSpace }
    return word.startsBlock || word.listItem != nil || word.allSatisfy { $0.isOne(of: "-=|:*_") }
      || word.first?.isOne(of: "@<") == true
  }
}

extension ArraySlice<UInt8> {
  /// As UTF-8, at a column for each scalar.
  var columnCount: Int { count { !UTF8.isContinuation($0) } }
}
