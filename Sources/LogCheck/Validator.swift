import UIGenDiagnostics
import UIGenSchemaModel

/// Checks logs against a schema: the shape of each record, and then the conversations that the records make.
package struct Validator {
  private let compiled: CompiledSchema

  package init(_ schema: Schema, options: ValidationOptions) throws(ValidationSetupError) {
    compiled = try TableBuilder(schema, options: options).build()
  }

  /// - Parameters:
  ///   - logs: Each is a conversation of its own, or one for each session in it.
  ///   - progress: Told now and then, by one thread at a time, how many bytes have been checked.
  /// - Throws: What opening or reading a log throws.
  package func validate(_ logs: [Log], progress: @escaping (Int) -> Void = { _ in }) throws -> Report {
    let run = ValidationRun(compiled, logs: logs.map(\.name), transcriber: nil, progress: progress)
    try Pipeline(logs, compiled: compiled, consumer: run).run()
    return run.report()
  }

  /// The same, but the report only counts the faults, and the transcript has them beside their records.
  package func transcribe(_ logs: [Log], progress: @escaping (Int) -> Void = { _ in }) throws -> (Report, Transcript) {
    let transcriber = Transcriber(compiled, logs: logs.map(\.name))
    let run = ValidationRun(compiled, logs: logs.map(\.name), transcriber: transcriber, progress: progress)
    try Pipeline(logs, compiled: compiled, consumer: run).run()
    return (run.report(), transcriber.transcript())
  }
}

/// The ordered half of a validation: conversations, counts and the diagnostics that will be printed.
private final class ValidationRun: ChunkConsumer {
  private let compiled: CompiledSchema
  private let logs: [String]
  private let transcriber: Transcriber?
  private let progress: (Int) -> Void
  private var state: State

  /// One struct, so that a chunk needs one exclusive access to it and not one for each record.
  private struct State: ~Copyable {
    var conversations: Conversations
    var collector: Collector
    var isUsed: [Bool]
    var records = 0
    var skipped = 0
    /// Of the skipped, the records that `--only` left out.
    var leftOut = 0
    var hasCheckedAnything = false
    var guessed = 0
    var log = LogSummary()
  }

  init(_ compiled: CompiledSchema, logs: [String], transcriber: Transcriber?, progress: @escaping (Int) -> Void) {
    (self.compiled, self.logs, self.transcriber, self.progress) = (compiled, logs, transcriber, progress)
    state = State(
      conversations: Conversations(compiled.tables),
      collector: Collector(compiled, logs: logs, onlyCounts: transcriber != nil),
      isUsed: Array(repeating: false, count: compiled.uses.count))
  }

  func consume(_ chunk: Chunk, _ summary: ChunkSummary, in bytes: Bytes, from checker: inout ChunkChecker) {
    if let transcriber {
      Self.take(checker.records, in: bytes, from: &checker.checker, into: &state) { checker, location, conversations in
        transcriber.take(from: &checker, at: location, in: bytes, after: &conversations)
      }
    } else {
      Self.take(checker.records, in: bytes, from: &checker.checker, into: &state)
    }
    state.log.add(summary, of: chunk, in: bytes)
    if chunk.isLast {
      transcriber?.endLog(state.log, state.conversations)
      Self.endLog(in: &state)
    }
    progress(chunk.bytesRead)
  }

  private static func take(
    _ records: borrowing Buffer<Record>, in bytes: Bytes, from checker: inout RecordChecker, into state: inout State
  ) {
    take(records, in: bytes, from: &checker, into: &state) { _, _, _ in }
  }

  /// It is inlined, so that the loop without an observer has no trace of one.
  @inline(__always) private static func take(
    _ records: borrowing Buffer<Record>, in bytes: Bytes, from checker: inout RecordChecker, into state: inout State,
    observe: (inout RecordChecker, LogLocation, inout Conversations) -> Void
  ) {
    state.conversations.prepare(for: records)
    for index in 0..<records.count {
      let location = records[index].location.after(state.log.end)
      checker.resume(records[index])
      state.conversations.take(from: &checker, at: location)

      let condition = checker.record.condition
      // One error is enough for a file whose only document is broken.
      if condition == .whole || condition == .skipped || checker.tables.builtIn.document != .none {
        state.log.hasWholeRecord = true
      }
      if condition == .skipped {
        (state.skipped, state.leftOut) = (state.skipped + 1, state.leftOut + 1)
      } else {
        if checker.record.kind != .other { state.hasCheckedAnything = true }
        if checker.record.dropped != nil { checker.reportDrop() }
        if condition != .noRecord { state.log.records += 1 }
        checker.forEachUse { state.isUsed[Int($0)] = true }
        checker.forEachFault { state.collector.count($0) }
        if state.collector.hasFaultsToDescribe {
          state.collector.describeFaults(
            of: checker.record, at: location, in: bytes, earlier: state.conversations.earlier)
        }
        observe(&checker, location, &state.conversations)
      }
      checker.finish()
    }
  }

  private static func endLog(in state: inout State) {
    if !state.log.hasWholeRecord { state.collector.addEmptyLog(state.log) }
    state.collector.addUnanswered(in: state.conversations)
    state.collector.endLog()
    state.guessed += state.conversations.guessedReplies
    state.conversations = Conversations(state.conversations.tables)
    state.records += state.log.records
    state.skipped += state.log.skippedLines
    state.log = LogSummary()
  }

  func report() -> Report {
    if state.leftOut > 0, !state.hasCheckedAnything {
      state.collector.addNothingChecked(skipping: state.leftOut)
      transcriber?.addNothingChecked(skipping: state.leftOut)
    }
    let (record, log) = compiled.nouns
    var report = state.collector.report(
      subject: counted(state.records, record) + (logs.count > 1 ? " of \(logs.count) \(log)s" : ""))
    (report.records, report.skipped, report.files) = (state.records, state.skipped, logs)
    report.guessed = state.guessed
    guard compiled.options.measuresCoverage else { return report }

    var locator = Locator(compiled.schema.files)
    let unused = zip(compiled.uses, state.isUsed).filter { $0.isCounted && !$1 }.compactMap { use, _ in
      use.label.location.map { (use, $0) }
    }
    let items = unused.sorted { $0.1 < $1.1 }.map {
      Coverage.Item(kind: $0.kind, name: $0.label.name, location: locator.location(of: $1))
    }
    report.coverage = Coverage(declared: compiled.uses.count { $0.isCounted && !$0.kind.isDetail }, unused: items)
    return report
  }
}
