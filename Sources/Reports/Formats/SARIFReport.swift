import UIGenDiagnostics

/// SARIF 2.1.0, for code scanning.
enum SARIFReport {
  static func render(_ report: Report) -> String {
    let coverage = report.coverage.map { ", " + JSONReport.render($0) } ?? ""
    return """
      {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [{
       "tool": {"driver": {"name": "uigen", "rules": [\(lines(Code.allCases.map(rule)))]}},
       "columnKind": "unicodeCodePoints",
       "properties": {"summary": \(JSONReport.summary(of: report))\(coverage)},
       "results": [\(lines(report.diagnostics.map(result)))]}]}

      """
  }

  private static func lines(_ items: [String]) -> String { items.map { "\n  " + $0 }.joined(separator: ",") }

  private static func rule(for code: Code) -> String {
    let explanation = code.explanation
    return """
      {"id": "\(code.rawValue)", "shortDescription": {"text": \(jsonString(explanation.summary))}, \
      "fullDescription": {"text": \(jsonString(explanation.summary + " " + explanation.advice))}, \
      "help": {"text": \(jsonString(explanation.advice)), "markdown": \(jsonString(explanation.markdown))}, \
      "defaultConfiguration": {"level": "\(code.severity)"}}
      """
  }

  private static func result(for diagnostic: Diagnostic) -> String {
    let notes = [diagnostic.witness.map { "\nwitness: " + $0.excerpt }, diagnostic.hint.map { "\nhint: " + $0 }]
    // Code scanning shows a related location only where the message links to it.
    let links = diagnostic.related.enumerated().filter { $1.file != diagnostic.location.file }.map {
      "\n[\(escaped("\($1.file):\($1.line)"))](\($0))"
    }
    var members = """
      "ruleId": "\(diagnostic.code.rawValue)", "ruleIndex": \(Code.allCases.firstIndex(of: diagnostic.code) ?? -1), \
      "level": "\(diagnostic.severity)", \(message(diagnostic.message + notes.compactMap { $0 }.joined(), links: links)), \
      "locations": [{\(location(diagnostic.location))}]
      """
    if !diagnostic.related.isEmpty {
      let related = diagnostic.related.enumerated().map {
        "{\"id\": \($0), \(location($1)), \(message($1.label ?? "see here"))}"
      }
      members += ", \"relatedLocations\": [\(related.joined(separator: ", "))]"
    }
    if let pointer = diagnostic.pointer {
      let witness = diagnostic.witness.map { ", \"witness\": \($0.json)" } ?? ""
      members += ", \"properties\": {\"pointer\": \(jsonString(pointer))\(witness)}"
    }
    return "{\(members)}"
  }

  /// SARIF reads `[text](target)` as a link, so brackets are escaped where they could make one.
  private static func message(_ text: String, links: [String] = []) -> String {
    let scalars = text.unicodeScalars
    let mayLink = zip(scalars, scalars.dropFirst()).contains { $0 == "]" && $1 == "(" }
    return "\"message\": {\"text\": \(jsonString((mayLink ? escaped(text) : text) + links.joined()))}"
  }

  private static func escaped(_ text: String) -> String {
    text.unicodeScalars.map { "[]\\".unicodeScalars.contains($0) ? "\\\($0)" : String($0) }.joined()
  }

  private static func location(_ location: Location) -> String {
    """
    "physicalLocation": {"artifactLocation": {"uri": "\(uri(location.file))"}, \
    "region": {"startLine": \(location.line), "startColumn": \(location.column)}}
    """
  }

  private static func uri(_ path: String) -> String {
    let encoded = path.utf8.map { byte in
      let character = Character(Unicode.Scalar(byte))
      let isPlain = byte < 0x80 && (character.isLetter || character.isNumber || "-._~/".contains(character))
      return isPlain ? String(character) : percentEncoded(byte)
    }
    return (path.utf8.first == UInt8(ascii: "/") ? "file://" : "") + encoded.joined()
  }
}
