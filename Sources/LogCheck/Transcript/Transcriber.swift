import UIGenDiagnostics

/// Chooses the records and the faults of a transcript: how the logs start and end, and what surrounds each kind of
/// fault. It is fed in order, so its choice is the same for any number of threads.
final class Transcriber {
  /// A size that the transcript may grow to for some purpose. The first fault of a kind is kept past them all.
  private struct Budget {
    var entries: Int
    var faults: Int
    var bytes: Int

    static var start: Budget { Budget(entries: 1000, faults: 1000, bytes: 2 << 20) }
    static var repeats: Budget { Budget(entries: 2000, faults: 1500, bytes: 3 << 20) }
    static var surroundings: Budget { Budget(entries: 3000, faults: 2000, bytes: 4 << 20) }
  }

  /// How much of the logs' text is the start, which is kept though nothing is wrong with it.
  private static var startSize: Int { 16 << 20 }
  private static var repeatsInRecord: Int { 10 }
  private static var answersToSend: Int { 3 }

  private let describer: Describer
  private let writer: EntryWriter
  private let logs: [String]
  private var result: Transcript
  private var spent = Budget(entries: 0, faults: 0, bytes: 0)
  private var kinds: FaultKinds
  private var emptyLogs = 0
  private var recordsRead = 0
  private var bytesRead = 0
  private var ranked: [(fault: Fault, rank: FaultKinds.Rank)] = []

  // Of the current log.
  private var log = 0
  private var recent = RecentRecords()
  private var sessions = SessionLedger()
  /// By a session's scope, the last position that still surrounds a fault.
  private var endsOfSurroundings: [Int: Int] = [:]

  init(_ compiled: CompiledSchema, logs: [String]) {
    describer = Describer(compiled)
    writer = EntryWriter(describer)
    self.logs = logs
    result = Transcript(noun: compiled.nouns.record)
    kinds = FaultKinds(limit: compiled.options.limit)
  }

  private var options: ValidationOptions { describer.compiled.options }

  /// Takes the checker's `record`, which the conversations have just taken.
  @inline(never) func take(
    from checker: inout RecordChecker, at location: LogLocation, in chunk: Bytes,
    after conversations: inout Conversations
  ) {
    let record = checker.record
    rankFaults(of: &checker)
    let rank = ranked.map(\.rank).max() ?? .excluded
    guard record.condition != .noRecord else {
      guard deservesPlace(rank) || rank == .common && hasRoom(in: .start) else { return }
      let view = describer.view(of: record, at: location, in: chunk, log: logs[log])
      for (fault, rank) in ranked where rank == .first || rank != .excluded && hasRoom(in: .repeats) {
        add(describer.describe(fault, in: view, earlier: nil), as: fault, to: nil)
      }
      return
    }

    let scope = conversations.scope(of: record.session)
    let held = HeldRecord(
      record, id: recordsRead, scope: Int(scope), position: sessions.count(in: Int(scope)), at: location,
      as: conversations.placement(of: checker, in: scope, at: location))
    recent.add(held)
    let isAtStart = recordsRead == spent.entries && bytesRead < Self.startSize && hasRoom(in: .start)
    (recordsRead, bytesRead) = (recordsRead + 1, bytesRead + record.text.count)
    guard isAtStart || deservesPlace(rank) || follows(held) && hasRoom(in: .surroundings) else {
      held.faults = tally(ranked.map(\.fault))
      return
    }

    let view = describer.view(of: record, at: location, in: chunk, log: logs[log])
    keep(held, seenAs: view, earlier: conversations.earlier)
    guard deservesPlace(rank) else { return }
    endsOfSurroundings[held.scope] = held.position + RecentRecords.reach
    keepSurroundings(of: held)
  }

  func endLog(_ summary: LogSummary, _ conversations: borrowing Conversations) {
    for kind in UnansweredKind.allCases {
      describer.forEachUnanswered(kind, in: conversations, log: logs[log], addUnanswered)
    }
    if let last = recent.last, hasRoom(in: .repeats) { keepSurroundings(of: last) }
    if !summary.hasWholeRecord { addEmptyLog(describer.emptyLog(logs[log], summary)) }
    sessions.close(in: &result, of: conversations, log: logs[log], isOnlyLog: logs.count == 1)
    (log, recent, sessions, endsOfSurroundings) = (log + 1, RecentRecords(), SessionLedger(), [:])
  }

  func addNothingChecked(skipping count: Int) {
    addEmptyLog(describer.nothingChecked(in: logs, skipping: count))
  }

  func transcript() -> Transcript {
    var transcript = result
    kinds.noteRepeats(in: &transcript)
    transcript.entries.sort { $0.id < $1.id }
    return transcript
  }

  private func hasRoom(in budget: Budget) -> Bool {
    spent.entries < budget.entries && spent.faults < budget.faults && spent.bytes < budget.bytes
  }

  private func deservesPlace(_ rank: FaultKinds.Rank) -> Bool {
    rank == .first || rank == .early && hasRoom(in: .repeats)
  }

  /// Whether it comes just after a fault, or answers a record that is kept.
  private func follows(_ record: HeldRecord) -> Bool {
    if let send = record.send, send.entry != nil, send.keptAnswers < Self.answersToSend { return true }
    return record.position <= endsOfSurroundings[record.scope] ?? -1
  }

