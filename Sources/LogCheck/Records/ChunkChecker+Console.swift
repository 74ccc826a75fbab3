/// Where a stretch of console text lies in the chunk.
struct ConsoleSource {
  /// Of the text, or of the opening quote of the string that holds it.
  var start: Int
  var string: (raw: Bytes, text: Bytes)?
  /// How far into the text the stretch starts.
  var skipped = 0
  /// How far the string and its text have been walked side by side.
  private var walked = (raw: 0, text: 0)

  init(start: Int, string: (raw: Bytes, text: Bytes)? = nil) {
    (self.start, self.string) = (start, string)
  }

  /// A record's `start`, from its offset in the stretch. Offsets must ascend.
  mutating func start(ofRecordAt offset: Int) -> Int {
    guard let (raw, text) = string else { return start + skipped + offset }
    while walked.text < skipped + offset {
      let (written, read) = raw.stepInString(at: walked.raw, giving: text[walked.text])
      walked = (walked.raw + read, walked.text + written)
    }
    // One byte early, where the quote of a string that held only the record would be.
    return start + walked.raw
  }
}

extension ChunkChecker {
  /// Checks the text of a logger's entry. False if it holds no record.
  mutating func checkLines(of text: Bytes, from source: ConsoleSource) -> Bool {
    var splitter = RecordSplitter(.console)
    splitter.start(on: text, isOpen: false)
    var (source, found) = (source, false)
    while case .line(let line, let start) = splitter.next(before: text.count) {
      source.skipped = start
      if checkConsoleText(line, from: &source) { found = true }
    }
    return found
  }

  /// Checks every record in a line. False if it holds none.
  mutating func checkConsoleText(_ text: Bytes, from source: inout ConsoleSource) -> Bool {
    let hasColours = text.find(0x1B, from: 0) != nil && !text.has("{\"", at: 0)
    var line = ConsoleLine(hasColours ? checker.values.arena.bytes(text.blankingColours()) : text)
    let before = (records: records.count, skipped: skippedLines)
    var offset = line.bareStart.map { checkBareRecords(in: &line, from: $0, &source) } ?? 0
    while offset < line.text.count, let (find, _) = line.find(from: offset) {
      switch find {
      case .recorded(let start): offset = checkRecorded(in: &line, at: start, &source)
      case .marker(let marker): offset = check(marker, in: line.text, &source)
      }
    }
    return (records.count, skippedLines) != before
  }

  private mutating func begin(_ text: Bytes, at offset: Int, _ source: inout ConsoleSource) {
    checker.begin(text, at: source.start(ofRecordAt: offset))
    if source.string != nil { checker.record.encoding = .string }
  }

  /// Nothing marks these as records, so the app's own JSON is told from them by its keys.
  /// - Returns: Where they end.
  private mutating func checkBareRecords(in line: inout ConsoleLine, from first: Int, _ source: inout ConsoleSource)
    -> Int
  {
    var start = first
    while true {
      let text = line.text.part(from: start)
      begin(text, at: start, &source)
      do {
        let string = try checker.check()
        let end = start + checker.record.text.count
        if end - start > recordSizeLimit {
          abandonRecord(.tooLarge, at: 0)
        } else if string != nil || !checker.isForeign() {
          endRecord(holding: string)
        } else if !checkForeignObject() {
          checker.discardNotes()
        }
        start = line.text.skippingWhitespace(from: end)
        if line.text[orZero: start] == .comma { start = line.text.skippingWhitespace(from: start + 1) }
        guard line.text.has("{\"", at: start) else { return start }
      } catch {
        let isMeant = start == 0 && source.string == nil && text.has("{\"", at: 0) || checker.hasRecordKeys()
        guard isMeant, line.find(from: start) == nil else {
          checker.discardNotes()
          return start
        }
        abandon(text, because: error, ending: start == 0 && source.string == nil ? .unfinished : .truncated)
        return line.text.count
      }
    }
  }

  private mutating func checkRecorded(in line: inout ConsoleLine, at start: Int, _ source: inout ConsoleSource) -> Int {
    let text = line.text.part(from: start)
    begin(text, at: start, &source)
    do {
      let string = try checker.check()
      let length = checker.record.text.count
      if length > recordSizeLimit { abandonRecord(.tooLarge, at: 0) } else { endRecord(holding: string) }
      return start + length
    } catch {
      guard let (_, mark) = line.find(from: start) else {
        abandon(text, because: error, ending: .truncated)
        return line.text.count
      }
      // Another record has cut in.
      checker.record.text = line.text.part(from: start, to: mark)
      abandonRecord(text.has("<private>", at: 0) ? .privateRecord : .truncated, at: min(error.offset, mark - start))
      return mark
    }
  }

  private mutating func check(_ marker: Marker, in line: Bytes, _ source: inout ConsoleSource) -> Int {
    var body: [UInt8] = []
    body.reserveCapacity(marker.index - marker.start)
    marker.appendBody(to: &body)
    let text = checker.values.arena.bytes(body)
    checker.begin(text, at: source.start(ofRecordAt: marker.start))
    checker.record.encoding = source.string == nil ? .marker : .markerInString
    checker.record.from = marker.kind == .replied ? .native : .web
    checker.record.url = marker.url.map { line.part(from: $0.lowerBound, to: $0.upperBound) }
    do {
      _ = try checker.check()
      var rest = Scanner(text, offset: checker.record.text.count)
      try rest.finish()
      if text.count > recordSizeLimit { abandonRecord(.tooLarge, at: 0) } else { endRecord(holding: nil) }
    } catch {
      abandon(
        text, because: error, ending: marker.isWhole ? .unfinished : marker.isPrivate ? .privateRecord : .truncated)
    }
    if marker.kind == .ignored { addToLastRecord(.ignoredMessage) }
    return max(marker.index, marker.start + 1)
  }
}
