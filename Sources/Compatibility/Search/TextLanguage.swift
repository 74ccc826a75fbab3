import UIGenSampling
import UIGenSchemaModel

/// A set of strings, in the terms that a search can decide.
struct TextLanguage {
  /// Each of them accepts a member.
  var recognizers: [any TextRecognizer] = []
  /// In Unicode scalars.
  var length = 0...Int.max
  /// None of them does.
  var exclusions: [any TextRecognizer] = []

  /// Together they hold exactly the texts.
  static func all(of texts: Texts) -> [TextLanguage] {
    if let spellings = texts.spellings {
      return [TextLanguage(recognizers: [WordTrie(spellings.words, ignoresCase: true)])]
    }
    guard texts.format == .bytes else {
      let patterns = texts.constraints.patterns + (FormatPatterns.all[texts.format].map { [$0] } ?? [])
      let exclusions = texts.excluded.isEmpty ? [] : [WordTrie(texts.excluded.map(\.string))]
      return [TextLanguage(recognizers: patterns.map(\.dfa), length: texts.length, exclusions: exclusions)]
    }
    // So many characters, of which some are padding, stand for `count * 3 / 4 - padding` bytes.
    let bytes = texts.length.clamped(to: 0...Int.max / 8)
    return FormatPatterns.base64.enumerated().map { padding, pattern in
      let length = ((bytes.lowerBound + padding) * 4 + 2) / 3...((bytes.upperBound + padding) * 4 + 3) / 3
      return TextLanguage(recognizers: [pattern.dfa], length: length)
    }
  }

  /// One of the shortest members that none of the others holds.
  func member(outside others: [TextLanguage]) throws(TooHard) -> String? {
    let watched = exclusions + others.flatMap { $0.recognizers + $0.exclusions }
    let search = TextSearch(required: recognizers, watched: watched)
    // From one of these lengths to the next, the same others count.
    let turns = others.flatMap {
      [$0.length.lowerBound] + ($0.length.upperBound < .max ? [$0.length.upperBound + 1] : [])
    }
    let starts = Set(turns + [length.lowerBound]).filter(length.contains).sorted()
    for (start, end) in zip(starts, starts.dropFirst().map { $0 - 1 } + [length.upperBound])
    where start <= Assembly.byteLimit {
      let found = try search.text(ofLength: start...end) { verdicts in
        var rest = verdicts[...]
        func take(_ count: Int) -> ArraySlice<Bool> {
          defer { rest = rest.dropFirst(count) }
          return rest.prefix(count)
        }
        return !take(exclusions.count).contains(true)
          && !others.contains { other in
            let (needed, barred) = (take(other.recognizers.count), take(other.exclusions.count))
            return other.length.contains(start) && !needed.contains(false) && !barred.contains(true)
          }
      }
      if let found { return found }
    }
    return nil
  }
}

/// What `Rules` decides for each format, as patterns. The tests hold the two together.
private enum FormatPatterns {
  private static let day = """
    (\\d{4}-((0[1-9]|1[0-2])-(0[1-9]|1\\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)\
    |(\\d\\d(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)
    """
  private static let clock = #"([01]\d|2[0-3]):[0-5]\d"#

  static let all: [Scalar: Pattern] = [
    .url: #"[A-Za-z][A-Za-z\d+.-]*:[^\0- \x7F]+"#, .uuid: #"[\dA-Fa-f]{8}(-[\dA-Fa-f]{4}){4}[\dA-Fa-f]{8}"#, .day: day,
    .date: #"\#(day)T\#(clock):[0-5]\d(\.\d+)?(Z|[+-]\#(clock))"#,
  ].mapValues(whole)

  /// By the length of the padding.
  static let base64 = ["(@{2,3})?", "@{3}=", "@{2}=="].map { end in
    whole(("(@{4})*" + end).split(separator: "@", omittingEmptySubsequences: false).joined(separator: #"[A-Za-z\d+/]"#))
  }

  private static func whole(_ source: String) -> Pattern {
    do { return try Pattern("^\(source)$") } catch { preconditionFailure(error.message) }
  }
}
