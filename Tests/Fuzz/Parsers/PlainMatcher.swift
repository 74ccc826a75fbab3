@testable import UIGenSchemaModel

/// Matches a parsed pattern by the definition of each operator, with no automaton.
struct PlainMatcher {
  /// For each position in the text, a bit for each position at which a match from there may end.
  private typealias Spans = [UInt32]

  static let longestText = UInt32.bitWidth - 1

  let syntax: PatternSyntax
  let text: [Unicode.Scalar]

  var matches: Bool { spans(of: syntax.root).contains { $0 != 0 } }

  private var positions: ClosedRange<Int> { 0...text.count }
  private var empty: Spans { positions.map { 1 << $0 } }

  private func spans(of node: PatternSyntax.Node) -> Spans {
    switch node {
    case .set(let index):
      let ranges = syntax.sets[index].ranges
      return text.indices.map { at in ranges.contains { $0.contains(text[at].value) } ? 2 << at : 0 } + [0]
    case .assertion(let assertion):
      return positions.map { holds(assertion, at: $0) ? 1 << $0 : 0 }
    case .sequence(let terms):
      return terms.map(spans).reduce(empty, joined)
    case .choice(let branches):
      return branches.map(spans).reduce(positions.map { _ in 0 }, either)
    case .repetition(let body, let min, let max):
      let once = spans(of: body)
      return joined(repeated(once, min), repeated(either(once, empty), (max ?? .max) - min))
    }
  }

  /// It ends soon for any count: with more copies than the text has scalars, one is empty, and another changes nothing.
  private func repeated(_ spans: Spans, _ count: Int) -> Spans {
    var result = empty
    for _ in 0..<count {
      let next = joined(result, spans)
      if next == result { break }
      result = next
    }
    return result
  }

  private func either(_ first: Spans, _ second: Spans) -> Spans { zip(first, second).map { $0 | $1 } }

  private func joined(_ first: Spans, _ second: Spans) -> Spans {
    first.map { middles in
      var (ends, rest) = (0 as UInt32, middles)
      while rest != 0 {
        ends |= second[rest.trailingZeroBitCount]
        rest &= rest - 1
      }
      return ends
    }
  }

  private func holds(_ assertion: PatternSyntax.Assertion, at position: Int) -> Bool {
    switch assertion {
    case .start: position == 0
    case .end: position == text.count
    case .wordBoundary: isWord(at: position - 1) != isWord(at: position)
    case .noWordBoundary: isWord(at: position - 1) == isWord(at: position)
    }
  }

  private func isWord(at index: Int) -> Bool {
    text.indices.contains(index) && text[index].isASCII && text[index].properties.isIDContinue
  }
}
