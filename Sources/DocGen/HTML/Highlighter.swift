import UIGenCodeGen

/// Colours JSON, Swift, Kotlin and JavaScript, whose strings, comments and numbers look alike. Other code stays plain.
enum Highlighter {
  private static let languages: Set = ["json", "swift", "kotlin", "js", "javascript", "ts", "typescript"]
  private static let keywords = Set(
    """
    any as async await case catch class const default else enum export extends false final for from fun func function \
    guard if import in init let new nil null override return some static struct suspend switch this throw throws true \
    try undefined val var
    """.split(separator: " ").map(String.init))

  static func html(_ code: String, language: String) -> String {
    guard languages.contains(language) else { return code.html }
    var rest = Line(code.utf8)
    var result = ""
    var previous: UInt8?
    while !rest.isEmpty {
      let (length, style) = token(at: rest, after: previous, isJSON: language == "json")
      let token = rest.prefix(length)
      result += style.map { "<span class=\"\($0)\">\(token.string.html)</span>" } ?? token.string.html
      (previous, rest) = (token.last, rest.dropFirst(length))
    }
    return result
  }

  private static func token(at code: Line, after previous: UInt8?, isJSON: Bool) -> (length: Int, style: String?) {
    if code.starts(with: "//".utf8) { return (code.prefix { !("\n" ~= $0) }.count, "comment") }
    if let quote = code.first, quote.isOne(of: "\"'") {
      var isEscaped = false
      let content = code.dropFirst().prefix { byte in
        defer { isEscaped = !isEscaped && "\\" ~= byte }
        return (isEscaped || byte != quote) && !("\n" ~= byte)
      }
      return (content.count + 2, isJSON && ":" ~= code.dropFirst(content.count + 2).first ? "key" : "string")
    }
    let isNumber = code.first?.isDigit == true
    let word = code.prefix { $0.isWordPart || $0.isOne(of: isNumber ? "_." : "_$") }
    guard let first = word.first else { return (1, nil) }
    let next = code[word.endIndex...].first
    if isNumber { return (word.count, "number") }
    if !("." ~= previous), !(":" ~= next), keywords.contains(word.string) { return (word.count, "keyword") }
    if (0x41...0x5A).contains(first) { return (word.count, "declared") }
    return (word.count, "(" ~= next ? "key" : nil)
  }
}
