import UIGenDiagnostics
import UIGenLogCheck

/// What the report's script reads. Viewer/types.d.ts declares the entries and the faults, and Assets/report.js the rest.
struct ReportData {
  private let report: Report
  private let transcript: Transcript
  private let looseFaults: [Diagnostic]

  init(_ report: Report, _ transcript: Transcript) {
    (self.report, self.transcript) = (report, transcript)
    looseFaults = transcript.looseFaults + report.diagnostics.prefix(Transcript.faultLimit)
  }

  /// What the logs have and the report lacks, for its summary.
  var omissions: [String] {
    let described = transcript.entries.reduce(looseFaults.count) { $0 + $1.faults.count }
    let counts = [
      (report.records - transcript.entries.count, transcript.noun),
      (transcript.sessions.all - transcript.sessions.kept, "whole session"),
      (report.errors + report.warnings - described, "fault"),
    ]
    let missing = counts.filter { $0.0 > 0 }.map(counted)
    return missing.isEmpty ? [] : ["left out to keep this report small: " + listed(missing, joinedBy: "and")]
  }

  var json: String {
    let codes = report.counts.sorted { ($1.value, $0.key.rawValue) < ($0.value, $1.key.rawValue) }
    return object([
      "codes": array(codes.map { object(["code": jsonString($0.rawValue), "count": "\($1)"]) }),
      "coverage": report.coverage.map(json),
      "faults": array(looseFaults.map(json)),
      "entries": array(transcript.entries.map { "\n" + json($0) }),
    ])
  }

  private func json(_ entry: Transcript.Entry) -> String {
    object([
      "id": "\(entry.id)",
      "kind": jsonString(entry.kind.rawValue),
      "name": jsonString(entry.name),
      "file": jsonString(entry.file),
      "line": "\(entry.line)",
      "session": jsonString(entry.session),
      "from": entry.from.map { jsonString($0.rawValue) },
      "time": entry.time?.description,
      "body": entry.body.map(jsonString),
      "preview": entry.preview.map(jsonString),
      "replyTo": entry.replyTo?.description,
      // The validator says which requests are open, so no reply needs to.
      "closes": entry.replyTo.map { _ in "false" },
      "isClosed": entry.kind == .request && !entry.isOpen ? "true" : nil,
      "latency": entry.latency?.description,
      "status": entry.status.map(jsonString),
      "isUnredacted": entry.hasSchema ? nil : "true",
      "notes": arrayUnlessEmpty(entry.notes.map(jsonString)),
      "outline": arrayUnlessEmpty(entry.outline.map(json)),
      "faults": arrayUnlessEmpty(entry.faults.map(json) + (entry.otherFaults.map { [json($0)] } ?? [])),
      "omittedBefore": unlessZero(entry.omittedBefore),
      "omittedAfter": unlessZero(entry.omittedAfter),
    ])
  }

  private func json(_ node: Transcript.OutlineNode) -> String {
    object([
      "depth": "\(node.depth)",
      "name": jsonString(node.name),
      "detail": jsonString(node.detail),
      "severity": node.severity.map { jsonString("\($0)") },
      "omittedAfter": unlessZero(node.omittedAfter),
    ])
  }

  private func json(_ diagnostic: Diagnostic) -> String {
    object([
      "severity": jsonString("\(diagnostic.severity)"),
      "code": jsonString(diagnostic.code.rawValue),
      "message": jsonString(diagnostic.message),
      "pointer": diagnostic.pointer.map(jsonString),
      "hint": diagnostic.hint.map(jsonString),
      "locations": array(([diagnostic.location] + diagnostic.related).map(json)),
      "omittedRepeats": unlessZero(diagnostic.repeats.count),
    ])
  }

  private func json(_ faults: Transcript.FaultCount) -> String {
    let message =
      "\(counted(faults.count, "fault")) here \(faults.count == 1 ? "is" : "are") counted, but not described"
    return object([
      "severity": jsonString("\(faults.severity)"), "code": jsonString(faults.code.rawValue),
      "message": jsonString(message), "count": "\(faults.count)",
    ])
  }

  private func json(_ location: Location) -> String {
    object([
      "file": jsonString(location.file),
      "line": "\(location.line)",
      "column": "\(location.column)",
      "label": location.label.map(jsonString),
      "excerpt": location.excerpt.map { array([$0.before, $0.marked, $0.after].map(jsonString)) },
    ])
  }

  private func json(_ coverage: Coverage) -> String {
    func items(_ items: [Coverage.Item]) -> String {
      array(
        items.map {
          let place = "\($0.location.file):\($0.location.line)"
          return object(["kind": jsonString($0.kind.rawValue), "name": jsonString($0.name), "place": jsonString(place)])
        })
    }
    return object([
      "declared": "\(coverage.declared)", "used": "\(coverage.used)", "percent": coverage.percentText,
      "unused": items(coverage.unused), "unusedDetails": items(coverage.unusedDetails),
    ])
  }

  private func object(_ members: KeyValuePairs<String, String?>) -> String {
    "{" + members.compactMap { key, value in value.map { "\"\(key)\":\($0)" } }.joined(separator: ",") + "}"
  }

  private func array(_ items: [String]) -> String { "[" + items.joined(separator: ",") + "]" }

  private func arrayUnlessEmpty(_ items: [String]) -> String? { items.isEmpty ? nil : array(items) }

  private func unlessZero(_ count: Int) -> String? { count == 0 ? nil : "\(count)" }
}
