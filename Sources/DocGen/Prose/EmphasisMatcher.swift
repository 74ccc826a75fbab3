import UIGenCodeGen

/// Pairs the runs of `*`, `_` and `~` in a paragraph, by CommonMark's rules for flanking.
struct EmphasisMatcher {
  private struct Run {
    var span: Int
    var length: Int
    var unused: Int
    var canClose: Bool
  }

  private var openers: [UInt8: [Run]] = [:]
  private var pairs: [(style: Span.Style, opener: Int, closer: Int, width: Int)] = []

  mutating func add(_ marks: Line, span: Int, before: UInt8, after: UInt8) {
    guard let mark = marks.first, !("~" ~= mark) || marks.count == 2 else { return }
    let leansRight = !after.isSpace && (after.isWordPart || !before.isWordPart)
    let leansLeft = !before.isSpace && (before.isWordPart || !after.isWordPart)
    let canOpen = leansRight && !("_" ~= mark && before.isWordPart)
    let canClose = leansLeft && !("_" ~= mark && after.isWordPart)
    var run = Run(span: span, length: marks.count, unused: marks.count, canClose: canClose)

    while canClose, run.unused > 0, var opener = openers[mark]?.last {
      // The rule of three: in `*a**b**c*` the first `**` opens, and doesn't close the `*`.
      if canOpen || opener.canClose, (opener.length + run.length) % 3 == 0, run.length % 3 != 0 { break }
      let width = min(2, opener.unused, run.unused)
      pairs.append(("~" ~= mark ? .struck : width == 2 ? .strong : .emphasis, opener.span, span, width))
      opener.unused -= width
      run.unused -= width
      openers[mark]?.removeLast()
      if opener.unused > 0 { openers[mark]?.append(opener) }
    }
    if canOpen, run.unused > 0 { openers[mark, default: []].append(run) }
  }

  /// The spans with their styles, and without the marks that were paired.
  func applied(to spans: [Span]) -> [Span] {
    var spans = spans
    for style in [Span.Style.strong, .emphasis, .struck] where pairs.contains(where: { $0.style == style }) {
      var steps = Array(repeating: 0, count: spans.count)
      for pair in pairs where pair.style == style {
        spans[pair.opener].text.removeLast(pair.width)
        spans[pair.closer].text.removeLast(pair.width)
        steps[pair.opener + 1] += 1
        steps[pair.closer] -= 1
      }
      var depth = 0
      for index in spans.indices {
        depth += steps[index]
        if depth > 0 { spans[index].style.insert(style) }
      }
    }
    return spans
  }
}
