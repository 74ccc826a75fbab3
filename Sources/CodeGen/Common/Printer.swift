/// Writes indented lines into a byte buffer.
package struct Printer {
  /// The column that lines should end by.
  package static let lineWidth = 120

  package private(set) var bytes: [UInt8] = []
  package private(set) var lineCount = 0
  private let indentWidth: Int
  private var depth = 0
  private var wantsBlankLine = false
  private var isAtBlockStart = true

  package init(indentWidth: Int) {
    self.indentWidth = indentWidth
    bytes.reserveCapacity(960)
  }

  /// How many columns the next line is indented by.
  package var indentation: Int { depth * indentWidth }

  /// Writes one line. The text must hold no line break.
  package mutating func line(_ text: Line) {
    beginLine(isEmpty: text.isEmpty)
    text.append(to: &bytes)
    bytes.append(0x0A)
  }

  @_disfavoredOverload package mutating func line(_ text: String) {
    beginLine(isEmpty: text.isEmpty)
    var text = text
    text.withUTF8 { bytes.append(contentsOf: $0) }
    bytes.append(0x0A)
  }

  private mutating func beginLine(isEmpty: Bool) {
    if wantsBlankLine { bytes.append(0x0A) }
    lineCount += wantsBlankLine ? 2 : 1
    (wantsBlankLine, isAtBlockStart) = (false, false)
    var spaceCount = isEmpty ? 0 : indentation
    while spaceCount > 0 {
      bytes.append(0x20)
      spaceCount -= 1
    }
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

  @_disfavoredOverload
  package mutating func block(_ opening: String, closing: String = "}", _ body: (inout Printer) -> Void) {
    line(opening)
    indented(body)
    line(closing)
  }

  /// Writes a list of short items, as many to a line as fit.
  package mutating func filledList(_ opening: String, _ items: [String], _ closing: String) {
    let joined = items.joined(separator: ", ")
    guard indentation + opening.utf8.count + joined.utf8.count + closing.utf8.count > Self.lineWidth else {
      return line(opening + joined + closing)
    }
    block(opening, closing: closing) { out in
      var text = ""
      for item in items {
        if !text.isEmpty, out.indentation + text.utf8.count + item.utf8.count + 2 > Self.lineWidth {
          out.line(text)
          text = ""
        }
        text += (text.isEmpty ? "" : " ") + item + ","
      }
      out.line(text)
    }
  }
}
