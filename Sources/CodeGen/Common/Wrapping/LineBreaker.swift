/// Breaks a line of code that is too long: inside brackets, after punctuation, and within a long string literal.
///
/// It breaks only where no output language could take the line's end for the statement's.
struct LineBreaker {
  /// Brackets may nest far deeper than a page is wide.
  private static let indentationLimit = 60
  /// No more is gained than lost by giving less than this a line of its own.
  private static let shortWidth = 32
  /// Kotlin's compiler recurses along a sum, so a longer one is cut up with parentheses.
  private static let termLimit = 64
  /// A line may end with any of these.
  private static let operators: [StaticString] = [" =", " =>", " +", " &", " &&", " ||", " ??"]

  private let line: CodeLine
  private let syntax: Syntax
  private var lines: [(indentation: Int, text: String)] = []

  static func lines(of line: CodeLine, at indentation: Int, in syntax: Syntax) -> [(indentation: Int, text: String)] {
    var breaker = Self(line: line, syntax: syntax)
    breaker.write(line.bytes.indices, at: indentation)
    return breaker.lines
  }

  private func fits(_ range: Range<Int>, at indentation: Int, spare: Int = 0) -> Bool {
    let room = Printer.lineWidth - indentation - spare
    return range.count <= room || range.count <= 4 * room && line.bytes[range].columnCount <= room
  }

  private func deeper(than indentation: Int) -> Int {
    indentation < Self.indentationLimit ? indentation + syntax.indentWidth : indentation
  }

  /// - Parameter suffix: What follows the range, such as a comma that the line doesn't have.
  private mutating func write(_ range: Range<Int>, at indentation: Int, suffix: String = "") {
    if !fits(range, at: indentation, spare: suffix.utf8.count) {
      let (spans, spaces) = line.outline(of: range)
      let links = spans.map(\.range.upperBound).filter { line.has(").", at: $0 - 1) && $0 < range.upperBound }
      let breaks = (spaces.filter(mayBreak) + (links.count > 2 ? links : [])).sorted()
      let widest = spans.filter(isBreakable).max { $0.range.count < $1.range.count }
      if let widest, breaks.isEmpty || isEnough(toBreak: widest, in: range, at: indentation) {
        return widest.isString
          ? write(range, cutting: widest, at: indentation, suffix: suffix)
          : write(range, opening: widest, at: indentation, suffix: suffix)
      }
      if !breaks.isEmpty { return write(range, breakingAt: breaks, at: indentation, suffix: suffix) }
    }
    lines.append((indentation, line.text(range) + suffix))
  }

  private func mayBreak(at space: Int) -> Bool {
    line.bytes[space - 1].isOne(of: ",:") || line.has(" | ", at: space)
      || Self.operators.contains { line.has($0, at: space - $0.utf8CodeUnitCount) }
  }

  private func isBreakable(_ span: CodeLine.Span) -> Bool {
    guard span.isString else { return span.content.count > Self.shortWidth / 2 }
    guard !fits(span.range, at: Self.shortWidth / 4) else { return false }
    switch syntax {
    case .swift: return true
    // A sum can't be a receiver, and a template isn't ours to cut.
    case .kotlin: return !line.has(".", at: span.range.upperBound) && !hasTemplate(span)
    // Nor can it be a key.
    case .javaScript: return !line.has(".", at: span.range.upperBound) && !line.has(":", at: span.range.upperBound)
    case .typeScript: return false
    }
  }

  private func hasTemplate(_ string: CodeLine.Span) -> Bool {
    guard !isRaw(string) else { return false }
    var index = string.content.lowerBound
    while index < string.content.upperBound, !("$" ~= line.bytes[index]) { index = line.endOfCharacter(at: index) }
    return index < string.content.upperBound
  }

  private func isRaw(_ string: CodeLine.Span) -> Bool { string.range.count - string.content.count > 2 }

  /// Whether all around the span then fits. Type arguments and short lists stay whole, if a line can end elsewhere.
  private func isEnough(toBreak span: CodeLine.Span, in range: Range<Int>, at indentation: Int) -> Bool {
    let isMinor = line.bytes[span.range.lowerBound].isOne(of: "<") || span.content.count < Self.shortWidth
    return (!isMinor || span.content.count > Printer.lineWidth / 2)
      && fits(range.lowerBound..<span.content.lowerBound, at: indentation, spare: span.isString ? 16 : 0)
      && fits(span.content.upperBound..<range.upperBound, at: indentation)
  }

  /// Goes on in the next line: after a `=` or a `:` if it can, and then as late as it can.
  private mutating func write(_ range: Range<Int>, breakingAt breaks: [Int], at indentation: Int, suffix: String) {
    let lead = breaks.prefix { fits(range.lowerBound..<$0, at: indentation) }
      .last { line.bytes[$0 - 1].isOne(of: "=:>") && !line.has(" | ", at: $0) }
    // The later lines of a mere list stand level with its first.
    let inner = lead == nil && line.has(" | ", at: breaks[0]) ? indentation : deeper(than: indentation)
    let hasLoneBrace = syntax == .swift && line.has(" {", at: range.upperBound - 2)
    let end = range.upperBound - (hasLoneBrace ? 2 : 0)
    let stops = breaks.filter { $0 < end } + [end]
    var start = range.lowerBound
    for (stop, next) in zip(stops, stops.dropFirst()) where stop >= lead ?? 0 {
      let indentation = start == range.lowerBound ? indentation : inner
      guard stop == lead || !fits(start..<next, at: indentation, spare: suffix.utf8.count) else { continue }
      write(start..<stop, at: indentation)
      start = line.trimmed(stop..<end).lowerBound
    }
    write(start..<end, at: start == range.lowerBound ? indentation : inner, suffix: hasLoneBrace ? "" : suffix)
    if hasLoneBrace { lines.append((indentation, "{" + suffix)) }
  }

