import UIGenDiagnostics

extension YAMLEvents.Refusal {
  /// libyaml names the token that it wanted. The hint names the slip that people make to get there.
  func report(in source: SourceFile, to faults: Faults) {
    var location = location
    var context = context.flatMap { $0.location == location ? nil : $0 }
    var locator = Locator([source])
    func excerpt(at location: SourceLocation) -> Excerpt? {
      locator.location(of: SourceLocation(file: 0, line: location.line, column: location.column, length: 1)).excerpt
    }
    // An unclosed quote or bracket is noticed at the file's end, and a key without a colon on the next line.
    let isAtEnd = excerpt(at: location).map { ($0.before + $0.marked + $0.after).isEmpty } ?? true
    if isAtEnd || problem == "could not find expected ':'", let start = context.take() { location = start.location }
    if context?.text == "while parsing a block mapping" { context = nil }
    location.length = 1
    let above = SourceLocation(file: 0, line: location.line - 1)
    faults.add(
      .invalidYAML, "this is not valid YAML: \(problem)", at: location, other: context,
      hint: excerpt(at: location).flatMap { hint(for: $0, below: excerpt(at: above)) })
  }

  private func hint(for excerpt: Excerpt, below above: Excerpt?) -> String? {
    let line = excerpt.before + excerpt.marked + excerpt.after
    let indentation = line.prefix(while: \.isWhitespace)
    if isEncoding {
      return problem == "control characters are not allowed"
        ? "remove it, or write it as an escape inside double quotes" : "save the file as UTF-8"
    }
    if line.starts(with: "<<<<<<<") || line.starts(with: "=======") { return "resolve the merge conflict" }
    if line.starts(with: "```") { return "remove the lines of Markdown's code fence" }
    // Such a key reads as text, so libyaml only stumbles on the next line.
    let nearby = (above.map { $0.before + $0.marked + $0.after } ?? "") + line
    if zip(nearby, nearby.dropFirst()).contains(where: { $0 == ":" && $1 == "\u{A0}" }) {
      return "a colon on this line or the one above is followed by a no-break space; use a plain one"
    }
    if indentation.contains("\t") { return "indent with spaces: YAML forbids tabs there" }
    if indentation.contains("\u{A0}") { return "the line is indented with no-break spaces; use plain ones" }
    if excerpt.marked == "?" || excerpt.after.starts(with: "?") {
      guard excerpt.before.last == "]", let start = excerpt.before.firstIndex(of: "[") else {
        return "inside { } or [ ], put a type with '?' in quotes, as in \"int?\""
      }
      let element = excerpt.before[start...].dropFirst().dropLast()
      return "YAML reads [ ] as its own list and allows nothing after it; write list<\(element)>?"
    }
    switch problem {
    case "mapping values are not allowed in this context":
      return "put text that holds ': ' in quotes; if this is a key, check its indentation"
    case "could not find expected ':'": return "a key needs a colon, and a space after it"
    case "found unexpected end of stream": return "this quote is never closed"
    case "found character that cannot start any token": return "put the text in quotes"
    case "found unknown escape character": return "write a backslash as \\\\, or use single quotes"
    case "found invalid Unicode character escape code":
      return "YAML has no surrogate pairs: write the character itself, or its whole number as in \\U0001F600"
    case "did not find expected key": return "indent each key of a mapping by the same number of spaces"
    case "did not find expected ',' or '}'", "did not find expected ',' or ']'":
      return "close the bracket, and put text with any of , ? : [ ] { } in quotes"
    default: return nil
    }
  }
}
