import UIGenCodeGen

/// Writes text as Markdown that no renderer can take for HTML, or for any markup but ours.
struct MarkdownText: TextFormat {
  let page: Page
  /// Whether the text must stay on one line and inside its cell, as in a table or a heading.
  var isCell = false

  func escaped(_ text: String) -> String {
    let bytes = Array(text.withoutControls.utf8)
    var result: [UInt8] = []
    var isAtLineStart = true
    var isInLeadingNumber = false
    for (index, byte) in bytes.enumerated() {
      let next = index + 1 < bytes.count ? bytes[index + 1] : nil
      let needsBackslash =
        switch byte {
        case "\\", "`", "*", "[", "]", "|", "~", "#", "{": true
        case "_": index == 0 || !bytes[index - 1].isWordPart || next?.isWordPart != true
        case "!": next == nil
        case "-", "+", "=": isAtLineStart
        case ".", ")": isInLeadingNumber && next?.isSpace ?? true
        default: false
        }
      switch byte {
      case "<": result += "&lt;".utf8
      case ">": result += "&gt;".utf8
      case "&" where next?.isSpace != true: result += "&amp;".utf8
      case "\n": result += (isCell ? " " : "\\\n").utf8
      default: result += needsBackslash ? [0x5C, byte] : [byte]
      }
      isInLeadingNumber = byte.isDigit && (isAtLineStart || isInLeadingNumber)
      isAtLineStart = "\n" ~= byte || isAtLineStart && index > 0 && byte.isSpace
    }
    return String(decoding: result, as: UTF8.self)
  }

  func code(_ text: String) -> String {
    // Renderers differ on where a cell ends when its code holds a bar.
    if isCell, text.utf8.contains(where: { "|" ~= $0 }) { return escaped(text) }
    let fence = Self.fence(around: text, atLeast: 1)
    let padding = [text.utf8.first, text.utf8.last].contains { $0?.isOne(of: "` ") == true } ? " " : ""
    return fence + padding + text.withoutControls + padding + fence
  }

  func styled(_ content: String, as style: Span.Style) -> String {
    let marks = style == .strong ? "**" : style == .emphasis ? "*" : "~~"
    let whole = Line(content.utf8)
    let core = whole.trimmed
    guard !core.isEmpty, !("\n" ~= whole.last) else { return content }
    return whole[..<core.startIndex].string + marks + core.string + marks + whole[core.endIndex...].string
  }

  /// Anchors are left out, since each renderer makes its own.
  func linked(_ content: String, to link: Link) -> String {
    switch link {
    case .web(let address): "[\(content)](\(address.text))"
    case .page(let path, _): "[\(content)](\(page.relativePath(to: path)).md)"
    }
  }

  /// More backticks than any run of them in the text.
  static func fence(around text: String, atLeast length: Int) -> String {
    let longest = text.utf8.split { !("`" ~= $0) }.map(\.count).max() ?? 0
    return String(repeating: "`", count: max(length, longest + 1))
  }
}
