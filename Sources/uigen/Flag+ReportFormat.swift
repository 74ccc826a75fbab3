import UIGenCommandKit
import UIGenReports

extension Flag {
  static let reportFormat = Flag(
    "format", .choice(of: ReportFormat.self), help: "The form of the report. The default is text.")
}
