import UIGenCommandKit
import UIGenDiagnostics
import UIGenReports

extension Command {
  static let check = Command(
    "check", operands: "SCHEMA...", summary: "Report every fault in schemas",
    details: """
      A SCHEMA is a file, or a folder that stands for every *.uigen.yaml and *.uigen.yml under it. An imported module \
      is looked for among these, then under each -I folder, then beside the file that imports it.
      """,
    flags: [.reportFormat], examples: ["uigen check schemas", "uigen check app.uigen.yaml -I ../library --format json"]
  ) { invocation in
    let report = try invocation.loadSchemas().report
    let format = invocation.choice(.reportFormat) ?? ReportFormat.text
    Console.output.write(report.rendered(as: format, colored: Console.output.isColored))
    return report.errors > 0 ? .faulty : .fine
  }
}
