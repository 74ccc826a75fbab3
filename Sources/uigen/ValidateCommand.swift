import UIGenCommandKit
import UIGenDiagnostics
import UIGenHTMLReport
import UIGenLogCheck
import UIGenReports
import UIGenSchemaModel

extension Flag {
  fileprivate static let htmlFormat = "html"
  fileprivate static let format = Flag(
    reportFormat.name, .choice(ReportFormat.allCases.map(\.rawValue) + [htmlFormat]),
    help: "The form of the report. The default is text; html is one page that shows the conversations too.")
  fileprivate static let limit = Flag(
    "limit", .number("N", 0...Int.max),
    help: "Print at most N diagnostics, or all for 0. The default is 100. All are counted.")
  fileprivate static let message = Flag(
    "message", .text("NAME"), repeats: true,
    help: "The message that nodes send. The default is each that no other embeds.")
  fileprivate static let only = Flag(
    "only", .text("NAME"), repeats: true,
    help: "Check this bridge, channel or component, and skip the records of others.")
  fileprivate static let platform = Flag(
    "platform", .choice(of: Platform.self), help: "Refuse whatever this platform lacks, and take its 'since'.")
  fileprivate static let appVersion = Flag(
    "app-version", .text("VERSION"), help: "Refuse whatever has a 'since' after this version.")
  fileprivate static let coverage = Flag("coverage", help: "List what the schemas declare and the logs never use.")
  fileprivate static let minCoverage = Flag(
    "min-coverage", .text("PERCENT"), help: "Fail if the logs use less of the schemas than this.")
}

extension Command {
  static let validate = Command(
    "validate", operands: "LOG...", summary: "Check recorded messages against schemas",
    details: """
      A LOG is a file, a folder (its .jsonl, .ndjson, .json, .log, .logcat and .txt files), or - for standard input. It \
      may hold JSON Lines, an array of records, pretty-printed records, the text of a console, or the JSON of a logger. \
      Each record's shape is checked, and then the conversation that the records make. With --type, each top-level \
      value of each file is plain JSON of that type.
      """,
    flags: [.schema, .format] + Severities.flags + [
      .limit, .type, .message, .only, .platform, .appVersion, .coverage, .minCoverage, .jobs,
    ],
    examples: [
      "uigen validate run.jsonl --schema schemas", "adb logcat -d | uigen validate - --schema schemas --only form",
      "uigen validate cards --schema schemas --type Card",
      "uigen validate run.jsonl --schema schemas --format html > report.html",
    ]
  ) { invocation in
    let format = invocation.choice(.format) ?? ReportFormat.text
    // At the top of uigen.yaml, 'format: html' is for `docs`.
    let isHTML = invocation.value(.format) == Flag.htmlFormat && invocation.hasOwn(.format)
    let minimum = try invocation.value(.minCoverage).map(percentage)
    var options = try ValidationOptions(invocation)
    options.groupsRepeats = !isHTML && (format == .text || format == .github)
    options.measuresCoverage = invocation.has(.coverage) || minimum != nil || isHTML
    if isHTML, options.limit == 0 || options.limit > Transcript.faultLimit { options.limit = Transcript.faultLimit }

    let logs = try LogFiles(invocation.operands, holdsDocuments: invocation.value(.type) != nil)
    let schema = try invocation.checkedSchema()
    options.document = try invocation.document(in: schema)
    let validator = try Validator(schema, options: options)
    let progress = ProgressBar(total: logs.size)
    var report: Report
    var transcript: Transcript?
    do {
      defer { progress.erase() }
      if isHTML {
        (report, transcript) = try validator.transcribe(logs.logs, progress: progress.show)
      } else {
        report = try validator.validate(logs.logs, progress: progress.show)
      }
    }
    for warning in logs.warnings.compactMap(options.severities.applied) { report.append(warning) }
    report.remarks += logs.remark.map { [$0] } ?? []
    if let minimum, let severity = options.severities[.lowCoverage] {
      report.require(coverage: minimum, as: severity)
    }
    let page = transcript.map { HTMLReport.render(report, $0) }
    Console.output.write(page ?? report.rendered(as: format, colored: Console.output.isColored))
    return report.errors > 0 ? .faulty : .fine
  }

  private static func percentage(_ text: String) throws(Failure) -> Double {
    guard let number = Double(text.hasSuffix("%") ? String(text.dropLast()) : text), (0...100).contains(number) else {
      throw Failure("--min-coverage must be a number from 0 to 100, not \(quoted(text))")
    }
    return number
  }
}

extension ValidationOptions {
  init(_ invocation: Invocation) throws {
    self.init()
    severities = try Severities(invocation)
    limit = invocation.number(.limit) ?? limit
    (rootMessages, only, jobs) = (invocation.values(.message), invocation.values(.only), invocation.jobs)
    platform = invocation.choice(.platform)
    guard only.isEmpty || invocation.value(.type) == nil else {
      throw Failure("--only picks among the records of a log, so it can't go with --type")
    }
    guard let text = invocation.value(.appVersion) else { return }
    guard let version = AppVersion(text) else {
      throw Failure("--app-version must be numbers with dots between them, such as 2.10, not \(quoted(text))")
    }
    appVersion = version
  }
}

extension Report {
  /// The fault is shown at the first thing that was never used.
  fileprivate mutating func require(coverage minimum: Double, as severity: Severity) {
    guard let coverage, coverage.percent < minimum, let first = coverage.unused.first else { return }
    var location = first.location
    location.label =
      "never used" + (coverage.unused.count > 1 ? ", like \(grouped(coverage.unused.count - 1)) more" : "")
    let wanted = Int(exactly: minimum).map(String.init) ?? "\(minimum)"
    var diagnostic = Diagnostic(
      .lowCoverage, "the logs use \(coverage.percentText)% of the schemas, and \(wanted)% is required", at: location)
    diagnostic.severity = severity
    append(diagnostic)
  }
}
