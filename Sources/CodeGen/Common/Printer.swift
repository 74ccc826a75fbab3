/// Writes indented lines into a byte buffer.
package struct Printer {
  /// The column that lines should end by.
  package static let lineWidth = 120

  /// Its first `count` bytes are written, and the rest are spaces. So a line takes one copy, and its indentation none.
  private var storage = [UInt8](repeating: 0x20, count: 960)
  private var count = 0
  package private(set) var lineCount = 0
  private let indentWidth: Int
  /// Without one, no line is broken.
  private var syntax: Syntax?
  private var depth = 0
  private var wantsBlankLine = false
  private var isAtBlockStart = true

  package init(indentWidth: Int) {
    self.indentWidth = indentWidth
  }

  package init(_ syntax: Syntax) {
    self.init(indentWidth: syntax.indentWidth)
    self.syntax = syntax
  }

  package var bytes: [UInt8] { Array(storage[..<count]) }

  /// How many columns the next line is indented by.
  package var indentation: Int { depth * indentWidth }

  /// Writes one line, or several if it is too long. The text must hold no line break.
  package mutating func line(_ text: Line) {
    text.withUTF8 { write($0) }
  }

  @_disfavoredOverload package mutating func line(_ text: String) {
    text.withBytes { write($0) }
  }

  /// Writes one line, however long.
  package mutating func unbrokenLine(_ text: Line) {
    text.withUTF8 { append($0, at: indentation) }
  }

  private mutating func write(_ text: UnsafeBufferPointer<UInt8>) {
    guard indentation + text.count > Self.lineWidth, let syntax else { return append(text, at: indentation) }
    rewrite(Array(text), in: syntax)
  }

  private mutating func rewrite(_ text: [UInt8], in syntax: Syntax) {
    if text.starts(with: "//".utf8) {
      let marker = text.prefix { "/" ~= $0 }
      return comment([text[marker.endIndex...].trimmed.string], marker: marker.string)
    }
    guard let code = CodeLine(text) else { return unbrokenLine("\(text[...].string)") }
    for (indentation, text) in LineBreaker.lines(of: code, at: indentation, in: syntax) {
      text.withBytes { append($0, at: indentation) }
    }
  }

  private mutating func append(_ text: UnsafeBufferPointer<UInt8>, at indentation: Int) {
    let blankCount = wantsBlankLine ? 1 : 0
    let start = count + blankCount + (text.isEmpty ? 0 : indentation)
    let end = start + text.count + 1
    if end > storage.count { grow(to: 2 * end) }
    storage.withUnsafeMutableBytes { [count] room in
      guard let base = room.baseAddress else { return }
      if blankCount > 0 { room[count] = 0x0A }
      if let source = text.baseAddress { (base + start).copyMemory(from: source, byteCount: text.count) }
      room[end - 1] = 0x0A
    }
    count = end
    lineCount += blankCount + 1
    (wantsBlankLine, isAtBlockStart) = (false, false)
  }

  private mutating func grow(to size: Int) {
    var grown = [UInt8](repeating: 0x20, count: size)
    grown.withUnsafeMutableBytes { room in storage.withUnsafeBytes { room.copyMemory(from: $0) } }
    storage = grown
  }

  /// Asks for one blank line, which is left out at the start or the end of a block.
  package mutating func blankLine() {
    wantsBlankLine = !isAtBlockStart
  }

  package mutating func indented(_ body: (inout Printer) -> Void) {
    depth += 1
    isAtBlockStart = true
    body(&self)
    depth -= 1
    (wantsBlankLine, isAtBlockStart) = (false, false)
  }

  /// Writes `opening`, the indented body, and `closing`.
  package mutating func block(_ opening: Line, closing: String = "}", _ body: (inout Printer) -> Void) {
    line(opening)
    indented(body)
    line(closing)
  }

  // Generic, since beside a closure the compiler takes a literal for a `String`, disfavoured or not.
  @_disfavoredOverload
  package mutating func block(_ opening: some StringProtocol, closing: String = "}", _ body: (inout Printer) -> Void) {
    line(opening.description)
    indented(body)
    line(closing)
  }

  /// Writes a list of short items, as many to a line as fit.
  package mutating func filledList(_ opening: String, _ items: [String], _ closing: String) {
    let joined = items.joined(separator: ", ")
    guard indentation + opening.utf8.count + joined.utf8.count + closing.utf8.count > Self.lineWidth else {
      return line(opening + joined + closing)
    }
    block(opening, closing: closing) { out in for text in out.filledLines(items) { out.line(text) } }
  }

  /// Joins items, each with a comma after it, into lines of as many as fit.
  package func filledLines(_ items: [String]) -> [String] {
    var lines: [String] = []
    for item in items {
      if let last = lines.last, indentation + last.utf8.count + item.utf8.count + 2 <= Self.lineWidth {
        lines[lines.count - 1] += " \(item),"
      } else {
        lines.append(item + ",")
      }
    }
    return lines
  }
}
