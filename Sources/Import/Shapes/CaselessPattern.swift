import UIGenCore

/// A pattern that only lists words in any letter case, as `^([aA]|[bB][cC])$` does. JSON Schema has no flag for that.
struct CaselessPattern {
  /// In lower case.
  private(set) var words: [WireValue] = []
  /// Whether `^` and `$` hold for every word. People often write `^(a)|(b)$` and mean that.
  let isAnchored: Bool

  init?(_ source: String) {
    var rest = Substring(source).unicodeScalars
    let hasFlag = rest.starts(with: "(?i)".unicodeScalars)
    if hasFlag { rest.removeFirst(4) }
    guard rest.popFirst() == "^", rest.popLast() == "$" else { return nil }
    var word = ""
    var depth = 0
    var isAnchored = true
    var hasBothCases = hasFlag
    // A group holds whole words, so no letter may follow its end.
    var hasEnded = false
    while let scalar = rest.popFirst() {
      switch scalar {
      case "(":
        guard word.isEmpty, !hasEnded else { return nil }
        if rest.starts(with: "?:".unicodeScalars) { rest.removeFirst(2) }
        depth += 1
        continue
      case ")":
        guard depth > 0 else { return nil }
        (depth, hasEnded) = (depth - 1, true)
        continue
      case "|":
        isAnchored = isAnchored && depth > 0
        words.append(WireValue.string(word).folded)
        (word, hasEnded) = ("", false)
        continue
      case "[":
        let members = rest.prefix { $0 != "]" }
        let letters = members.filter { $0 != "|" || members.count == 1 }
        guard members.endIndex < rest.endIndex, let first = letters.first, !"^\\".unicodeScalars.contains(first),
          Set(letters.map { WireValue.string(String($0)).folded }).count == 1,
          Set(letters).count == 2 || !Self.isLetter(first)
        else { return nil }
        hasBothCases = hasBothCases || Self.isLetter(first)
        rest = rest[members.endIndex...].dropFirst()
        word.unicodeScalars.append(first)
      case "\\":
        guard let escaped = rest.popFirst(), !Self.isLetter(escaped), !("0"..."9").contains(escaped) else { return nil }
        word.unicodeScalars.append(escaped)
      default:
        guard !"^$.*+?{".unicodeScalars.contains(scalar), hasFlag || !Self.isLetter(scalar) else { return nil }
        word.unicodeScalars.append(scalar)
      }
      guard !hasEnded else { return nil }
    }
    guard depth == 0, hasBothCases else { return nil }
    words = (words + [WireValue.string(word).folded]).distinct
    self.isAnchored = isAnchored
  }

  /// The words, spelt as in `spellings` where that has them.
  func values(spelt spellings: [WireValue]) -> [WireValue] {
    let known = Set(words)
    var seen: Set<WireValue> = []
    return (spellings + words).filter { known.contains($0.folded) && seen.insert($0.folded).inserted }
  }

  private static func isLetter(_ scalar: Unicode.Scalar) -> Bool { (scalar.value | 0x20) &- 0x61 < 26 }
}
