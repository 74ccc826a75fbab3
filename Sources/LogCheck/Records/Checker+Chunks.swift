import UIGenCore

/// What a chunk held besides its records.
struct ChunkSummary {
  /// Where the next chunk starts, counted from this one's start.
  var end = LogLocation()
  var skippedLines = 0
  /// The first skipped line that opens an array or a pretty-printed record.
  var skippedJSON: LogLocation?
}

extension Checker {
  /// Checks every record of a chunk, leaving them in `records`.
  mutating func check(_ chunk: Chunk, in buffer: Bytes) -> ChunkSummary {
    reset()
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
      case .fault(let problem, let offset):
        beginRecord(bytes.part(from: offset, to: offset), at: offset)
        record.condition = .noRecord
        report(problem, at: 0)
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
      splitter.accept(length: record.text.count)
      if record.text.count > recordSizeLimit { abandonRecord(.tooLarge, at: 0) } else { endRecord(holding: string) }
    } catch {
      guard let (problem, offset) = splitter.reject(error) else { return false }
      record.text = bytes.part(from: start, to: max(offset, bytes.trimmedEnd(before: splitter.offset)))
      abandonRecord(problem, at: offset - start, because: error)
    }
    return true
  }

  /// The shortcuts read ahead, so the record is first tried with some of what follows it. Only one that is broken
  /// can tell the difference, and it is then read again without.
  @inline(__always) private mutating func checkRecord(_ text: Bytes, at start: Int, in bytes: Bytes) throws(SyntaxError)
    -> Text?
  {
    if start &+ text.count &+ 24 <= bytes.count {
      let before = checkpoint
      beginRecord(bytes.part(from: start, to: start &+ text.count &+ 24), at: start)
      do {
        let string = try checkRecord()
        if record.text.count <= text.count { return string }
      } catch {}
      findings.truncate(to: before.findings)
      marks.truncate(to: before.marks)
    }
    beginRecord(text, at: start)
    return try checkRecord()
  }

  /// False for a line that is no record.
  private mutating func checkConsoleLine(_ line: Bytes, at start: Int) -> Bool {
    switch ConsoleLine(line) {
    case .other:
      return false
    case .record:
      beginRecord(line, at: start)
      checkWholeText(ending: .unfinished)
    case .recorded(let range):
      beginRecord(line.part(from: range.lowerBound, to: range.upperBound), at: start + range.lowerBound)
      checkWholeText(ending: .truncated, allowsTail: true)
    case .marker(let marker):
      var body: [UInt8] = []
      body.reserveCapacity(line.count)
      marker.appendBody(to: &body)
      beginRecord(arena.bytes(body), at: start + marker.start)
      record.encoding = .marker
      record.from = marker.kind == .replied ? .native : .web
      record.url = marker.url.map { line.part(from: $0.lowerBound, to: $0.upperBound) }
      checkWholeText(ending: marker.isWhole ? .unfinished : .truncated)
      if marker.kind == .ignored, records[records.count - 1].condition != .skipped {
        report(.ignoredMessage, at: 0)
        records[records.count - 1].findings = records[records.count - 1].findings.lowerBound..<findings.count
      }
    }
    return true
  }

  /// Checks a record that has its text to itself. `ending` is the problem if that text ends too early.
  private mutating func checkWholeText(ending: Problem, allowsTail: Bool = false) {
    let text = record.text
    do {
      let string = try checkRecord()
      if text.count > recordSizeLimit { return abandonRecord(.tooLarge, at: 0) }
      var rest = Scanner(text, offset: record.text.count)
      if !allowsTail { try rest.finish() }
      endRecord(holding: string)
    } catch {
      record.text = text
      let problem = error.reason == .unexpectedEnd ? ending : error.reason == .tooDeep ? .tooDeep : .invalidJSON
      abandonRecord(
        text.count > recordSizeLimit ? .tooLarge : problem, at: text.count > recordSizeLimit ? 0 : error.offset,
        because: error)
    }
  }

  @inline(__always) mutating func beginRecord(_ text: Bytes, at start: Int) {
    record = Record(text: text, start: Int32(truncatingIfNeeded: start))
    (record.findings, record.marks) = (findings.count..<findings.count, marks.count..<marks.count)
  }

  @inline(__always) private mutating func endRecord() {
    record.findings = record.findings.lowerBound..<findings.count
    record.marks = record.marks.lowerBound..<marks.count
    records.append(record)
  }

  /// Ends a record, or goes on to the body that its string holds.
  @inline(__always) private mutating func endRecord(holding string: Text?) {
    if let string, !(string == "ready") { checkBody(in: string) } else { endRecord() }
  }

  private mutating func checkBody(in string: Text) {
    let text = lastingUTF8(of: string)
    let first = text.first { !$0.isWhitespace }
    guard record.encoding == .direct, first == .openBrace || first == .quote else {
      report(.unknownRecord, at: string.offset)
      return endRecord()
    }
    let wrapper = record
    record.condition = .noRecord
    if findings.count > record.findings.lowerBound { endRecord() }
    beginRecord(text, at: Int(wrapper.start) + string.offset)
    (record.encoding, record.from, record.session) = (.string, wrapper.from, wrapper.session)
    checkWholeText(ending: .unfinished)
  }

  /// Ends a record that can't be read, with one finding in place of all its others.
  private mutating func abandonRecord(_ problem: Problem, at offset: Int, because error: SyntaxError? = nil) {
    findings.truncate(to: record.findings.lowerBound)
    marks.truncate(to: record.marks.lowerBound)
    record.knownNodes = 0..<0
    record.condition = problem == .truncated ? .truncated : .broken
    salvageRecord()
    scopeStart = findings.count
    if problem != .truncated { record.condition = .broken }
    if record.condition != .skipped {
      report(
        problem, at: offset, detail: problem == .invalidJSON ? error.map { Int32($0.reason.rawValue) } ?? .none : .none)
    }
    endRecord()
  }
}
