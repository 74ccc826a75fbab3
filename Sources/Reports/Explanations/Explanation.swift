import UIGenDiagnostics

/// What a code means. `uigen explain`, the page of codes and SARIF's rules are all written from these.
package struct Explanation: Sendable {
  package struct File: Sendable {
    package var name: String
    package var text: String
  }

  /// One sentence.
  package var summary: String
  /// What to do about it.
  package var advice: String
  /// Gives this code, and no other, for the faulty file; and nothing for the mended one.
  package var command: String
  /// The other files that the command reads.
  package var context: [File]
  package var faulty: File
  /// Empty if the mend is to remove the file.
  package var mended: String

  package var text: String {
    func block(_ title: String, _ text: String) -> String {
      title + "\n" + text.split(separator: "\n").map { "    \($0)\n" }.joined() + "\n"
    }
    return wrapped(summary + " " + advice, to: 100) + "\n\n"
      + context.map { block("With \($0.name):", $0.text) }.joined()
      + block("Faulty \(faulty.name):", faulty.text) + (mended.isEmpty ? "" : block("Mended:", mended))
      + "To try it: \(command)\n"
  }

  package var markdown: String {
    func block(_ title: String, _ file: String, _ text: String) -> String {
      let language = file.hasSuffix(".yaml") ? "yaml" : file.hasSuffix(".jsonl") ? "json" : "text"
      return "\(title)\n\n```\(language)\n\(text)\n```\n"
    }
    let blocks =
      context.map { block("With `\($0.name)`:", $0.name, $0.text) } + [
        block("Faulty `\(faulty.name)`, for `\(command)`:", faulty.name, faulty.text)
      ] + (mended.isEmpty ? [] : [block("Mended:", faulty.name, mended)])
    return ([wrapped(summary + " " + advice, to: 120) + "\n"] + blocks).joined(separator: "\n")
  }

  private func wrapped(_ text: String, to width: Int) -> String {
    var lines: [String] = []
    for word in text.split(separator: " ") {
      if let last = lines.last, last.count + 1 + word.count <= width {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append(String(word))
      }
    }
    return lines.joined(separator: "\n")
  }
}

extension Explanation {
  static func schema(_ declarations: String) -> String { "uigen: 1\nmodule: App\n" + declarations }

  /// For a fault in a schema. The two texts are whole files.
  static func inSchema(_ summary: String, _ advice: String, faulty: String, mended: String) -> Explanation {
    Explanation(
      summary: summary, advice: advice, command: "uigen check app.uigen.yaml", context: [],
      faulty: File(name: "app.uigen.yaml", text: faulty), mended: mended)
  }

  /// For a fault in a log.
  static func inLog(
    _ summary: String, _ advice: String, declaring declarations: String, flags: String? = nil,
    log: String = "run.jsonl",
    faulty: String..., mended: String...
  ) -> Explanation {
    Explanation(
      summary: summary, advice: advice,
      command: "uigen validate \(log) --schema app.uigen.yaml" + (flags.map { " " + $0 } ?? ""),
      context: [File(name: "app.uigen.yaml", text: schema(declarations))],
      faulty: File(name: log, text: faulty.joined(separator: "\n")), mended: mended.joined(separator: "\n"))
  }
}

extension Code {
  package var explanation: Explanation {
    guard let explanation = Self.explanations[self] else { preconditionFailure("\(rawValue) has no explanation") }
    return explanation
  }

  /// The codes of each command, in the order of their page.
  package static let sections: [(title: String, entries: KeyValuePairs<Code, Explanation>)] = [
    ("Schemas", Explanation.ofSchemas), ("Records", Explanation.ofRecords),
    ("Conversations", Explanation.ofConversations), ("Changes", Explanation.ofChanges),
    ("Imports", Explanation.ofImports),
  ]

  private static let explanations = Dictionary(uniqueKeysWithValues: sections.flatMap { $0.entries.map { ($0, $1) } })

  /// The page of all codes.
  package static var reference: String {
    var page = """
      # Diagnostics

      <!-- Written by `uigen explain --markdown`. Edit Sources/Reports/Explanations, not this page. -->

      Every diagnostic ends in a code that never changes. `uigen explain CODE` prints the same text as this page. For
      `validate` and `diff`, `--strict` makes every warning an error, and `--warn CODE` and `--ignore CODE` lower one code.

      | code | severity | meaning |
      |---|---|---|

      """
    for (code, explanation) in sections.flatMap(\.entries) {
      page += "| [`\(code.rawValue)`](#\(code.rawValue)) | \(code.severity) | \(explanation.summary) |\n"
    }
    for section in sections {
      page += "\n## \(section.title)\n" + section.entries.map { "\n### \($0.rawValue)\n\n\($1.markdown)" }.joined()
    }
    return page
  }
}
