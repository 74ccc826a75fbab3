/// What a command found, ready to print in any format.
package struct Report: Sendable {
  package var diagnostics: [Diagnostic]
  package var records = 0
  package var skipped = 0
  package var errors: Int
  package var warnings: Int
  /// What was checked, such as `3 files`, for the closing line.
  package var subject: String

  package init(_ diagnostics: [Diagnostic], subject: String) {
    self.diagnostics = diagnostics
    self.errors = diagnostics.count { $0.severity == .error }
    self.warnings = diagnostics.count - errors
    self.subject = subject
  }

  package func rendered(as format: ReportFormat, colored: Bool) -> String {
    switch format {
    case .text: TextReport(colored: colored).render(self)
    case .json: JSONReport.render(self)
    }
  }
}

package enum ReportFormat: String, CaseIterable, Sendable {
  case text, json
}
