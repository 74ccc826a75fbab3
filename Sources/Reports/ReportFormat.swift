import UIGenDiagnostics

package enum ReportFormat: String, CaseIterable, Sendable {
  case text, json, github, junit, sarif
}

extension Report {
  package func rendered(as format: ReportFormat, colored: Bool) -> String {
    switch format {
    case .text: TextReport(colored: colored).render(self)
    case .json: JSONReport.render(self)
    case .github: GitHubReport.render(self)
    case .junit: JUnitReport.render(self)
    case .sarif: SARIFReport.render(self)
    }
  }
}
