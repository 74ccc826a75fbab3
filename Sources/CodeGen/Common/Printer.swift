/// Writes indented lines into a byte buffer.
package struct Printer {
  /// The column that lines should end by.
  package static let lineWidth = 120

  package private(set) var bytes: [UInt8] = []
  package private(set) var lineCount = 0
  private let indentWidth: Int
  /// Without one, no line is broken.
  private var syntax: Syntax?
  private var depth = 0
  private var wantsBlankLine = false
  private var isAtBlockStart = true

  package init(indentWidth: Int) {
    self.indentWidth = indentWidth
    bytes.reserveCapacity(960)
  }

  package init(_ syntax: Syntax) {
    self.init(indentWidth: syntax.indentWidth)
    self.syntax = syntax
  }

  /// How many columns the next line is indented by.
  package var indentation: Int { depth * indentWidth }

  /// Writes one line, or several if it is too long. The text must hold no line break.
  package mutating func line(_ text: Line) {
    beginLine(isEmpty: text.isEmpty)
    let start = bytes.count
    text.append(to: &bytes)
    endLine(from: start)
  }

  @_disfavoredOverload package mutating func line(_ text: String) {
    beginLine(isEmpty: text.isEmpty)
    let start = bytes.count
    var text = text
    text.withUTF8 { bytes.append(contentsOf: $0) }
    endLine(from: start)
  }

  /// Writes one line, however long.
  package mutating func unbrokenLine(_ text: Line) {
    beginLine(isEmpty: text.isEmpty)
    text.append(to: &bytes)
    bytes.append(0x0A)
  }

  private mutating func endLine(from start: Int) {
    guard indentation + bytes.count - start > Self.lineWidth, let syntax else { return bytes.append(0x0A) }
    let text = Array(bytes[start...])
    bytes.removeLast(indentation + text.count)
    lineCount -= 1
    rewrite(text, in: syntax)
  }

  private mutating func rewrite(_ text: [UInt8], in syntax: Syntax) {
    if text.starts(with: "//".utf8) {
      let marker = text.prefix { "/" ~= $0 }
      return comment([text[marker.endIndex...].trimmed.string], marker: marker.string)
    }
    guard let code = CodeLine(text) else { return unbrokenLine("\(text[...].string)") }
    for (indentation, text) in LineBreaker.lines(of: code, at: indentation, in: syntax) {
      bytes += repeatElement(0x20, count: indentation)
      bytes += text.utf8
      bytes.append(0x0A)
      lineCount += 1
    }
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
