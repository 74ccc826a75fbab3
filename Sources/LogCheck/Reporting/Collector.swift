import UIGenDiagnostics

/// Counts every fault, and has those that will be printed put into words.
struct Collector: ~Copyable {
  private struct Kept {
    var log: Int
    var diagnostic: Diagnostic
  }

  /// A kind of fault whose first instance has been kept. If it were private, Swift 6.3 would crash on its table.
  struct Group {
    var kept: Int
    var repeats: Int
    var namedLocations = 0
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
  private var groups = KeyTable<Group>()
  private var counts = [Int](repeating: 0, count: FaultKind.indexCount)
  private var sorted: [Fault] = []

  /// - Parameter onlyCounts: Whether a transcript has the faults put into words instead.
  init(_ compiled: CompiledSchema, logs: [String], onlyCounts: Bool) {
    describer = Describer(compiled)
    self.logs = logs
    limit = onlyCounts ? 0 : compiled.options.limit == 0 ? .max : compiled.options.limit
    groupsRepeats = compiled.options.groupsRepeats
  }

  /// Whether any fault that has been counted since the last record will be printed.
  @inline(__always) var hasFaultsToDescribe: Bool { !sorted.isEmpty }

  mutating func describeFaults(of checked: Record, at location: LogLocation, in chunk: Bytes, earlier: EarlierRecord?) {
    sorted.sort { $0.offset < $1.offset }
    defer { sorted.removeAll(keepingCapacity: true) }

    let record = describer.view(of: checked, at: location, in: chunk, log: logs[log])
    for fault in sorted {
      if let group = group(of: fault) {
        addRepeat(fault, to: group, at: record.location(at: record.anchor(of: fault)))
      } else if kept.count < limit {
        keep(describer.describe(fault, in: record, earlier: earlier), as: fault)
      }
    }
  }

  mutating func addEmptyLog(_ summary: LogSummary) {
    guard describer.compiled.options.severities[.emptyLog] != nil else { return }
    counts[FaultKind.reading(.emptyLog).index] += 1
    if !wasFull { kept.append(Kept(log: log, diagnostic: describer.emptyLog(logs[log], summary))) }
  }

  /// For logs whose every record `--only` left out.
  mutating func addNothingChecked(skipping count: Int) {
    guard describer.compiled.options.severities[.emptyLog] != nil else { return }
    counts[FaultKind.reading(.emptyLog).index] += 1
    kept.append(Kept(log: 0, diagnostic: describer.nothingChecked(in: logs, skipping: count)))
  }

  mutating func addUnanswered(in conversations: borrowing Conversations) {
    guard describer.compiled.options.severities[.unansweredRequest] != nil else { return }
    let (describer, name) = (describer, logs[log])
    for kind in UnansweredKind.allCases {
      var room = wasFull ? 0 : limit
      describer.forEachUnanswered(kind, in: conversations, log: name) { fault, location, describe in
        add(fault, at: location, room: &room, describe: describe)
      }
    }
  }

  /// For a fault that shows only at the end of a log.
  private mutating func add(_ fault: Fault, at location: LogLocation, room: inout Int, describe: () -> Diagnostic) {
    counts[fault.kind.index] += 1
    if let group = group(of: fault) {
      let name = logs[log]
      addRepeat(fault, to: group, at: Location(file: name, location))
    } else if room > 0 {
      room -= 1
      keep(describe(), as: fault)
    }
  }

  mutating func endLog() {
    log += 1
    wasFull = kept.count >= limit
  }

  func report(subject: String) -> Report {
    let options = describer.compiled.options
    var kept = kept
    for index in 0..<groups.count { kept[groups[index].kept].diagnostic.repeats.count = groups[index].repeats }
    let inOrder = kept.sorted {
      ($0.log, $0.diagnostic.location.line, $0.diagnostic.location.column)
        < ($1.log, $1.diagnostic.location.line, $1.diagnostic.location.column)
    }
    let diagnostics = inOrder.prefix(limit).map { kept in
      var diagnostic = kept.diagnostic
      diagnostic.severity = options.severities[diagnostic.code] ?? diagnostic.severity
      return diagnostic
    }
    var report = Report(diagnostics, subject: subject)
    (report.errors, report.warnings, report.counts) = (0, 0, [:])
    for kind in FaultKind.allCases where counts[kind.index] > 0 {
      let count = counts[kind.index]
      report.counts[kind.code, default: 0] += count
      if options.severities[kind.code] == .error { report.errors += count } else { report.warnings += count }
    }
    return report
  }

  @inline(__always) mutating func count(_ fault: Fault) {
    counts[fault.kind.index] += Int(fault.count)
    guard fault.count > 0 else { return }
    guard let group = group(of: fault) else {
      if kept.count < limit { sorted.append(fault) }
      return
    }
    // In a log that is at fault throughout, nearly every fault is only counted.
    if groups[group].namedLocations < Self.repeatsNamed {
      sorted.append(fault)
    } else {
      groups[group].repeats += Int(fault.count)
    }
  }

  @inline(__always) private func group(of fault: Fault) -> Int? {
    groupsRepeats ? groups.index(in: fault.identity) : nil
  }

  private mutating func addRepeat(_ fault: Fault, to group: Int, at location: @autoclosure () -> Location) {
    groups[group].repeats += Int(fault.count)
    guard groups[group].namedLocations < Self.repeatsNamed else { return }
    groups[group].namedLocations += 1
    kept[groups[group].kept].diagnostic.repeats.locations.append(location())
  }

  private mutating func keep(_ diagnostic: Diagnostic, as fault: Fault) {
    kept.append(Kept(log: log, diagnostic: diagnostic))
    if groupsRepeats {
      groups.set(in: fault.identity, Group(kept: kept.count - 1, repeats: Int(fault.count) - 1))
    }
  }
}

extension Location {
  init(file: String, _ location: LogLocation) {
    self.init(file: file, line: Int(location.line) + 1, column: Int(location.column) + 1)
  }
}
