/// Writes indented lines into a byte buffer.
package struct Printer {
  package private(set) var bytes: [UInt8] = []
  package private(set) var lineCount = 0
  private let indentWidth: Int
  private var depth = 0
  private var wantsBlankLine = false
  private var isAtBlockStart = true

  package init(indentWidth: Int) {
    self.indentWidth = indentWidth
  }

  /// How many columns the next line is indented by.
  package var indentation: Int { depth * indentWidth }

  /// Writes one line. The text must hold no line break.
  package mutating func line(_ text: String) {
    if wantsBlankLine {
      bytes.append(0x0A)
      lineCount += 1
    }
    (wantsBlankLine, isAtBlockStart) = (false, false)
    var text = text
    if !text.isEmpty { bytes.append(contentsOf: repeatElement(0x20, count: indentation)) }
    text.withUTF8 { bytes.append(contentsOf: $0) }
    bytes.append(0x0A)
    lineCount += 1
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
  package mutating func block(_ opening: String, closing: String = "}", _ body: (inout Printer) -> Void) {
    line(opening)
    indented(body)
    line(closing)
  }
}
