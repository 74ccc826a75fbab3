import UIGenCore

/// What a chunk held besides its records.
struct ChunkSummary {
  /// Where the next chunk starts, counted from this one's start.
  var end = LogLocation()
  /// Lines of other text, and objects that are no records.
  var skippedLines = 0
}

/// Finds the records in a chunk's JSON or console text, and has each checked. Each thread has its own.
struct ChunkChecker: ~Copyable {
  var checker: RecordChecker
  private(set) var records = Buffer<Record>()
  var skippedLines = 0
  private(set) var skipsForeignObjects = false

  init(_ compiled: CompiledSchema) {
    checker = RecordChecker(compiled)
  }

  /// Checks every record of a chunk, leaving them in `records`.
  mutating func check(_ chunk: Chunk, in buffer: Bytes) -> ChunkSummary {
    checker.reset()
    records.truncate(to: 0)
    let bytes = chunk.looksAhead ? buffer : buffer.part(from: 0, to: chunk.end)
    var splitter = chunk.splitter
    (skippedLines, skipsForeignObjects) = (0, splitter.skipsForeignObjects)
    var lines = LineCounter(bytes)
    splitter.start(on: bytes, isOpen: chunk.looksAhead)
    reading: while true {
      switch splitter.next(before: chunk.end) {
      case .record(let text): guard checkJSON(text, splitBy: &splitter, in: bytes) else { break reading }
      case .line(let line, let start):
        var source = ConsoleSource(start: start)
        if !line.isEmpty, !checkConsoleText(line, from: &source) { skippedLines += 1 }
      case .fault(let fault, let offset):
        checker.begin(bytes.part(from: offset, to: offset), at: offset)
        checker.record.condition = .noRecord
        checker.report(fault, at: 0)
        endRecord()
      case .end: break reading
      }
    }

    for index in 0..<records.count { records[index].location = lines.location(at: Int(records[index].start)) }
    return ChunkSummary(end: lines.location(at: chunk.end), skippedLines: skippedLines)
  }

  /// False if the record goes on past the chunk, and so belongs to the next.
  private mutating func checkJSON(_ text: Bytes, splitBy splitter: inout RecordSplitter, in bytes: Bytes) -> Bool {
    let start = splitter.offset
    do {
      let string = try checkRecord(text, at: start, in: bytes)
      splitter.accept(length: checker.record.text.count)
      if checker.record.text.count > recordSizeLimit {
        abandonRecord(.tooLarge, at: 0)
      } else if string != nil || !checker.isForeign() || !checkForeignObject() {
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
    if start &+ text.count &+ Window.size <= bytes.count {
      checker.begin(bytes.part(from: start, to: start &+ text.count &+ Window.size), at: start)
      do {
        let string = try checker.check()
        if checker.record.text.count <= text.count { return string }
      } catch {}
      checker.discardNotes()
    }
    checker.begin(text, at: start)
    return try checker.check()
  }

  /// Checks the records in the strings of the object just read, which is none itself. False if that is an error.
  @inline(never) mutating func checkForeignObject() -> Bool {
    let object = checker.record
    guard object.encoding == .direct, object.text[orZero: 0] == .openBrace else { return false }
    let texts = LoggerEntry.texts(in: object.text, arena: checker.values.arena)
    guard skipsForeignObjects || texts.contains(where: \.isMarked) else { return false }
    checker.discardNotes()
    var (found, missed) = (0, 0)
    for entry in texts {
      let source = ConsoleSource(start: Int(object.start) + entry.offset, string: (entry.raw, entry.text))
      if checkLines(of: entry.text, from: source) { found += 1 } else { missed += 1 }
    }
    skippedLines += found == 0 ? max(missed, 1) : missed
    return true
  }

  /// Ends a record, or goes on to the body that its string holds.
  @inline(__always) mutating func endRecord(holding string: Text?) {
    if let string, !(string == "ready") { checkBody(in: string) } else { endRecord() }
  }

  private mutating func checkBody(in string: Text) {
    let text = checker.values.lastingUTF8(of: string)
    let first = text.first { !$0.isWhitespace }
    if checker.record.encoding == .direct, first != .openBrace, first != .quote,
      checkBody(asConsoleText: text, of: string)
    {
      return
    }
    guard checker.record.encoding == .direct, first == .openBrace || first == .quote else {
      checker.report(.unknownRecord, at: string.offset)
      return endRecord()
    }
    let wrapper = checker.record
    checker.record.condition = .noRecord
    if !checker.end().faults.isEmpty { endRecord() }
    checker.begin(text, at: Int(wrapper.start) + string.offset)
    (checker.record.encoding, checker.record.from, checker.record.session) = (.string, wrapper.from, wrapper.session)
    (checker.record.dropped, checker.record.timestamp) = (wrapper.dropped, checker.wrapperTime)
    do {
      let inner = try checker.check()
      var rest = Scanner(text, offset: checker.record.text.count)
      try rest.finish()
      endRecord(holding: inner)
    } catch {
      abandon(text, because: error, ending: .unfinished)
    }
  }

  /// Some loggers have their text under `body`, as a wrapper has its record. False if that is an error.
  private mutating func checkBody(asConsoleText text: Bytes, of string: Text) -> Bool {
    var line = ConsoleLine(text)
    guard skipsForeignObjects && !checker.envelope.has(.from) || line.find(from: 0) != nil else { return false }
    checker.discardNotes()
    let source = ConsoleSource(start: Int(checker.record.start) + string.offset, string: (string.raw, text))
    if !checkLines(of: text, from: source) { skippedLines += 1 }
    return true
  }

  /// Gives up a record that has its text to itself. `ending` is the fault if that text ends too early.
  mutating func abandon(_ text: Bytes, because error: SyntaxError, ending: ReadingFault) {
    checker.record.text = text
    guard text.count <= recordSizeLimit else { return abandonRecord(.tooLarge, at: 0, because: error) }
    let fault = error.reason == .unexpectedEnd ? ending : error.reason == .tooDeep ? .tooDeep : .invalidJSON
    abandonRecord(text.has("<private>", at: error.offset) ? .privateRecord : fault, at: error.offset, because: error)
  }

  /// Making room first spares the record a copy.
  @inline(__always) private mutating func endRecord() { records.extend(by: 1).initialize(to: checker.end()) }

  mutating func addToLastRecord(_ fault: ReadingFault) {
    guard records[records.count - 1].condition != .skipped else { return }
    checker.report(fault, at: 0)
    records[records.count - 1] = checker.end()
  }

  mutating func abandonRecord(_ kind: ReadingFault, at offset: Int, because error: SyntaxError? = nil) {
    checker.abandon(kind, at: offset, because: error)
    endRecord()
  }
}