  private func rankFaults(of checker: inout RecordChecker) {
    ranked.removeAll(keepingCapacity: true)
    checker.forEachFault { if $0.count > 0 { ranked.append(($0, .excluded)) } }
    guard !ranked.isEmpty else { return }
    ranked.sort { $0.fault.offset < $1.fault.offset }
    for index in ranked.indices { ranked[index].rank = kinds.count(ranked[index].fault) }
  }

  private func severity(of fault: Fault) -> Severity { options.severities[fault.kind.code] ?? .warning }

  private func tally(_ faults: [Fault], after earlier: Transcript.FaultCount? = nil) -> Transcript.FaultCount? {
    faults.reduce(earlier) { tally, fault in
      let count = (tally?.count ?? 0) + Int(fault.count)
      if let tally, tally.severity == .error { return .init(count: count, code: tally.code, severity: .error) }
      return .init(count: count, code: fault.kind.code, severity: severity(of: fault))
    }
  }

  /// Keeps the record that is being taken, whose faults can be put into words.
  private func keep(_ record: HeldRecord, seenAs view: RecordView, earlier: EarlierRecord?) {
    var (described, others, repeats) = ([Fault](), [Fault](), 0)
    for (fault, rank) in ranked {
      let isShown = rank == .first || rank != .excluded && repeats < Self.repeatsInRecord && hasRoom(in: .surroundings)
      if isShown { described.append(fault) } else { others.append(fault) }
      if isShown, rank != .first { repeats += 1 }
    }
    record.faults = tally(others)
    let marks = described.map { (offset: view.anchor(of: $0), severity: severity(of: $0)) }
    addEntry(for: record) { writer.entry(for: record, in: view, marking: marks, answering: $0, isBrief: $1) }
    for fault in described { add(describer.describe(fault, in: view, earlier: earlier), as: fault, to: record.entry) }
  }

  private func keep(_ record: HeldRecord) {
    guard record.entry == nil else { return }
    addEntry(for: record) { writer.entry(for: record, in: logs[log], answering: $0, isBrief: $1) }
  }

  private func keepSurroundings(of record: HeldRecord) {
    for other in recent.surroundings(of: record) where hasRoom(in: .surroundings) { keep(other) }
  }

  /// - Parameter write: Takes the entry that the record answers, and whether room is short.
  private func addEntry(for record: HeldRecord, write: (Transcript.Entry?, Bool) -> Transcript.Entry) {
    if let send = record.send, hasRoom(in: .surroundings) { keep(send) }
    let entry = write(record.send?.entry.map { result.entries[$0] }, !hasRoom(in: .surroundings))
    sessions.add(record, as: result.entries.count, namesSession: record.withRecord(writer.mayShowSession))
    record.markKept(as: result.entries.count)
    record.send?.keptAnswers += 1
    recent.pin(record)
    result.entries.append(entry)
    spent.entries += 1
    spent.bytes += entry.weight
  }

  private func addUnanswered(_ fault: Fault, at location: LogLocation, describe: () -> Diagnostic) {
    let request = recent.send(.location(location.packed))
    defer { if let entry = request?.entry { result.entries[entry].isOpen = true } }
    guard options.severities[fault.kind.code] != nil else { return }
    let rank = kinds.count(fault)
    if let request, deservesPlace(rank) {
      keep(request)
      keepSurroundings(of: request)
    }
    if rank == .first || rank != .excluded && hasRoom(in: .surroundings) && (rank == .early || request?.entry != nil) {
      add(describe(), as: fault, to: request?.entry)
    } else if let entry = request?.entry {
      result.entries[entry].otherFaults = tally([fault], after: result.entries[entry].otherFaults)
    } else if let request {
      request.faults = tally([fault], after: request.faults)
    }
  }

  private func addEmptyLog(_ diagnostic: Diagnostic) {
    guard emptyLogs < options.limit, let diagnostic = options.severities.applied(to: diagnostic) else { return }
    emptyLogs += 1
    result.looseFaults.append(diagnostic)
  }

  private func add(_ diagnostic: Diagnostic, as fault: Fault, to entry: Int?) {
    var diagnostic = diagnostic
    diagnostic.severity = severity(of: fault)
    diagnostic.message = diagnostic.message.clipped(to: 1000)
    diagnostic.pointer = diagnostic.pointer?.clipped(to: 500)
    spent.faults += 1
    spent.bytes += 600 + diagnostic.message.weight + (diagnostic.pointer?.weight ?? 0)
    if let entry {
      kinds.markShown(fault, at: .init(entry: entry, index: result.entries[entry].faults.count))
      result.entries[entry].faults.append(diagnostic)
    } else {
      kinds.markShown(fault, at: .init(entry: nil, index: result.looseFaults.count))
      result.looseFaults.append(diagnostic)
    }
  }
}

extension Transcript.Entry {
  /// Roughly its size in a report, without its faults.
  fileprivate var weight: Int {
    let texts = [name, file, body ?? "", preview ?? ""] + notes
    return 200 + texts.reduce(0) { $0 + $1.weight } + outline.reduce(0) { $0 + 40 + $1.name.weight + $1.detail.weight }
  }
}
