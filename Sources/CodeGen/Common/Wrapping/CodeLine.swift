/// A line of generated code, with its brackets and its string literals paired up.
struct CodeLine {
  /// A pair of brackets with what lies between them, or a string literal.
  struct Span {
    let range: Range<Int>
    /// Without the brackets or the quotes.
    let content: Range<Int>
    let isString: Bool
  }

  let bytes: [UInt8]
  /// By where each starts. A bracket whose partner is on another line has none.
  private var spans: [Int: Span] = [:]

  /// Nil for a line with a `//` comment, or with a string that doesn't end on it.
  init?(_ bytes: [UInt8]) {
    self.bytes = bytes
    var open: [Int] = []
    var index = 0
    while index < bytes.count {
      switch bytes[index] {
      case "\"", "#":
        guard let string = string(at: index) else { return nil }
        spans[index] = string
        index = string.range.upperBound - 1
      case "/": if has("//", at: index) { return nil }
      case "(", "[", "{": open.append(index)
      // A comparison has a space on either side.
      case "<": if !has("< ", at: index), !has("<=", at: index) { open.append(index) }
      case ">": if let start = open.last, "<" ~= bytes[start], !bytes[index - 1].isOne(of: "-= ") { fallthrough }
      case ")", "]", "}":
        while !(">" ~= bytes[index]), let start = open.last, "<" ~= bytes[start] { open.removeLast() }
        guard let start = open.popLast() else { break }
        spans[start] = Span(range: start..<index + 1, content: start + 1..<index, isString: false)
      default: break
      }
      index += 1
    }
  }

  func has(_ text: StaticString, at index: Int) -> Bool {
    index >= 0 && text.withUTF8Buffer { bytes[index...].starts(with: $0) }
  }

  func text(_ range: Range<Int>) -> String { bytes[range].string }

  func trimmed(_ range: Range<Int>) -> Range<Int> { bytes[range].trimmed.indices }

  /// The outermost spans in a range, and the places of the spaces that lie outside them.
  func outline(of range: Range<Int>) -> (spans: [Span], spaces: [Int]) {
    var outline: (spans: [Span], spaces: [Int]) = ([], [])
    var index = range.lowerBound
    while index < range.upperBound {
      if !bytes[index].isWordPart, let span = spans[index], span.range.upperBound <= range.upperBound {
        outline.spans.append(span)
        index = span.range.upperBound
        continue
      }
      if " " ~= bytes[index], index > range.lowerBound { outline.spaces.append(index) }
      index += 1
    }
    return outline
  }

  /// The end of the scalar or the escape that starts here, in a literal that isn't raw.
  func endOfCharacter(at index: Int) -> Int {
    func end(after closing: Unicode.Scalar) -> Int { (bytes[index...].firstIndex { closing ~= $0 } ?? index) + 1 }
    if has("\\u{", at: index) { return end(after: "}") }
    if has("\\(", at: index) { return end(after: ")") }
    if has("\\", at: index) { return index + (has("\\u", at: index) ? 6 : 2) }
    return bytes[(index + 1)...].prefix(while: UTF8.isContinuation).endIndex
  }

  /// Swift's `#"…"#` and Kotlin's `"""…"""` are raw.
  private func string(at start: Int) -> Span? {
    let (opening, closing): (Int, StaticString) =
      has("#\"", at: start) ? (2, "\"#") : has("\"\"\"", at: start) ? (3, "\"\"\"") : (1, "\"")
    var index = start + opening
    while index < bytes.count {
      if "\"" ~= bytes[index], has(closing, at: index) {
        return Span(range: start..<index + opening, content: start + opening..<index, isString: true)
      }
      index += opening == 1 && "\\" ~= bytes[index] ? 2 : 1
    }
    return nil
  }
}
