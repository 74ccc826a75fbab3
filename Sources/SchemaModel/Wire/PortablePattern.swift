/// A pattern for engines that aren't ECMAScript's: Python's, Java's, PCRE and RE2.
///
/// Those give `.`, `\d` and `\s` other meanings and lack some escapes, so such parts are spelt out as classes.
package struct PortablePattern {
  package private(set) var source = ""
  /// What a text must not match as well, because their `$` also matches before a final line break. Nil where that
  /// does no harm, and where some texts that fit end in one.
  package private(set) var exclusion: String?

  package init(_ pattern: Pattern) {
    let scalars = Array(pattern.source.unicodeScalars)
    var scanner = PatternScanner(scalars)
    var hasEnd = false
    while let next = scanner.next {
      let start = scanner.offset
      var written: String { String(String.UnicodeScalarView(scalars[start..<scanner.offset])) }
      hasEnd = hasEnd || next == "$"
      if scanner.skip("(?<") {
        _ = scanner.take { $0 != ">" }
        scanner.offset += 1
        source += "("
      } else if Self.operators.contains(where: { scanner.skip($0) }) || scanner.skipCount() {
        source += written
      } else if let set = try? scanner.set() {
        source += Self.isPortable(written) ? written : Self.spelling(of: set)
      }
    }
    if hasEnd { exclusion = Self.exclusion(for: pattern.dfa) }
  }

  /// For just these words, in any case of their ASCII letters.
  package init(inAnyCase words: [String]) {
    let choices = words.map { word in
      word.unicodeScalars.map { point in
        let (isLetter, text) = (point.isASCII && point.properties.isAlphabetic, String(point))
        return isLetter ? "[\(text.uppercased())\(text.lowercased())]" : Self.literal(point)
      }.joined()
    }
    source = "^(\(choices.joined(separator: "|")))$"
    if !words.contains(where: { $0.utf8.last == 0x0A }) {
      exclusion = words.contains { $0.utf8.contains(0x0A) } ? #"\n$"# : #"\n"#
    }
  }

  private static func literal(_ point: Unicode.Scalar) -> String { escaped(point, among: #"\^$.|?*+()[]{}"#) }

  private static let operators = ["(?:", "(", ")", "|", "^", "$", "*", "+", "?", #"\b"#, #"\B"#]

  /// - Parameter atom: A character, an escape or a class.
  private static func isPortable(_ atom: String) -> Bool {
    let bytes = Array(atom.utf8)
    guard bytes.count > 1 else { return !".{}]".utf8.contains(bytes[0]) }
    guard atom != "[]", atom != "[^]" else { return false }
    var index = 0
    while index < bytes.count - 1 {
      let (byte, next) = (bytes[index], bytes[index + 1])
      if byte == UInt8(ascii: "\\") {
        guard #"\^$.|?*+()[]{}/tnrfx"#.utf8.contains(next) || next == UInt8(ascii: "-") && index > 0 else {
          return false
        }
        index += 1
      } else if byte == UInt8(ascii: "[") && index > 0 || byte == next && "&-~|".utf8.contains(byte) {
        // Some engines nest classes, and combine them with doubled signs.
        return false
      }
      index += 1
    }
    return true
  }

  private static func spelling(of set: ScalarSet) -> String {
    let isInverted = set.ranges.last?.upperBound == ScalarSet.end
    let surrogates = ScalarSet([0xD800..<0xE000])
    let ranges = ScalarSet((isInverted ? set : set.inverted).ranges + surrogates.ranges).inverted.ranges
    let bounds = ranges.map { [$0.lowerBound, $0.upperBound - 1].compactMap(Unicode.Scalar.init) }
    guard let first = bounds.first else { return isInverted ? #"[\s\S]"# : #"[^\s\S]"# }
    if !isInverted, bounds.count == 1, first[0] == first[1] { return literal(first[0]) }
    let members = bounds.map { ends in
      let (low, high) = (member(ends[0]), member(ends[1]))
      return ends[0] == ends[1] ? low : low + (ends[1].value - ends[0].value > 1 ? "-" : "") + high
    }
    return (isInverted ? "[^" : "[") + members.joined() + "]"
  }

  private static func member(_ point: Unicode.Scalar) -> String { escaped(point, among: #"\^-[]"#) }

  private static func escaped(_ point: Unicode.Scalar, among signs: String) -> String {
    switch point {
    case "\t": #"\t"#
    case "\n": #"\n"#
    case "\r": #"\r"#
    case "\0"..<" ", "\u{7F}"..."\u{A0}":
      (point.value < 16 ? #"\x0"# : #"\x"#) + String(point.value, radix: 16, uppercase: true)
    default: (signs.unicodeScalars.contains(point) ? "\\" : "") + String(point)
    }
  }

  private static func exclusion(for dfa: DFA) -> String? {
    let states = (DFA.sinkCount..<dfa.stateCount)
    let classes = 0..<dfa.alphabet.classCount
    let takesAnyEnd =
      dfa.start == DFA.accepting
      || states.contains { state in classes.contains { dfa.target(from: state, on: $0) == DFA.accepting } }
    let lineBreak = dfa.alphabet.scalarClass(of: 0x0A)
    let targets = states.map { dfa.target(from: $0, on: lineBreak) }
    guard !takesAnyEnd, !targets.contains(where: { dfa.accepts[$0] }) else { return nil }
    return targets.allSatisfy { $0 == DFA.dead } ? #"\n"# : #"\n$"#
  }
}

extension PatternScanner {
  /// Moves past `{2}`, `{2,}` or `{2,5}`, if one is next.
  fileprivate mutating func skipCount() -> Bool {
    let start = offset
    if skip("{"), number(radix: 10) != nil {
      if skip(",") { _ = number(radix: 10) }
      if skip("}") { return true }
    }
    offset = start
    return false
  }
}
