import UIGenCodeGen
import UIGenSchemaModel

extension Printer {
  /// Writes paragraphs of Markdown as KDoc. Each tag is a whole line, with its `@`.
  mutating func kdoc(_ paragraphs: [String], tags: [String] = []) {
    guard !paragraphs.isEmpty || !tags.isEmpty else { return }
    let blocks = paragraphs.map(KotlinText.docLines) + (tags.isEmpty ? [] : [tags])
    blockComment(Array(blocks.joined(separator: [""])))
  }

  /// Writes a heading's `doc`, then `notes` as one paragraph with its `platforms`, the `parameters`, and its `since`.
  mutating func kdoc(of heading: Heading, notes: [String] = [], parameters: [KotlinField] = []) {
    var notes = notes
    if let platforms = heading.platforms {
      notes.append("Only on \(platforms.map(\.title).joined(separator: " and ")).")
    }
    var paragraphs = heading.doc.map { [$0] } ?? []
    if !notes.isEmpty { paragraphs.append(notes.joined(separator: " ")) }
    let since = heading.since.map { ["@since App version \($0.phrase)."] } ?? []
    kdoc(paragraphs, tags: parameters.flatMap(\.parameterTag) + since)
  }

  /// Writes the annotation for a deprecated heading.
  mutating func deprecation(of heading: Heading, in scope: KotlinScope) {
    guard let advice = heading.deprecation else { return }
    // An annotation's text must fit one constant of a class file.
    let scalars = SourceText.commentLines(advice).joined(separator: " ").unicodeScalars.prefix(10_000)
    let message = scalars.isEmpty ? "Deprecated in the schema." : String(scalars)
    line("@\(scope.kotlin("Deprecated"))(\(KotlinText.quoted(message)))")
  }

  /// Writes what goes before a declaration: its KDoc and its deprecation.
  mutating func introduce(
    _ heading: Heading, notes: [String] = [], parameters: [KotlinField] = [], in scope: KotlinScope
  ) {
    kdoc(of: heading, notes: notes, parameters: parameters)
    deprecation(of: heading, in: scope)
  }

  /// Writes arguments or parameters on one line if they fit, and otherwise one to a line, each with its comma.
  mutating func arguments(_ opening: String, _ items: [String], _ closing: String = ")") {
    let width = items.reduce(indentation + opening.utf8.count + closing.utf8.count - 2) { $0 + $1.utf8.count + 2 }
    guard width > Self.lineWidth, !items.isEmpty else {
      return line(opening + items.joined(separator: ", ") + closing)
    }
    block(opening, closing: closing) { out in
      for item in items { out.line("\(item),") }
    }
  }

  /// Writes a function or a class with a body. `opening` ends in `(`, and `closing` starts with `)`.
  mutating func definition(
    _ opening: String, _ parameters: [String], _ closing: String = ")", _ body: (inout Printer) -> Void
  ) {
    arguments(opening, parameters, closing + " {")
    indented(body)
    line("}")
  }

  /// Writes `head` and `value` on one line if they fit. `head` ends in `=` or `->`.
  mutating func assignment(_ head: String, _ value: String) {
    guard indentation + head.utf8.count + value.utf8.count >= Self.lineWidth else {
      return line("\(head) \(value)")
    }
    line(head)
    indented { $0.line(value) }
  }
}

extension Heading {
  /// Kotlin is the Android side: it handles, sends and draws only what Android has.
  var isOnAndroid: Bool { isAvailable(on: .android) }
}
