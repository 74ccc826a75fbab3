extension Printer {
  /// Writes lines of Markdown as line comments, such as those that start with `///`.
  package mutating func comment(_ lines: [String], marker: String) {
    for text in MarkdownWrapper.wrap(lines, to: Self.lineWidth - indentation - marker.utf8.count - 1) {
      unbrokenLine(text.isEmpty ? "\(marker)" : "\(marker) \(text)")
    }
  }

  /// Writes lines of Markdown between `/**` and `*/`. None may hold the latter.
  package mutating func blockComment(_ lines: [String]) {
    guard let first = lines.first else { return }
    if lines.count == 1, indentation + first.utf8.count + 7 <= Self.lineWidth { return line("/** \(first) */") }
    line("/**")
    comment(lines, marker: " *")
    line(" */")
  }
}
