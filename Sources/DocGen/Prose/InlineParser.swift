import UIGenCodeGen

/// Reads the text of one paragraph in a single pass. HTML has no meaning here: it is text like any other.
struct InlineParser {
  struct Links {
    /// Destinations by their labels, in lower case.
    var definitions: [String: String]
    var declaration: (String) -> Link?
  }

  var rest: Line
  let links: Links
  var spans: [Span] = []
  /// Each `[` that is still open: its span, and where its label starts.
  var brackets: [(span: Int, start: Int)] = []
  let source: Line
  private var emphasis = EmphasisMatcher()
  /// The lengths of runs of backticks that don't occur again.
  private var unclosedCode: Set<Int> = []

  private static let entities = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": "\u{A0}", "ndash": "–", "mdash": "—",
    "hellip": "…", "larr": "←", "rarr": "→", "times": "×", "le": "≤", "ge": "≥", "deg": "°", "copy": "©", "reg": "®",
  ]

  private init(_ source: Line, links: Links) {
    (self.source, rest, self.links) = (source, source, links)
  }

  static func parse(_ source: Line, links: Links) -> Text {
    var parser = InlineParser(source, links: links)
    while !parser.rest.isEmpty { parser.step() }
    return Text(spans: parser.emphasis.applied(to: parser.spans).filter { !$0.text.isEmpty })
  }

  private mutating func step() {
    switch rest.first {
    case "\\": escape()
    case "`": code()
    case "*", "_", "~": delimiters()
    case "&": entity()
    case "\n", " ": space()
    case "<": angleLink()
    case "[", "!": openBracket()
    case "]": closeBracket()
    default: if !bareLink() { literal(max(1, rest.prefix(while: \.isWordPart).count)) }
    }
  }

  /// Takes some bytes as the text that they are.
  mutating func literal(_ count: Int) {
    add(Span(text: rest.prefix(count).string), skipping: count)
  }

  mutating func add(_ span: Span, skipping count: Int) {
    spans.append(span)
    rest = rest.dropFirst(count)
  }

  private mutating func escape() {
    if let next = rest.dropFirst().first, next.isPunctuation || "\n" ~= next { rest.removeFirst() }
    literal(1)
  }

  private mutating func space() {
    let run = rest.prefix(while: \.isSpace)
    add(Span(text: run.count > 2 && "\n" ~= run.last ? "\n" : " "), skipping: run.count)
  }

  private mutating func code() {
    let length = rest.prefix { "`" ~= $0 }.count
    var search = unclosedCode.contains(length) ? [] : rest.dropFirst(length)
    while let start = search.firstIndex(where: { "`" ~= $0 }) {
      let run = search[start...].prefix { "`" ~= $0 }
      search = search[run.endIndex...]
      guard run.count == length else { continue }
      var content = Line(rest[..<start].dropFirst(length).map { $0.isSpace ? 0x20 : $0 })
      if " " ~= content.first, " " ~= content.last, !content.isBlank { content = content.dropFirst().dropLast() }
      let span = Span(text: content.string, style: .code, link: links.declaration(content.string))
      return add(span, skipping: run.endIndex - rest.startIndex)
    }
    unclosedCode.insert(length)
    literal(length)
  }

  private mutating func delimiters() {
    let run = rest.prefix { $0 == rest.first }
    emphasis.add(
      run, span: spans.count, before: source[..<run.startIndex].last ?? 0x20, after: rest[run.endIndex...].first ?? 0x20
    )
    literal(run.count)
  }

  private mutating func entity() {
    let name = rest.dropFirst().prefix(10).prefix { $0.isWordPart || "#" ~= $0 }
    let isHex = name.dropFirst().first?.isOne(of: "xX") == true
    let number = "#" ~= name.first ? UInt32(name.dropFirst(isHex ? 2 : 1).string, radix: isHex ? 16 : 10) : nil
    let character = number.flatMap(Unicode.Scalar.init).map { $0.value < 0x20 ? " " : String($0) }
    guard ";" ~= rest[name.endIndex...].first, let text = character ?? Self.entities[name.string] else {
      return literal(1)
    }
    add(Span(text: text), skipping: name.count + 2)
  }
}