  /// Gives what stands between a pair of brackets lines of its own.
  private mutating func write(_ range: Range<Int>, opening span: CodeLine.Span, at indentation: Int, suffix: String) {
    let bracket = line.bytes[span.range.lowerBound]
    let isClosure = "{" ~= bracket && (syntax == .swift || syntax == .kotlin)
    let start = isClosure ? endOfParameters(in: span.content) : span.content.lowerBound
    let content = line.trimmed(start..<span.content.upperBound)
    let ends = isClosure ? [] : line.outline(of: content).spaces.filter { line.bytes[$0 - 1].isOne(of: ",;") }
    let items = zip([content.lowerBound] + ends.map { $0 + 1 }, ends + [content.upperBound]).map { $0..<$1 }
    let takesLast = syntax == .swift ? "[" ~= bracket : !("<" ~= bracket)
    let last = takesLast ? ends.first.map { line.text($0 - 1..<$0) } ?? "" : ""

    write(range.lowerBound..<start, at: indentation)
    let inner = deeper(than: indentation)
    let isFilled = items.count > 4 && items.allSatisfy { $0.count <= Self.shortWidth }
    var first = content.lowerBound
    for (item, next) in zip(items, items.dropFirst())
    where !isFilled || !fits(first..<next.upperBound, at: inner, spare: 1) {
      write(first..<item.upperBound, at: inner)
      first = next.lowerBound
    }
    write(first..<content.upperBound, at: inner, suffix: last)
    write(span.content.upperBound..<range.upperBound, at: indentation, suffix: suffix)
  }

  /// Where the body of a closure starts.
  private func endOfParameters(in closure: Range<Int>) -> Int {
    let keyword: StaticString = syntax == .swift ? " in " : " -> "
    let names = line.bytes[closure].prefix { $0.isWordPart || $0.isOne(of: "_, ") }
    return names.indices.first { line.has(keyword, at: $0) }.map { $0 + 3 } ?? closure.lowerBound
  }

  /// Swift continues one literal over many lines, and the others add up several.
  private mutating func write(_ range: Range<Int>, cutting string: CodeLine.Span, at indentation: Int, suffix: String) {
    let head = line.text(range.lowerBound..<string.range.lowerBound)
    let tail = line.text(string.range.upperBound..<range.upperBound) + suffix
    let inner = head.isEmpty && syntax == .swift ? indentation : deeper(than: indentation)
    var pieces = pieces(of: string, width: Printer.lineWidth - inner - 10)
    if syntax == .swift {
      // An editor would trim a space that ends a line.
      if " " ~= line.bytes[string.content.upperBound - 1] { pieces.append("") }
      let mark = isRaw(string) ? "#" : ""
      lines.append((indentation, head + mark + "\"\"\""))
      lines += pieces.indices.map {
        (pieces[$0].isEmpty ? 0 : inner, pieces[$0] + ($0 == pieces.count - 1 ? "" : "\\" + mark))
      }
      return lines.append((inner, "\"\"\"" + mark + tail))
    }
    let quote = isRaw(string) ? "\"\"\"" : "\""
    // After a word such as `return`, the line's end would be the statement's.
    let isBelow = head.hasSuffix("= ") || head.hasSuffix(": ")
    if isBelow { lines.append((indentation, String(head.dropLast()))) }
    for (index, piece) in pieces.enumerated() {
      let (isLast, place, isGrouped) = (index == pieces.count - 1, index % Self.termLimit, index >= Self.termLimit)
      let opening = isGrouped && place == 0 ? "(" : ""
      let closing = isGrouped && (isLast || place == Self.termLimit - 1) ? ")" : ""
      let text = opening + quote + piece + quote + closing + (isLast ? tail : " +")
      lines.append(index == 0 && !isBelow ? (indentation, head + text) : (inner, text))
    }
  }

  /// Cuts a literal's text after a space or a comma where one is near, and never inside an escape.
  private func pieces(of string: CodeLine.Span, width: Int) -> [String] {
    var pieces: [String] = []
    var (start, index) = (string.content.lowerBound, string.content.lowerBound)
    var pause = start
    while index < string.content.upperBound {
      let next = isRaw(string) ? index + 1 : line.endOfCharacter(at: index)
      if next - start > width, index > start {
        let end = pause - start > width / 2 ? pause : index
        pieces.append(line.text(start..<end))
        start = end
      }
      if line.bytes[index].isOne(of: " ,|") { pause = next }
      index = next
    }
    return pieces + [line.text(start..<string.content.upperBound)]
  }
}
