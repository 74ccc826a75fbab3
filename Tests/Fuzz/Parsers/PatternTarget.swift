@testable import UIGenSchemaModel

/// The compiler of patterns, from their text to the table that readers run.
enum PatternTarget {
  /// An input is a pattern, and then texts to try, each after a zero.
  static func run(_ input: [UInt8]) {
    let parts = input.split(separator: 0, omittingEmptySubsequences: false).map { String(decoding: $0, as: UTF8.self) }
    let source = parts[0]
    guard let pattern = compile(source), let syntax = try? PatternParser.parse(source) else { return }
    require(pattern.dfa.stateCount <= PatternLimits.dfaStates + DFA.sinkCount, "too many states")
    require(pattern.table.utf8.count <= PatternLimits.tableBytes, "too large a table")

    let given = parts.dropFirst().prefix(4).map { Array($0.unicodeScalars.prefix(PlainMatcher.longestText)) }
    var maker = TextMaker(syntax: syntax, seed: input)
    for text in given + (0..<4).map({ _ in maker.text() }) {
      let verdict = PlainMatcher(syntax: syntax, text: text).matches
      let string = String(String.UnicodeScalarView(text))
      require(pattern.matches(string) == verdict, "the table gives \(!verdict) for \(string.debugDescription)")
    }

    // Tables are minimal, so patterns with one meaning must share theirs.
    let twins = ["(?:\(source))", "\(source)|\(source)", "é*(?:\(source))x?", "(?:\(source))+", "[]|\(source)"]
    let twin = twins[input.count % twins.count]
    do {
      require(try Pattern(twin).table == pattern.table, "\(twin.debugDescription) has another table")
    } catch {
      require(error.isTooLarge, "\(twin.debugDescription) is refused: \(error.message)")
    }
  }

  private static func compile(_ source: String) -> Pattern? {
    do {
      return try Pattern(source)
    } catch {
      let isPlaced = error.offset.map((0..<source.unicodeScalars.count).contains) ?? error.isTooLarge
      require(isPlaced, "'\(error.message)' names no place in the pattern")
      return nil
    }
  }
}

/// Makes texts that match a pattern or only just miss it, as few random ones do.
private struct TextMaker {
  private let syntax: PatternSyntax
  private var state: UInt64
  private var scalars: [Unicode.Scalar] = []
  private var steps = 0

  init(syntax: PatternSyntax, seed: [UInt8]) {
    self.syntax = syntax
    state = seed.reduce(0) { $0 &* 31 &+ UInt64($1) }
  }

  mutating func text() -> [Unicode.Scalar] {
    (scalars, steps) = ([], 0)
    add(syntax.root)
    return scalars
  }

  private mutating func add(_ node: PatternSyntax.Node) {
    steps += 1
    guard scalars.count < PlainMatcher.longestText, steps < 500 else { return }
    switch node {
    case .set(let index):
      let ranges = syntax.sets[index].ranges
      guard !ranges.isEmpty else { return }
      let range = pick(ranges)
      let point = pick(between: Int(range.lowerBound), and: Int(range.upperBound) - 1)
      if let scalar = Unicode.Scalar(UInt32(clamping: point)) { scalars.append(scalar) }
    case .assertion: break
    case .sequence(let terms): for term in terms { add(term) }
    case .choice(let branches): add(pick(branches))
    case .repetition(let body, let least, let most):
      let (low, high) = (min(least, PlainMatcher.longestText), min(most ?? .max, PlainMatcher.longestText))
      for _ in 0..<max(0, pick(between: low, and: most == nil ? low + 2 : high)) { add(body) }
    }
  }

  /// Mostly one of the bounds, and sometimes a number just outside them.
  private mutating func pick(between low: Int, and high: Int) -> Int {
    pick([low, low, low, high, high, high, low - 1, high + 1])
  }

  private mutating func pick<Item>(_ items: [Item]) -> Item {
    state = state &* 6_364_136_223_846_793_005 &+ 1
    return items[Int(state >> 33) % items.count]
  }
}
