import UIGenDiagnostics

/// The report for scripts: one diagnostic to a line.
enum JSONReport {
  static func render(_ report: Report) -> String {
    """
    {"summary": \(summary(of: report)),\(report.coverage.map { "\n " + render($0) + "," } ?? "")
     "diagnostics": [\(report.diagnostics.map { "\n  " + render($0) }.joined(separator: ","))]}

    """
  }

  static func summary(of report: Report) -> String {
    var members = """
      "records": \(report.records), "skipped": \(report.skipped), "errors": \(report.errors), "warnings": \(report.warnings)
      """
    if report.guessed > 0 { members += ", \"guessed\": \(report.guessed)" }
    if !report.remarks.isEmpty {
      members += ", \"remarks\": [\(report.remarks.map(jsonString).joined(separator: ", "))]"
    }
    return "{\(members)}"
  }

  static func render(_ coverage: Coverage) -> String {
    func list(_ items: [Coverage.Item]) -> String {
      items.map { "\n  {\"kind\": \"\($0.kind)\", \"name\": \(jsonString($0.name)), \(location($0.location))}" }
        .joined(separator: ",")
    }
    return """
      "coverage": {"declared": \(coverage.declared), "used": \(coverage.used), "percent": \(coverage.percentText), \
      "unused": [\(list(coverage.unused))], "unusedDetails": [\(list(coverage.unusedDetails))]}
      """
  }

  private static func render(_ diagnostic: Diagnostic) -> String {
    var members = location(diagnostic.location)
    members += ", \"severity\": \"\(diagnostic.severity)\", \"code\": \"\(diagnostic.code.rawValue)\""
    members += ", \"message\": \(jsonString(diagnostic.message))"
    if let name = diagnostic.name { members += ", \"name\": \(jsonString(name))" }
    if let pointer = diagnostic.pointer { members += ", \"pointer\": \(jsonString(pointer))" }
    if let witness = diagnostic.witness { members += ", \"witness\": \(witness.json)" }
    if let hint = diagnostic.hint { members += ", \"hint\": \(jsonString(hint))" }
    if !diagnostic.related.isEmpty {
      let related = diagnostic.related.map { "{\(location($0)), \"message\": \(jsonString($0.label ?? ""))}" }
      members += ", \"related\": [\(related.joined(separator: ", "))]"
    }
    return "{\(members)}"
  }

  private static func location(_ location: Location) -> String {
    "\"file\": \(jsonString(location.file)), \"line\": \(location.line), \"column\": \(location.column)"
  }
}

extension Witness {
  var json: String {
    """
    {"writer": "\(writer)", "reader": "\(reader)", "from": "\(from)", "body": \(Self.inert(body)), \
    "log": [\(log.map(Self.inert).joined(separator: ", "))]}
    """
  }

  /// JSON may hold these as they are, but a terminal would obey them.
  private static func inert(_ json: String) -> String {
    guard json.utf8.contains(where: { $0 >= 0x7F }) else { return json }
    return json.unicodeScalars.map {
      $0.value < 0x7F ? String($0) : String(jsonString(String($0)).unicodeScalars.dropFirst().dropLast())
    }.joined()
  }
}
