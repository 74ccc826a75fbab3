/// The report for people. Its first lines have the form that IDEs recognise.
package struct TextReport {
  private let colored: Bool

  package init(colored: Bool) {
    self.colored = colored
  }

  package func render(_ report: Report) -> String {
    let counts = [(report.errors, "error"), (report.warnings, "warning")].filter { $0.0 > 0 }.map(counted)
    let outcome = counts.isEmpty ? "No faults" : listed(counts, joinedBy: "and")
    return report.diagnostics.map { render($0) + "\n" }.joined() + paint("\(outcome) in \(report.subject).", "1") + "\n"
  }

  package func render(_ diagnostic: Diagnostic) -> String {
    let color = diagnostic.severity == .error ? "1;31" : "1;33"
    let main = diagnostic.location
    var text = paint(heading(main), "1") + " " + paint("\(diagnostic.severity):", color) + " "
    text += paint(printable(diagnostic.message), "1") + " [\(diagnostic.code.rawValue)]\n"

    let width = ([main] + diagnostic.related).map { String($0.line).count }.max() ?? 1
    let nearby = diagnostic.related.filter { $0.file == main.file && $0.excerpt != nil }
    for location in (nearby + [main]).sorted(by: { ($0.line, $0.column) < ($1.line, $1.column) }) {
      text += location == main ? excerpt(main, width, "^", color) : excerpt(location, width, "-", "36")
    }
    for var location in diagnostic.related where !nearby.contains(location) {
      text += "\(heading(location)) \(paint("note:", "36")) \(printable(location.label.take() ?? "see here"))\n"
      text += excerpt(location, width, "-", "36")
    }
    if let hint = diagnostic.hint { text += paint("hint:", "32") + " \(printable(hint))\n" }
    return text
  }

  private func heading(_ location: Location) -> String {
    "\(printable(location.file)):\(location.line):\(location.column):"
  }

  private func excerpt(_ location: Location, _ width: Int, _ stroke: Character, _ color: String) -> String {
    guard let excerpt = location.excerpt else { return "" }
    let (before, marked) = (printable(excerpt.before), printable(excerpt.marked))
    let number = String(location.line)
    let gutter = String(repeating: " ", count: width + 2)
    let underline = String(repeating: stroke, count: max(1, columns(marked)))
    return "\(gutter.dropLast(number.count))\(number) | \(before)\(marked)\(printable(excerpt.after))\n"
      + "\(gutter) | \(String(repeating: " ", count: columns(before)))"
      + paint(underline + (location.label.map { " " + printable($0) } ?? ""), color) + "\n"
  }

  /// Emoji and East Asian characters take two cells.
  private func columns(_ text: String) -> Int {
    text.reduce(0) { total, character in
      guard let scalar = character.unicodeScalars.first, !scalar.isASCII else { return total + 1 }
      switch scalar.value {
      case 0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFF01...0xFF60, 0x20000...0x3FFFD:
        return total + 2
      default: return total + (scalar.properties.isEmojiPresentation ? 2 : 1)
      }
    }
  }

  private func paint(_ text: String, _ style: String) -> String {
    colored ? "\u{1B}[\(style)m\(text)\u{1B}[0m" : text
  }
}
