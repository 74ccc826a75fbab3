import UIGenDiagnostics

/// A run of text in one style. Prose is a flat list of these, so no depth of nesting in a `doc` can exhaust the stack.
struct Span {
  var text: String
  var style: Style = []
  var link: Link?

  subscript(has part: Style) -> Bool { style.contains(part) }

  struct Style: OptionSet, Hashable {
    let rawValue: UInt8
    static let strong = Style(rawValue: 1)
    static let emphasis = Style(rawValue: 2)
    static let struck = Style(rawValue: 4)
    static let code = Style(rawValue: 8)
  }
}

enum Link: Hashable {
  /// A page's path, without an extension.
  case page(String, anchor: String? = nil)
  case web(WebAddress)
}

/// Styled text that can be written as a literal: `"Sent by \(code: name)."`. A line feed in it is a line break.
struct Text: ExpressibleByStringInterpolation, StringInterpolationProtocol {
  var spans: [Span] = []

  init(spans: [Span]) { self.spans = spans }
  init(_ text: String, style: Span.Style = [], link: Link? = nil) {
    spans = text.isEmpty ? [] : [Span(text: text, style: style, link: link)]
  }
  /// A name or a value from a schema, with its unseen characters spelt out.
  init(code: String, link: Link? = nil) { self.init(printable(code), style: .code, link: link) }
  init(stringLiteral text: String) { self.init(text) }
  init(stringInterpolation text: Text) { self = text }
  init(literalCapacity: Int, interpolationCount: Int) {}

  /// `a, b or c`.
  init(listing items: [Text], joinedBy conjunction: String) {
    for (index, item) in items.enumerated() {
      if index > 0 { appendLiteral(index == items.count - 1 ? " \(conjunction) " : ", ") }
      appendInterpolation(item)
    }
  }

  mutating func appendLiteral(_ text: String) { appendInterpolation(Text(text)) }
  mutating func appendInterpolation(_ text: String) { appendLiteral(text) }
  mutating func appendInterpolation(_ text: Text) { spans += text.spans }
  mutating func appendInterpolation(code: String) { appendInterpolation(Text(code: code)) }

  var isEmpty: Bool { spans.isEmpty }
  var plain: String { spans.map(\.text).joined() }
}

/// How one output format writes styled text.
protocol TextFormat {
  func escaped(_ text: String) -> String
  func code(_ text: String) -> String
  func styled(_ content: String, as style: Span.Style) -> String
  func linked(_ content: String, to link: Link) -> String
}

extension TextFormat {
  func render(_ text: Text) -> String {
    render(text.spans[...], nesting: [.strong, .emphasis, .struck])
  }

  private func render(_ spans: ArraySlice<Span>, nesting styles: ArraySlice<Span.Style>) -> String {
    guard let style = styles.first else { return runs(of: spans, by: \.link, renderLink) }
    return runs(of: spans, by: \.[has: style]) { run, isStyled in
      let content = render(run, nesting: styles.dropFirst())
      return isStyled ? styled(content, as: style) : content
    }
  }

  private func renderLink(_ spans: ArraySlice<Span>, _ link: Link?) -> String {
    let content = runs(of: spans, by: \.[has: .code]) { run, isCode in
      let text = run.map(\.text).joined()
      return isCode ? code(text) : escaped(text)
    }
    return link.map { linked(content, to: $0) } ?? content
  }

  /// Renders each stretch of spans that have the same key.
  private func runs<Key: Equatable>(
    of spans: ArraySlice<Span>, by key: (Span) -> Key, _ render: (ArraySlice<Span>, Key) -> String
  ) -> String {
    var rest = spans
    var result = ""
    while let shared = rest.first.map(key) {
      let run = rest.prefix { key($0) == shared }
      result += render(run, shared)
      rest = rest[run.endIndex...]
    }
    return result
  }
}
