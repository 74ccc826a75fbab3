import UIGenCodeGen

/// A piece of JavaScript or TypeScript that stays on one line if it fits, and otherwise takes a line for each item.
struct Phrase {
  var head: String
  var items: [Phrase] = []
  var tail = ""
  var style = Style.values
  /// The text of its doc comment.
  var comment: [String] = []
  var staysBroken = false

  enum Style {
    /// Between braces, with commas.
    case values
    /// Between brackets or parentheses, with commas.
    case list
    /// Between braces, with semicolons.
    case members
    /// After `=`, with bars.
    case union
  }

  init(_ text: String) {
    head = text
  }

  init(_ head: String, _ items: [Phrase], _ tail: String, _ style: Style = .values, broken: Bool = false) {
    (self.head, self.items, self.tail, self.style, staysBroken) = (head, items, tail, style, broken)
  }

  func wrapped(_ before: String, _ after: String = "") -> Phrase {
    var copy = self
    copy.head = before + head
    copy.tail += after
    return copy
  }

  func commented(_ lines: [String]) -> Phrase {
    var copy = self
    copy.comment = lines
    return copy
  }

  /// On one line, and without its items' comments.
  var flat: String {
    guard !items.isEmpty else { return head + tail }
    let (separator, padding) =
      switch style {
      case .values: (", ", " ")
      case .list: (", ", "")
      case .members: ("; ", " ")
      case .union: (" | ", "")
      }
    let opening = style == .union ? head + " " : head + padding
    return opening + items.map(\.flat).joined(separator: separator) + padding + tail
  }

  private var mustBreak: Bool { staysBroken || items.contains { !$0.comment.isEmpty || $0.mustBreak } }

  func print(to printer: inout Printer) {
    printer.blockComment(comment)
    if items.isEmpty || !mustBreak, case let text = flat, items.isEmpty || printer.indentation + text.utf8.count <= 120
    {
      return printer.line(text)
    }
    printer.line(head)
    printer.indented { printer in
      for (index, item) in items.enumerated() {
        switch style {
        case .values, .list: item.wrapped("", ",").print(to: &printer)
        case .members: item.wrapped("", ";").print(to: &printer)
        case .union: item.wrapped("| ", index == items.count - 1 ? tail : "").print(to: &printer)
        }
      }
    }
    if style != .union { printer.line(tail) }
  }
}

extension Printer {
  /// Writes phrases together, with a blank line before them.
  mutating func paragraph(_ phrases: [Phrase]) {
    blankLine()
    for phrase in phrases { phrase.print(to: &self) }
  }
}
