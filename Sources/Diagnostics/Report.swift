/// What a command found, ready to print in any format.
package struct Report: Sendable {
  /// Those to print, which may be fewer than were counted.
  package var diagnostics: [Diagnostic] = []
  package var records = 0
  package var skipped = 0
  /// How many records were taken for replies, though nothing named their sender.
  package var guessed = 0
  /// What else went unchecked or was let pass, for the closing line.
  package var remarks: [String] = []
  package var errors = 0
  package var warnings = 0
  package var counts: [Code: Int] = [:]
  package var coverage: Coverage?
  /// What was checked, such as `3 files`, for the closing line.
  package var subject: String
  /// The files that were checked, so that a sound one can be shown to have passed.
  package var files: [String] = []

  package init(_ diagnostics: [Diagnostic], subject: String) {
    self.subject = subject
    for diagnostic in diagnostics { append(diagnostic) }
  }

  package mutating func append(_ diagnostic: Diagnostic) {
    diagnostics.append(diagnostic)
    counts[diagnostic.code, default: 0] += 1
    if diagnostic.severity == .error { errors += 1 } else { warnings += 1 }
  }

  package var summary: String { ([headline] + asides).joined(separator: "; ") + "." }

  /// `2 errors and 1 warning in 40 records`
  package var headline: String {
    let counts = [(errors, "error"), (warnings, "warning")].filter { $0.0 > 0 }.map(counted)
    return "\(counts.isEmpty ? "No faults" : listed(counts, joinedBy: "and")) in \(subject)"
  }

  /// What went unchecked or was let pass.
  package var asides: [String] {
    let unchecked = [
      skipped > 0 ? "\(grouped(skipped)) skipped" : nil,
      guessed > 0
        ? "\(grouped(guessed)) guessed to be \(guessed == 1 ? "a reply" : "replies"), for want of 'from'" : nil,
    ]
    return unchecked.compactMap(\.self) + remarks
  }

  /// How many of this severity were counted but are not in `diagnostics`.
  package func omitted(_ severity: Severity) -> Int {
    let shown = diagnostics.reduce(0) { $0 + ($1.severity == severity ? 1 + $1.repeats.count : 0) }
    return (severity == .error ? errors : warnings) - shown
  }

  package var omission: String? {
    let counts = [(omitted(.error), "more error"), (omitted(.warning), "more warning")].filter { $0.0 > 0 }.map(counted)
    return counts.isEmpty ? nil : "Not shown: \(listed(counts, joinedBy: "and")). To see all, use --limit 0."
  }
}
