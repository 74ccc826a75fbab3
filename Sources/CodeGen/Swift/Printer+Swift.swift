import UIGenCodeGen
import UIGenSchemaModel

extension Printer {
  /// Writes paragraphs of Markdown as a documentation comment.
  mutating func documentation(_ paragraphs: [String]) {
    for (index, paragraph) in paragraphs.enumerated() {
      if index > 0 { line("///") }
      comment(SourceText.commentLines(paragraph), marker: "///")
    }
  }

  /// Writes a field's documentation, with its bounds and its default.
  mutating func documentation(of field: SwiftField) {
    if field.isDocumented { documentation(of: field.field.heading, notes: field.notes) }
  }

  /// Writes a heading's `doc`, then `notes`, its `platforms` and `since`, and the documentation of `parameters`.
  mutating func documentation(of heading: Heading, notes: [String] = [], parameters: [SwiftField] = []) {
    guard heading.hasNotes || !notes.isEmpty || !parameters.isEmpty else { return }
    var paragraphs = heading.doc.map { [$0] + notes } ?? notes
    if let platforms = heading.platforms {
      paragraphs.append("- Note: Only on \(platforms.map(\.title).joined(separator: " and ")).")
    }
    if let since = heading.since { paragraphs.append("- Since: App version \(since.phrase).") }
    documentation(paragraphs + SwiftField.documentation(of: parameters))
  }

  /// Writes the attribute for a deprecated heading.
  mutating func deprecation(of heading: Heading) {
    guard let advice = heading.deprecation else { return }
    let message = SourceText.commentLines(advice).joined(separator: " ")
    line(
      message.isEmpty ? "@available(*, deprecated)" : "@available(*, deprecated, message: \(SwiftText.quoted(message)))"
    )
  }

  /// Writes a list on one line if it fits, and otherwise an item to a line.
  mutating func list(_ opening: String, _ items: [String], _ closing: String) {
    var width = indentation + opening.utf8.count + closing.utf8.count
    for item in items { width += item.utf8.count + 2 }
    guard width > Self.lineWidth + 2, !items.isEmpty else {
      return line("\(opening)\(list: items)\(closing)")
    }
    // Where the last item may have a comma, a new one changes a single line.
    let bare = opening.utf8.last == UInt8(ascii: "[") ? nil : items.indices.last
    block(opening, closing: closing) { out in
      for index in items.indices { out.line("\(items[index])\(index == bare ? "" : ",")") }
    }
  }

  /// Writes a blank line, then a function or an initialiser. `opening` ends in `(`, and `closing` starts with `)`.
  mutating func function(
    _ opening: String, _ parameters: [String], _ closing: String = ")", _ body: (inout Printer) -> Void
  ) {
    list(opening, parameters, closing + " {")
    indented(body)
    line("}")
  }

  /// Writes a `switch`, whose cases stand level with it.
  mutating func `switch`(_ subject: String, _ cases: (inout Printer) -> Void) {
    line("switch \(subject) {")
    cases(&self)
    line("}")
  }

  /// Writes a `switch` that lists all of an enum's cases.
  ///
  /// The compiler's proof that none is missing takes quadratic time, and gives up near 700 cases. So a long one gets a
  /// `default`, and an optional subject, without which that would draw a warning.
  mutating func `switch`(_ subject: String, caseCount: Int, _ cases: (inout Printer) -> Void) {
    guard caseCount > 256 else { return self.switch(subject, cases) }
    self.switch("Swift.CollectionOfOne(\(subject)).first") { out in
      cases(&out)
      out.line(#"default: Swift.preconditionFailure("Every case is listed above.")"#)
    }
  }

  /// Writes a case of a `switch` with one statement, on one line if it fits.
  mutating func `case`(_ label: String, _ statement: String) {
    guard indentation + label.utf8.count + statement.utf8.count >= Self.lineWidth else {
      return line("\(label) \(statement)")
    }
    line(label)
    indented { $0.line(statement) }
  }
}

/// Users' text as Swift source.
enum SwiftText {
  /// A string literal of exactly these scalars.
  static func quoted(_ text: String) -> String {
    if SourceText.isPlain(text, alsoAllowing: nil) { return enclosedInQuotes(text) }
    var result = "\""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\"": result += "\\\""
      case "\\": result += "\\\\"
      case "\n": result += "\\n"
      case "\r": result += "\\r"
      case "\t": result += "\\t"
      case _ where SourceText.isInvisible(scalar): result += "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result + "\""
  }

  private static func enclosedInQuotes(_ text: String) -> String {
    text.withBytes { bytes in
      String(unsafeUninitializedCapacity: bytes.count + 2) { copy in
        _ = copy[1...].initialize(fromContentsOf: bytes)
        (copy[0], copy[bytes.count + 1]) = (0x22, 0x22)
        return bytes.count + 2
      }
    }
  }

  /// A string literal for JSON, raw where that spares the backslashes.
  static func quoted(json: String) -> String {
    let canBeRaw = SourceText.isPlain(json, alsoAllowing: UInt8(ascii: "\"")) && !json.utf8.contains(UInt8(ascii: "#"))
    return canBeRaw && json.utf8.contains(UInt8(ascii: "\"")) && !json.hasPrefix("\"") ? "#\"\(json)\"#" : quoted(json)
  }

  /// A string literal for a pattern, raw where that spares doubling its backslashes.
  static func quoted(pattern: String) -> String {
    let isPrintable = pattern.utf8.allSatisfy { (0x20...0x7E).contains($0) && $0 != UInt8(ascii: "\"") }
    let hasRawEscape = zip(pattern.utf8, pattern.utf8.dropFirst()).contains { $0 == (0x5C, UInt8(ascii: "#")) }
    return isPrintable && !hasRawEscape && pattern.utf8.contains(0x5C) ? "#\"\(pattern)\"#" : quoted(pattern)
  }

  /// A name from the wire, as code in Markdown.
  static func code(_ text: String) -> String { SourceText.code(text) }
}
