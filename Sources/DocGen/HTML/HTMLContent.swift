/// Writes a page's blocks as HTML. All text passes through `html` on its way; anchors and paths are slugs.
struct HTMLContent: TextFormat {
  let page: Page

  func escaped(_ text: String) -> String {
    text.html.split(separator: "\n", omittingEmptySubsequences: false).joined(separator: "<br>")
  }

  func code(_ text: String) -> String { "<code>\(text.html)</code>" }

  func styled(_ content: String, as style: Span.Style) -> String {
    let element = style == .strong ? "strong" : style == .emphasis ? "em" : "del"
    return "<\(element)>\(content)</\(element)>"
  }

  func linked(_ content: String, to link: Link) -> String { "<a href=\"\(address(of: link))\">\(content)</a>" }

  private func address(of link: Link) -> String {
    switch link {
    case .web(let address): address.text.html
    case .page(let path, let anchor): page.relativePath(to: path) + ".html" + (anchor.map { "#" + $0 } ?? "")
    }
  }

  func render(_ blocks: [Block], level: Int) -> String {
    blocks.map { render($0, level: level) }.joined(separator: "\n")
  }

  func render(_ tags: [Tag]) -> String {
    tags.map { " <span class=\"tag \($0.tone.rawValue)\">\(render($0.text))</span>" }.joined()
  }

  private func render(_ block: Block, level: Int) -> String {
    switch block {
    case .paragraph(let text): return "<p>\(render(text))</p>"
    case .subheading(let text): return "<h\(min(level, 6)) class=\"subheading\">\(render(text))</h\(min(level, 6))>"
    case .list(let items, let start):
      let content = items.map { "<li>\(render($0, level: level))</li>\n" }.joined()
      return start.map { "<ol start=\"\($0)\">\n\(content)</ol>" } ?? "<ul>\n\(content)</ul>"
    case .quote(let blocks): return "<blockquote>\(render(blocks, level: level))</blockquote>"
    case .code(let code, let language): return listing(code, language: language)
    case .table(let header, let rows):
      let body = rows.map { row($0, of: "td") }.joined()
      return """
        <div class="table"><table><thead>\(row(header, of: "th"))</thead><tbody>\(body)</tbody></table></div>
        """
    case .rule: return "<hr>"
    case .warning(let text): return "<p class=\"warning\">\(render(text))</p>"
    case .section(let section): return render(section, level: level)
    case .members(let members, _):
      let isBare = members.allSatisfy { $0.body.isEmpty && $0.tags.isEmpty } && members.allSatisfy(\.type.isEmpty)
      return "<dl class=\"members\(isBare ? " bare" : "")\">\n\(members.map { render($0, level: level) }.joined())</dl>"
    case .cards(let cards): return "<ul class=\"cards\">\n\(cards.map(render).joined())</ul>"
    case .example(let snippets): return "<div class=\"example\">\n\(snippets.map(render).joined())</div>"
    case .diagram(let diagram): return "<figure class=\"diagram\">\(diagram.svg)</figure>"
    }
  }

  private func row(_ cells: [Text], of element: String) -> String {
    "<tr>" + cells.map { "<\(element)>\(render($0))</\(element)>" }.joined() + "</tr>\n"
  }

  private func listing(_ code: String, language: String) -> String {
    "<pre tabindex=\"0\"><code>\(Highlighter.html(code, language: language))</code></pre>"
  }

  private func render(_ section: Section, level: Int) -> String {
    """
    <section id="\(section.anchor)"\(section.noun == nil ? "" : " class=\"entry\"")>
    <header><h\(level)><a href="#\(section.anchor)">\(section.title.html)</a></h\(level)>\(render(section.tags))</header>
    \(render(section.body, level: level + 1))
    </section>
    """
  }

  private func render(_ member: Member, level: Int) -> String {
    let type = member.type.isEmpty ? "" : " <span class=\"type\">\(render(member.type))</span>"
    return """
      <div id="\(member.anchor)"><dt><a class="name" href="#\(member.anchor)">\(member.name.html)</a>\(type)\
      \(render(member.tags))</dt><dd>\(render(member.body, level: level))</dd></div>

      """
  }

  private func render(_ card: Card) -> String {
    let summary = card.summary.isEmpty ? "" : "<p>\(card.summary.html)</p>"
    let tags = card.tags.isEmpty ? "" : "<p class=\"tags\">\(render(card.tags))</p>"
    return "<li>\(linked(card.title.html, to: card.link))\(summary)\(tags)</li>\n"
  }

  private func render(_ snippet: Snippet) -> String {
    let language = snippet.language
    let listings = snippet.listings.map { caption, code in
      (caption.map { "<p>\($0.html)</p>" } ?? "") + listing(code, language: language.rawValue)
    }
    return """
      <figure data-language="\(language.rawValue)"><figcaption>\(language.title)</figcaption>\(listings.joined())</figure>

      """
  }
}
