import UIGenDiagnostics

/// JUnit's XML: a suite for each file, in which each error is a test that fails and each warning one that passes.
enum JUnitReport {
  private struct Test {
    var name: String
    var attributes = ""
    var content = ""
    var fails = false
  }

  static func render(_ report: Report) -> String {
    let byFile = Dictionary(grouping: report.diagnostics, by: \.location.file)
    var seen: Set<String> = []
    // Past the limit, a file without a diagnostic may yet have faults.
    let files = (report.omission == nil ? report.files : []) + report.diagnostics.map(\.location.file)
    var suites = files.filter { seen.insert($0).inserted }.map {
      ($0, byFile[$0]?.map(test) ?? [Test(name: "no faults")])
    }
    var closing = Test(name: "summary", content: "<system-out>\(markupText(footer(of: report)))</system-out>")
    if let omission = report.omission, report.omitted(.error) > 0 {
      (closing.fails, closing.content) = (true, "<failure message=\"\(escape(omission))\"/>" + closing.content)
    }
    let hasRemarks = report.guessed > 0 || !report.remarks.isEmpty
    if suites.isEmpty || report.omission != nil || report.coverage != nil || hasRemarks {
      suites.append(("uigen", [closing]))
    }

    var xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"uigen\" \(counts(suites.flatMap(\.1)))>\n"
    for (file, tests) in suites {
      xml += "  <testsuite name=\"\(escape(file))\" \(counts(tests))>\n"
      for test in tests {
        xml += "    <testcase classname=\"\(escape(file))\" name=\"\(escape(test.name))\"\(test.attributes)"
        xml += test.content.isEmpty ? "/>\n" : ">\n      \(test.content)\n    </testcase>\n"
      }
      xml += "  </testsuite>\n"
    }
    return xml + "</testsuites>\n"
  }

  private static func footer(of report: Report) -> String {
    let unused = (report.coverage.map { $0.unused + $0.unusedDetails } ?? []).map {
      "never used: \($0.kind) \($0.name)"
    }
    return
      ([report.coverage?.summary].compactMap { $0 } + unused + [report.omission, report.summary].compactMap { $0 })
      .map(printable).joined(separator: "\n")
  }

  private static func test(for diagnostic: Diagnostic) -> Test {
    let (location, code) = (diagnostic.location, diagnostic.code.rawValue)
    let text = markupText(TextReport(colored: false).render(diagnostic))
    let fails = diagnostic.severity == .error
    return Test(
      name: "\(code) at \(location.line):\(location.column)",
      attributes: " file=\"\(escape(location.file))\" line=\"\(location.line)\"",
      content: fails
        ? "<failure type=\"\(code)\" message=\"\(escape(diagnostic.message))\">\(text)</failure>"
        : "<system-out>\(text)</system-out>",
      fails: fails)
  }

  private static func counts(_ tests: [Test]) -> String {
    "tests=\"\(tests.count)\" failures=\"\(tests.count(where: \.fails))\" errors=\"0\""
  }

  private static func escape(_ text: String) -> String { markupText(printable(text)) }
}

/// Printable lines as text of XML or HTML, in an element or in an attribute.
package func markupText(_ lines: String) -> String {
  var result = ""
  for scalar in lines.unicodeScalars {
    switch scalar {
    case "&": result += "&amp;"
    case "<": result += "&lt;"
    case ">": result += "&gt;"
    case "\"": result += "&quot;"
    case "\u{FFFE}", "\u{FFFF}": result += "\u{FFFD}"
    default: result.unicodeScalars.append(scalar)
    }
  }
  return result
}
