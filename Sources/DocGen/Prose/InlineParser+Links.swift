import UIGenCodeGen

extension InlineParser {
  /// Of brackets and of parentheses. It keeps the time for a text linear.
  private static let nestingLimit = 16

  /// An image becomes a link to it, since a page loads nothing from the network.
  mutating func openBracket() {
    let length = "!" ~= rest.first ? 2 : 1
    guard "[" ~= rest.prefix(length).last else { return literal(1) }
    brackets = brackets.suffix(Self.nestingLimit) + [(spans.count, rest.startIndex + length)]
    literal(length)
  }

  /// A link that leads neither to the web nor to a declaration leaves only its text.
  mutating func closeBracket() {
    guard let opening = brackets.popLast(),
      let (destination, end) = inlineDestination() ?? definedDestination(source[opening.start..<rest.startIndex])
    else { return literal(1) }
    let link = WebAddress(destination).map(Link.web) ?? links.declaration(destination)
    if "[" ~= spans[opening.span].text.utf8.first { brackets = [] }
    spans[opening.span].text = opening.span == spans.count - 1 && link != nil ? destination : ""
    for index in opening.span..<spans.count { spans[index].link = link }
    rest = rest[end...]
  }

  /// `](destination "title")`.
  private func inlineDestination() -> (String, end: Int)? {
    guard "(" ~= rest.dropFirst().first else { return nil }
    var tail = rest.dropFirst(2).drop(while: \.isSpace)
    let destination: Line
    if "<" ~= tail.first {
      destination = tail.dropFirst().prefix { !$0.isOne(of: "<>\n") }
      tail = tail.dropFirst(destination.count + 2)
    } else {
      var depth = 0
      destination = tail.prefix { byte in
        depth += "(" ~= byte ? 1 : ")" ~= byte ? -1 : 0
        return !byte.isSpace && (0...Self.nestingLimit).contains(depth)
      }
      tail = tail.dropFirst(destination.count)
    }
    tail = tail.drop(while: \.isSpace)
    if let quote = tail.first, quote.isOne(of: "\"'") {
      tail = tail.dropFirst().drop { $0 != quote }.dropFirst().drop(while: \.isSpace)
    }
    return ")" ~= tail.first ? (destination.string, tail.startIndex + 1) : nil
  }

  /// `][label]`, `][]` or `]`.
  private func definedDestination(_ text: Line) -> (String, end: Int)? {
    var (label, end) = (text, rest.startIndex + 1)
    if "[" ~= rest.dropFirst().first {
      let named = rest.dropFirst(2).prefix { !$0.isOne(of: "[]") }
      if "]" ~= rest[named.endIndex...].first { (label, end) = (named.isEmpty ? text : named, named.endIndex + 1) }
    }
    return links.definitions[label.string.lowercased()].map { ($0, end) }
  }

  /// `<https://example.com>`.
  mutating func angleLink() {
    let text = rest.dropFirst().prefix { !$0.isOne(of: "<> \n") }
    guard ">" ~= rest[text.endIndex...].first, let address = WebAddress(text.string) else { return literal(1) }
    add(Span(text: text.string, link: .web(address)), skipping: text.count + 2)
  }

  /// Takes an address that stands in the text, without the punctuation that follows it.
  mutating func bareLink() -> Bool {
    guard brackets.isEmpty, rest.starts(with: "https://".utf8) || rest.starts(with: "http://".utf8) else {
      return false
    }
    var text = rest.prefix { !$0.isSpace && !$0.isOne(of: "<>\"`") }
    let hasOpening = text.contains { "(" ~= $0 }
    while let last = text.last, last.isOne(of: ".,:;!?*_~'") || !hasOpening && ")" ~= last { text.removeLast() }
    add(Span(text: text.string, link: WebAddress(text.string).map(Link.web)), skipping: text.count)
    return true
  }
}
