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
    for scalars in given + [walk(through: pattern.dfa, syntax: syntax, choices: input)] {
      for length in Set([0, scalars.count / 2, scalars.count]) {
        let text = String(String.UnicodeScalarView(scalars.prefix(length)))
        let verdict = PlainMatcher(syntax: syntax, text: Array(text.unicodeScalars)).matches
        require(pattern.matches(text) == verdict, "the table gives \(!verdict) for \(text.debugDescription)")
      }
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

  /// Few random texts come near a match. This one is made of the ends of the pattern's ranges and their neighbours,
  /// and goes on while a match is possible but not yet certain.
  private static func walk(through dfa: DFA, syntax: PatternSyntax, choices: [UInt8]) -> [Unicode.Scalar] {
    let bounds = syntax.sets.flatMap { $0.ranges.prefix(4) }.flatMap { [$0.lowerBound, $0.upperBound] }
    let scalars = bounds.prefix(64).flatMap { [$0, $0 &- 1] }.compactMap(Unicode.Scalar.init) + ["a", " "]
    var (text, state) = ([Unicode.Scalar](), dfa.start)
    for choice in choices.reversed().prefix(PlainMatcher.longestText) where state >= DFA.sinkCount {
      let moves = scalars.map { ($0, dfa.target(from: state, on: dfa.alphabet.scalarClass(of: $0.value))) }
      let live = moves.filter { $1 != DFA.dead }
      guard !live.isEmpty else { break }
      let (scalar, next) = live[Int(choice) % live.count]
      text.append(scalar)
      state = next
    }
    return text
  }
}
