import UIGenCodeGen

/// Reads a `doc` as Markdown: CommonMark without raw HTML, and GitHub's tables and strikethrough.
struct BlockParser {
  private var lines: ArraySlice<Line>
  private let depth: Int
  private let links: InlineParser.Links

  /// Lists and quotations that are nested deeper than this are read as text.
  private static let depthLimit = 12

  /// - Parameter declaration: The page of the declaration with this name, if there is one.
  static func parse(_ markdown: String, declaration: @escaping (String) -> Link?) -> [Block] {
    let lines = Line.all(in: markdown)
    let definitions = Dictionary(lines.compactMap(\.definition)) { first, _ in first }
    var parser = BlockParser(
      lines: lines[...], depth: 0, links: .init(definitions: definitions, declaration: declaration))
    return parser.blocks()
  }

  private mutating func blocks() -> [Block] {
    var blocks: [Block] = []
    while let line = lines.first {
      if line.isBlank || line.definition != nil {
        lines.removeFirst()
      } else {
        blocks.append(block(startingWith: line))
      }
    }
    return blocks
  }

  private mutating func block(startingWith line: Line) -> Block {
    if line.indentation >= 4 { return indentedCode() }
    if depth < Self.depthLimit {
      if line.quotation != nil { return quotation() }
      if let item = line.listItem { return list(from: item.number) }
    }
    lines.removeFirst()
    if line.isRule { return .rule }
    if let heading = line.heading { return .subheading(text(heading)) }
    if let (marks, info) = line.fence { return fencedCode(marks, info: info, indentation: line.indentation) }
    if lines.first?.isTableRule(under: line) == true { return table(header: line.cells) }
    return paragraph(startingWith: line)
  }

  private mutating func take(while belongs: (Line) -> Bool) -> ArraySlice<Line> {
    let taken = lines.prefix(while: belongs)
    lines = lines[taken.endIndex...]
    return taken
  }

  private func text(_ line: Line) -> Text { InlineParser.parse(line, links: links) }

  private func nested(_ lines: [Line]) -> [Block] {
    var parser = BlockParser(lines: lines[...], depth: depth + 1, links: links)
    return parser.blocks()
  }

  private mutating func paragraph(startingWith first: Line) -> Block {
    var content = first.drop(while: \.isSpace)
    while let line = lines.first, !line.startsBlock, !line.isUnderline,
      lines.dropFirst().first?.isTableRule(under: line) != true
    {
      content += [0x0A] + lines.removeFirst().drop(while: \.isSpace)
    }
    guard lines.first?.isUnderline == true else { return .paragraph(text(content.trimmed)) }
    lines.removeFirst()
    return .subheading(text(content.trimmed))
  }

  private mutating func indentedCode() -> Block {
    var code = take { $0.isBlank || $0.indentation >= 4 }
    while code.last?.isBlank == true { code.removeLast() }
    return .code(code.map { $0.outdented(by: 4).string }.joined(separator: "\n"), language: "")
  }

  private mutating func fencedCode(_ marks: Line, info: Line, indentation: Int) -> Block {
    let code = take { line in line.fence.map { !$0.marks.starts(with: marks) || !$0.info.isEmpty } ?? true }
    _ = lines.popFirst()
    return .code(
      code.map { $0.outdented(by: indentation).string }.joined(separator: "\n"),
      language: info.prefix { $0.isWordPart && (0x30..<0x7F).contains($0) }.string.lowercased())
  }

  private mutating func quotation() -> Block {
    .quote(nested(take { $0.quotation != nil || !$0.startsBlock }.map { $0.quotation ?? $0 }))
  }

  private mutating func list(from start: Int?) -> Block {
    var items: [[Block]] = []
    while let item = lines.first?.listItem, (item.number == nil) == (start == nil) {
      let first = lines.removeFirst().dropFirst(item.width)
      var isAfterBlank = false
      let rest = take { line in
        defer { isAfterBlank = line.isBlank }
        return line.isBlank || line.indentation >= item.width
          || !isAfterBlank && !line.startsBlock && line.listItem == nil
      }
      items.append(nested([first] + rest.map { $0.outdented(by: item.width) }))
    }
    return .list(items, start: start)
  }

  private mutating func table(header: [Line]) -> Block {
    lines.removeFirst()
    let rows = take { !$0.startsBlock }
    return .table(header: header.map(text), rows: rows.map { $0.cells.prefix(header.count).map(text) })
  }
}
