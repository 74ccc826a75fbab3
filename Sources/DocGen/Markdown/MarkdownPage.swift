import UIGenCodeGen

/// Writes a page as Markdown, with each diagram as an SVG file beside it.
struct MarkdownPage {
  private let page: Page
  private let prose: MarkdownText
  private let cell: MarkdownText
  private var diagrams: [GeneratedFile] = []

  private init(_ page: Page) {
    self.page = page
    prose = MarkdownText(page: page)
    cell = MarkdownText(page: page, isCell: true)
  }

  static func files(for page: Page, siteTitle: String) -> [GeneratedFile] {
    var writer = MarkdownPage(page)
    var trail = Text(siteTitle, link: .page(SiteMap.home))
    if let module = page.module { trail = "\(trail) › \(Text(module.name, link: .page(module.path)))" }
    let tags = (page.kind == .guide ? [] : [Tag(Text(page.kind.title))]) + page.tags
    let parts = [
      Banner.markup, page.path == SiteMap.home ? "" : writer.prose.render(trail),
      "# " + writer.cell.escaped(page.title), writer.render(tags), writer.render(page.body, level: 2),
    ]
    return [GeneratedFile(path: page.path + ".md", bytes: Array((joined(parts) + "\n").utf8))] + writer.diagrams
  }

  private static func joined(_ parts: [String]) -> String {
    parts.filter { !$0.isEmpty }.joined(separator: "\n\n")
  }

  private mutating func render(_ blocks: [Block], level: Int) -> String {
    Self.joined(blocks.map { render($0, level: level) })
  }

  private mutating func render(_ block: Block, level: Int) -> String {
    switch block {
    case .paragraph(let text): return Line(prose.render(text).utf8).trimmed.string
    case .subheading(let text): return heading(text, level: level + 1)
    case .list(let items, let start): return list(items, start: start, level: level)
    case .quote(let blocks): return prefixed(render(blocks, level: level), first: "> ", others: "> ")
    case .code(let code, let language):
      let fence = MarkdownText.fence(around: code, atLeast: 3)
      return "\(fence)\(language)\n\(code.withoutControls)\n\(fence)"
    case .table(let header, let rows): return table(header.map(cell.render), rows.map { $0.map(cell.render) })
    case .rule: return "***"
    case .warning(let text): return render(.quote([.paragraph(text)]), level: level)
    case .section(let section):
      let title = section.noun == nil ? Text(section.title) : Text(code: section.title)
      return Self.joined([heading(title, level: level), render(section.tags), render(section.body, level: level + 1)])
    case .members(let members, let noun): return render(members, noun: noun, level: level)
    case .cards(let cards):
      return cards.map { card in
        let details = [cell.escaped(card.summary), card.tags.isEmpty ? "" : "(\(render(card.tags)))"].filter {
          !$0.isEmpty
        }
        return "- " + cell.render(Text(card.title, link: card.link)) + (details.isEmpty ? "" : ": ")
          + details.joined(separator: " ")
      }.joined(separator: "\n")
    case .example(let snippets):
      let blocks = snippets.flatMap { snippet in
        snippet.listings.flatMap { caption, code -> [Block] in
          [.paragraph("\(caption ?? snippet.language.title):"), .code(code, language: snippet.language.rawValue)]
        }
      }
      return render(blocks, level: level)
    case .diagram(let diagram):
      let path = "\(page.path).\(diagrams.count + 1).svg"
      diagrams.append(GeneratedFile(path: path, bytes: Array("\(Banner.markup)\n\(diagram.svg)\n".utf8)))
      return "![\(cell.escaped(diagram.title))](\(page.relativePath(to: path)))"
    }
  }

  private func heading(_ text: Text, level: Int) -> String {
    String(repeating: "#", count: min(level, 6)) + " " + cell.render(text)
  }

  private func render(_ tags: [Tag]) -> String {
    tags.map { cell.render($0.text) }.joined(separator: " · ")
  }

  /// A table if each description fits a cell, and otherwise a list.
  private mutating func render(_ members: [Member], noun: String, level: Int) -> String {
    let descriptions = members.compactMap(description)
    let rows = members.map { [cell.render(Text(code: $0.name)), cell.render($0.type), render($0.tags)] }
    guard descriptions.count == members.count else {
      return Self.joined(
        zip(members, rows).map { member, row in
          let title = row.filter { !$0.isEmpty }.joined(separator: " · ")
          return prefixed(Self.joined([title, render(member.body, level: level)]), first: "- ", others: "  ")
        })
    }
    let full = zip(rows, descriptions).map { $0 + [$1] }
    let header = [noun, "type", "rules", "description"]
    let used = header.indices.filter { column in full.contains { !$0[column].isEmpty } }
    return table(used.map { header[$0] }, full.map { row in used.map { row[$0] } })
  }

  private func description(of member: Member) -> String? {
    let parts = member.body.compactMap { block in
      switch block {
      case .paragraph(let text), .warning(let text): cell.render(text)
      default: nil
      }
    }
    return parts.count == member.body.count ? parts.joined(separator: " ") : nil
  }

  private func table(_ header: [String], _ rows: [[String]]) -> String {
    ([header, header.map { _ in "---" }] + rows).map { "| " + $0.joined(separator: " | ") + " |" }
      .joined(separator: "\n")
  }

  private mutating func list(_ items: [[Block]], start: Int?, level: Int) -> String {
    items.enumerated().map { index, item in
      let marker = start.map { "\(min($0 + index, 999_999_999)). " } ?? "- "
      return prefixed(render(item, level: level), first: marker, others: String(repeating: " ", count: marker.count))
    }.joined(separator: items.allSatisfy { $0.count <= 1 } ? "\n" : "\n\n")
  }

  private func prefixed(_ text: String, first: String, others: String) -> String {
    text.split(separator: "\n", omittingEmptySubsequences: false).enumerated().map { index, line in
      let prefix = index == 0 ? first : others
      return line.isEmpty ? prefix.filter { $0 != " " } : prefix + line
    }.joined(separator: "\n")
  }
}
