import UIGenDiagnostics
import UIGenLogCheck
import UIGenReports

/// The report for a browser: one file that holds the viewer and a transcript, and may load nothing else.
package enum HTMLReport {
  /// - Parameter report: Its diagnostics are those that the transcript lacks, as about a file that wasn't read.
  package static func render(_ report: Report, _ transcript: Transcript) -> String {
    let data = ReportData(report, transcript)
    let outcome = report.errors > 0 ? "error" : report.warnings > 0 ? "warning" : "fine"
    let policy = """
      default-src 'none'; script-src '\(EmbeddedReportAssets.scriptHash)'; \
      style-src '\(EmbeddedReportAssets.stylesHash)'; img-src data:; base-uri 'none'; form-action 'none'
      """
    // The summary is there without the script, which some CI servers forbid.
    return """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="\(policy)">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>uigen validate: \(markup(report.headline))</title>
      <link rel="icon" href="data:,">
      <style>\(EmbeddedReportAssets.styles)</style>
      </head>
      <body>
      <header class="summary" data-outcome="\(outcome)">
      <h1>\(markup(report.headline))</h1>
      <p>\(markup((report.asides + data.omissions).joined(separator: "; ")))</p>
      </header>
      <main><p class="unscripted">The rest of this report needs scripts. If a server forbids them, download the file.</p></main>
      <script type="application/json" id="report">\(data.json.escapingMarkup)</script>
      <script>\(EmbeddedReportAssets.script)</script>
      </body>
      </html>

      """
  }

  private static func markup(_ text: String) -> String { markupText(printable(text)) }
}

extension String {
  /// The same JSON, in which nothing can end its element or start a comment.
  fileprivate var escapingMarkup: String {
    let pieces = utf8.split(separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
    return String(decoding: Array(pieces.joined(separator: #"\u003c"#.utf8)), as: UTF8.self)
  }
}
