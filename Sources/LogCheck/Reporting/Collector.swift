import UIGenDiagnostics

/// Counts every finding, and has those that will be printed put into words.
struct Collector: ~Copyable {
  private struct Kept {
    var log: Int
    var diagnostic: Diagnostic
  }

  /// How many places of a diagnostic's repeats are named.
  private static var repeatsNamed: Int { 5 }

  private let describer: Describer
  private let logs: [String]
  private let limit: Int
  private let groupsRepeats: Bool
  private var log = 0
  /// Whether the limit was reached before this log, whose last diagnostics may be about its first lines.
  private var wasFull = false

  private var kept: [Kept] = []
  /// Each kind of fault that has been kept, and its place in `kept`.
  private var groups = KeyTable<Int>()
  private var counts = [Int](repeating: 0, count: Problem.allCases.count)
  private var sorted: [Finding] = []

  init(_ book: Rulebook, logs: [String]) {
    describer = Describer(book)
    self.logs = logs
    limit = book.options.limit == 0 ? .max : book.options.limit
    groupsRepeats = book.options.groupsRepeats
  }

  /// Adds the findings of the checker's `record`: its own, and those that the conversation appended.
  mutating func add(
    from checker: borrowing Checker, andAfter late: Int, at spot: Spot, in chunk: Bytes, earlier: EarlierRecord?
  ) {
    sorted.removeAll(keepingCapacity: true)
    for index in checker.record.findings { count(checker.findings[index]) }
    for index in late..<checker.findings.count { count(checker.findings[index]) }
    guard !sorted.isEmpty else { return }
    if sorted.count > 1 { sorted.sort { $0.offset < $1.offset } }

    var view: RecordView?
    for finding in sorted {
      let group = groupsRepeats ? groups.index(in: Self.group(of: finding)).map { groups[$0] } : nil
      let needsPlace =
        group.map { kept[$0].diagnostic.repeats.places.count < Self.repeatsNamed } ?? (kept.count < limit)
      if let group { kept[group].diagnostic.repeats.count += Int(finding.count) }
      guard needsPlace else { continue }
      let record = view ?? describer.view(of: checker.record, at: spot, in: chunk, log: logs[log])
      view = record
      if let group {
        kept[group].diagnostic.repeats.places.append(record.place(at: Int(finding.offset)))
      } else {
        keep(describer.describe(finding, in: record, earlier: earlier), as: finding)
      }
    }
  }

  mutating func addEmptyLog(_ summary: LogSummary) {
    guard describer.book.options.severity(of: .emptyLog) != nil else { return }
    counts[Int(Problem.emptyLog.rawValue)] += 1
    if !wasFull { kept.append(Kept(log: log, diagnostic: describer.emptyLog(logs[log], summary))) }
  }

  mutating func addUnanswered(in conversations: borrowing Conversations) {
    guard describer.book.options.severity(of: .unansweredRequest) != nil else { return }
    var room = wasFull ? 0 : limit
    for index in conversations.unansweredRequests {
      let request = conversations.requests[index]
      let finding = Finding(
        problem: .unanswered, offset: 0, subject: request.row, detail: Int32(request.state.rawValue))
      counts[Int(finding.problem.rawValue)] += 1
      if groupsRepeats, let group = groups.index(in: Self.group(of: finding)).map({ groups[$0] }) {
        kept[group].diagnostic.repeats.count += 1
        guard kept[group].diagnostic.repeats.places.count < Self.repeatsNamed else { continue }
        kept[group].diagnostic.repeats.places.append(Location(file: logs[log], request.spot))
      } else if room > 0 {
        room -= 1
        keep(describer.unanswered(request, id: conversations.requests.key(at: index), in: logs[log]), as: finding)
      }
    }
  }

  mutating func endLog() {
    log += 1
    wasFull = kept.count >= limit
  }

  func report(subject: String) -> Report {
    let options = describer.book.options
    let inOrder = kept.sorted {
      ($0.log, $0.diagnostic.location.line, $0.diagnostic.location.column)
        < ($1.log, $1.diagnostic.location.line, $1.diagnostic.location.column)
    }
    let diagnostics = inOrder.prefix(limit).map { kept in
      var diagnostic = kept.diagnostic
      diagnostic.severity = options.severity(of: diagnostic.code) ?? diagnostic.severity
      return diagnostic
    }
    var report = Report(diagnostics, subject: subject)
    (report.errors, report.warnings, report.counts) = (0, 0, [:])
    for (problem, count) in zip(Problem.allCases, counts) where count > 0 {
      report.counts[problem.code, default: 0] += count
      if options.severity(of: problem.code) == .error { report.errors += count } else { report.warnings += count }
    }
    return report
  }

  @inline(__always) private mutating func count(_ finding: Finding) {
    counts[Int(finding.problem.rawValue)] += Int(finding.count)
    if finding.count > 0, groupsRepeats || kept.count < limit { sorted.append(finding) }
  }

  private mutating func keep(_ diagnostic: Diagnostic, as finding: Finding) {
    kept.append(Kept(log: log, diagnostic: diagnostic))
    guard groupsRepeats else { return }
    groups.set(in: Self.group(of: finding), kept.count - 1)
    kept[kept.count - 1].diagnostic.repeats.count = Int(finding.count) - 1
  }

  private static func group(of finding: Finding) -> UInt64 {
    let rows = UInt64(UInt32(bitPattern: finding.subject)) << 32 | UInt64(UInt32(bitPattern: finding.detail))
    return rows &+ UInt64(finding.problem.rawValue) &* 0x9E37_79B9_7F4A_7C15
  }
}

extension Location {
  init(file: String, _ spot: Spot) {
    self.init(file: file, line: Int(spot.line) + 1, column: Int(spot.column) + 1)
  }
}
