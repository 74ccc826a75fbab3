import UIGenCore

/// What a chunk held besides its records.
struct ChunkSummary {
  /// Where the next chunk starts, counted from this one's start.
  var end = LogLocation()
  var skippedLines = 0
  /// The first skipped line that opens an array or a pretty-printed record.
  var skippedJSON: LogLocation?
}

/// Finds the records in a chunk's JSON or console text, and has each checked. Each thread has its own.
struct ChunkChecker: ~Copyable {
  var checker: RecordChecker
  private(set) var records = Buffer<Record>()

  init(_ compiled: CompiledSchema) {
    checker = RecordChecker(compiled)
  }

  /// Checks every record of a chunk, leaving them in `records`.
  mutating func check(_ chunk: Chunk, in buffer: Bytes) -> ChunkSummary {
    checker.reset()
    records.truncate(to: 0)
    let bytes = chunk.looksAhead ? buffer : buffer.part(from: 0, to: chunk.end)
    var splitter = chunk.splitter
    var summary = ChunkSummary()
    var lines = LineCounter(bytes)
    splitter.start(on: bytes, isOpen: chunk.looksAhead)
    reading: while true {
      switch splitter.next(before: chunk.end) {
      case .record(let text): guard checkJSON(text, splitBy: &splitter, in: bytes) else { break reading }
      case .line(let line, let start):
        guard !checkConsoleLine(line, at: start), !line.isEmpty else { continue }
        summary.skippedLines += 1
        if summary.skippedJSON == nil, line == "{" || line == "[" || line.has("[{", at: 0) {
          summary.skippedJSON = lines.location(at: start)
        }
      case .fault(let fault, let offset):
        checker.begin(bytes.part(from: offset, to: offset), at: offset)
        checker.record.condition = .noRecord
        checker.report(fault, at: 0)
        endRecord()
      case .end: break reading
      }
    }

    for index in 0..<records.count { records[index].location = lines.location(at: Int(records[index].start)) }
    summary.end = lines.location(at: chunk.end)
    return summary
  }

  /// False if the record goes on past the chunk, and so belongs to the next.
  private mutating func checkJSON(_ text: Bytes, splitBy splitter: inout RecordSplitter, in bytes: Bytes) -> Bool {
    let start = splitter.offset
    do {
      let string = try checkRecord(text, at: start, in: bytes)
      splitter.accept(length: checker.record.text.count)
      if checker.record.text.count > recordSizeLimit {
        abandonRecord(.tooLarge, at: 0)
      } else {
        endRecord(holding: string)
      }
    } catch {
      guard let (fault, offset) = splitter.reject(error) else { return false }
      checker.record.text = bytes.part(from: start, to: max(offset, bytes.trimmedEnd(before: splitter.offset)))
      abandonRecord(fault, at: offset - start, because: error)
    }
    return true
  }

  /// The shortcuts read ahead, so the record is first tried with some of what follows it. Only one that is broken
  /// can tell the difference, and it is then read again without.
  @inline(__always) private mutating func checkRecord(_ text: Bytes, at start: Int, in bytes: Bytes) throws(SyntaxError)
    -> Text?
  {
    if start &+ text.count &+ 24 <= bytes.count {
      checker.begin(bytes.part(from: start, to: start &+ text.count &+ 24), at: start)
      do {
        let string = try checker.check()
        if checker.record.text.count <= text.count { return string }
      } catch {}
      checker.discardNotes()
    }
    checker.begin(text, at: start)
    return try checker.check()
  }

  /// False for a line that is no record.
  private mutating func checkConsoleLine(_ line: Bytes, at start: Int) -> Bool {
    switch ConsoleLine(line) {
    case .other:
      return false
    case .record:
      checker.begin(line, at: start)
      checkWholeText(ending: .unfinished)
    case .recorded(let range):
      checker.begin(line.part(from: range.lowerBound, to: range.upperBound), at: start + range.lowerBound)
      checkWholeText(ending: .truncated, allowsTail: true)
    case .marker(let marker):
      var body: [UInt8] = []
      body.reserveCapacity(line.count)
      marker.appendBody(to: &body)
      checker.begin(checker.values.arena.bytes(body), at: start + marker.start)
      checker.record.encoding = .marker
      checker.record.from = marker.kind == .replied ? .native : .web
      checker.record.url = marker.url.map { line.part(from: $0.lowerBound, to: $0.upperBound) }
      checkWholeText(ending: marker.isWhole ? .unfinished : .truncated)
      if marker.kind == .ignored, records[records.count - 1].condition != .skipped {
        checker.report(.ignoredMessage, at: 0)
        records[records.count - 1] = checker.end()
      }
    }
    return true
  }

  /// Checks a record that has its text to itself. `ending` is the fault if that text ends too early.
  private mutating func checkWholeText(ending: ReadingFault, allowsTail: Bool = false) {
    let text = checker.record.text
    do {
      let string = try checker.check()
      if text.count > recordSizeLimit { return abandonRecord(.tooLarge, at: 0) }
      var rest = Scanner(text, offset: checker.record.text.count)
      if !allowsTail { try rest.finish() }
      endRecord(holding: string)
    } catch {
      checker.record.text = text
      let fault = error.reason == .unexpectedEnd ? ending : error.reason == .tooDeep ? .tooDeep : .invalidJSON
      abandonRecord(
        text.count > recordSizeLimit ? .tooLarge : fault, at: text.count > recordSizeLimit ? 0 : error.offset,
        because: error)
    }
  }

  /// Ends a record, or goes on to the body that its string holds.
  @inline(__always) private mutating func endRecord(holding string: Text?) {
    if let string, !(string == "ready") { checkBody(in: string) } else { endRecord() }
  }

  private mutating func checkBody(in string: Text) {
    let text = checker.values.lastingUTF8(of: string)
    let first = text.first { !$0.isWhitespace }
    guard checker.record.encoding == .direct, first == .openBrace || first == .quote else {
      checker.report(.unknownRecord, at: string.offset)
      return endRecord()
    }
    let wrapper = checker.record
    checker.record.condition = .noRecord
    if !checker.end().faults.isEmpty { endRecord() }
    checker.begin(text, at: Int(wrapper.start) + string.offset)
    (checker.record.encoding, checker.record.from, checker.record.session) = (.string, wrapper.from, wrapper.session)
    checkWholeText(ending: .unfinished)
  }

  @inline(__always) private mutating func endRecord() { records.append(checker.end()) }

  private mutating func abandonRecord(_ kind: ReadingFault, at offset: Int, because error: SyntaxError? = nil) {
    checker.abandon(kind, at: offset, because: error)
    endRecord()
  }
}
