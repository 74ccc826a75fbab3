/// The report for people. Its first lines have the form that IDEs recognise.
package struct TextReport {
  private let colored: Bool

  package init(colored: Bool) {
    self.colored = colored
  }

  package func render(_ report: Report) -> String {
    var text = report.diagnostics.map { render($0) + "\n" }.joined()
    if let coverage = report.coverage { text += render(coverage) + "\n" }
    if let omission = report.omission { text += omission + "\n" }
    // A list of counts helps only where the diagnostics above don't show them at a glance.
    if report.errors + report.warnings > max(5, report.diagnostics.count) {
      let counts = report.counts.sorted { ($1.value, $0.key.rawValue) < ($0.value, $1.key.rawValue) }
      let width = counts.first.map { grouped($0.value).count } ?? 0
      for (code, count) in counts {
        text += String(repeating: " ", count: 2 + width - grouped(count).count) + "\(grouped(count)) \(code.rawValue)\n"
      }
    }
    return text + paint(report.summary, "1") + "\n"
  }

  private func render(_ coverage: Coverage) -> String {
    var text = paint(coverage.summary, "1") + (coverage.unused.isEmpty ? "\n" : " Never used:\n")
    text += render(coverage.unused)
    return coverage.unusedDetails.isEmpty
      ? text : text + "Never used, and not counted:\n" + render(coverage.unusedDetails)
  }

  private func render(_ items: [Coverage.Item]) -> String {
    var text = ""
    for kind in Coverage.Kind.allCases {
      for item in items where item.kind == kind {
        let padding = String(repeating: " ", count: 10 - kind.rawValue.count)
        text += "  \(kind.rawValue)\(padding) \(printable(item.name))  "
        text += paint("\(printable(item.location.file)):\(item.location.line)", "2") + "\n"
      }
    }
    return text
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
    if let witness = diagnostic.witness { text += paint("witness:", "36") + " \(printable(witness.excerpt))\n" }
    if let hint = diagnostic.hint { text += paint("hint:", "32") + " \(printable(hint))\n" }
    if let acceptance = diagnostic.acceptance { text += paint("if it is meant:", "32") + " \(printable(acceptance))\n" }
    if diagnostic.repeats.count > 0 { text += paint("also:", "36") + " \(diagnostic.repeats.summary(in: main.file))\n" }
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
