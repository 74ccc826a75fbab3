import UIGenDiagnostics

/// Workflow commands, which GitHub Actions shows as annotations.
enum GitHubReport {
  static func render(_ report: Report) -> String {
    var lines = report.diagnostics.map { diagnostic in
      var text = [diagnostic.message]
      text += diagnostic.related.map { "\($0.file):\($0.line):\($0.column): \($0.label ?? "see here")" }
      if let witness = diagnostic.witness { text.append("witness: " + witness.excerpt) }
      if let hint = diagnostic.hint { text.append("hint: " + hint) }
      if let acceptance = diagnostic.acceptance { text.append("if it is meant: " + acceptance) }
      if diagnostic.repeats.count > 0 {
        text.append("also: " + diagnostic.repeats.summary(in: diagnostic.location.file))
      }
      return command("\(diagnostic.severity)", at: diagnostic.location, title: diagnostic.code.rawValue, text)
    }
    // A log is in no pull request, so the schema's line gets a notice of its own.
    for diagnostic in report.diagnostics where report.records > 0 {
      let log = diagnostic.location
      for rule in diagnostic.related where rule.file != log.file {
        lines.append(
          command(
            "notice", at: rule, title: diagnostic.code.rawValue, ["\(log.file):\(log.line): \(diagnostic.message)"]))
      }
    }
    for item in report.coverage.map({ $0.unused + $0.unusedDetails }) ?? [] {
      lines.append(
        command("notice", at: item.location, title: "coverage", ["no log uses the \(item.kind) \(item.name)"]))
    }
    lines += [report.coverage?.summary, report.omission, report.summary].compactMap { $0 }
    return lines.map { $0 + "\n" }.joined()
  }

  private static func command(_ name: String, at location: Location, title: String, _ lines: [String]) -> String {
    let file = escape(location.file, also: [":", ","])
    let message = lines.map { escape($0) }.joined(separator: "%0A")
    return "::\(name) file=\(file),line=\(location.line),col=\(location.column),title=\(title)::\(message)"
  }

  /// With no line break left in it, a user's text can't start a command of its own.
  private static func escape(_ text: String, also reserved: [Unicode.Scalar] = []) -> String {
    printable(text).unicodeScalars.map {
      $0 == "%" || reserved.contains($0) ? percentEncoded(UInt8($0.value)) : String($0)
    }.joined()
  }
}

func percentEncoded(_ byte: UInt8) -> String {
  "%" + String(0x100 + Int(byte), radix: 16, uppercase: true).dropFirst()
}
