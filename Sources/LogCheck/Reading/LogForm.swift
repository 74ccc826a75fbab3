/// How a log is laid out, as its first stretch shows.
enum LogForm {
  /// JSON values one after another, or in an array.
  case records, array
  /// The same, but a logger wrote them, and the records are in their strings.
  case loggerRecords, loggerArray
  case console
  /// Plain JSON values of any kind, one after another. No text shows this: the user says so.
  case documents

  /// The verdict rests on this many bytes, however many there are.
  static let sampleSize = 128 << 10

  /// Nil if it takes more of the text.
  init?(of start: Bytes, isAll: Bool, compiled: CompiledSchema) {
    guard compiled.tables.builtIn.document == .none else {
      self = .documents
      return
    }
    guard isAll || start.count >= Self.sampleSize else { return nil }
    let first = start.skippingWhitespace(from: 0)
    let second = start.skippingWhitespace(from: min(first + 1, start.count))
    guard isAll || second < start.count else { return nil }
    let sample = start.part(from: min(first, Self.sampleSize), to: min(start.count, Self.sampleSize))
    // A flat tree or a template may have any key, so only the schema tells it from a logger's entry.
    let isDeclared = Self.startsWithFlatTree(sample, compiled.tables) || Self.startsWithTemplate(sample, compiled)
    let likeness = Self.likenessOfFirst(in: sample, compiled)
    let (isConsole, isLogger) = (
      { Self.hasConsoleLines(sample, afterRecord: isDeclared) },
      { !isDeclared && likeness == .unlike && Self.isOfLogger(sample) }
    )
    switch (start[orZero: first], start[orZero: second]) {
    case (.openBrace, _), (.quote, _):
      self = isConsole() ? .console : isLogger() ? .loggerRecords : .records
    case (.openBracket, .openBrace), (.openBracket, .quote), (.openBracket, .closeBracket):
      self = isConsole() ? .console : isLogger() ? .loggerArray : .array
    default: self = .console
    }
  }

  /// A line of plain text among records is an error, unless it holds a record too, or the log starts with none.
  private static func hasConsoleLines(_ sample: Bytes, afterRecord: Bool) -> Bool {
    var (start, hasText) = (0, false)
    while start < sample.count {
      let end = sample.find(.newline, from: start) ?? sample.count
      defer { start = end + 1 }
      let first = sample[orZero: sample.part(from: 0, to: end).skippingWhitespace(from: start)]
      guard first != .openBrace, first != .quote, first != .newline, end > start else { continue }
      let isMarked = Bytes.borrowing(sample.part(from: start, to: end).blankingColours()) { text in
        var line = ConsoleLine(text)
        return line.find(from: 0) != nil
      }
      if isMarked, !sample.has("[{", at: start), !sample.has("\u{FEFF}{", at: start) { return true }
      hasText =
        hasText || !sample[start].isWhitespace && !Bytes("]},").contains(first) && !sample.has("\u{FEFF}", at: start)
    }
    return hasText && sample[orZero: 0] != .openBracket && !afterRecord && !startsWithRecord(sample)
  }

  private static func startsWithFlatTree(_ sample: Bytes, _ tables: Tables) -> Bool {
    var (scanner, tags) = (Scanner(sample, offset: sample[orZero: 0] == .openBracket ? 1 : 0), TagFinder())
    return scanner.skipWhitespace() == .openBrace && tags.root(at: scanner, isDeclared: true, in: tables) != nil
  }

  private static func startsWithTemplate(_ sample: Bytes, _ compiled: CompiledSchema) -> Bool {
    guard compiled.matcher != nil else { return false }
    var checker = RecordChecker(compiled)
    checker.begin(sample.part(from: sample[orZero: 0] == .openBracket ? 1 : 0), at: 0)
    do { _ = try checker.check() } catch { return checker.startsLikeTemplate() }
    return checker.record.match != .none && !checker.isForeign()
  }

  private static func likenessOfFirst(in sample: Bytes, _ compiled: CompiledSchema) -> LogRecord.Likeness {
    let start = sample[orZero: 0] == .openBracket ? 1 : 0
    var scanner = Scanner(sample, offset: start)
    guard let likeness = compiled.likeness, (try? scanner.skipValue()) != nil else { return .unlike }
    return likeness(sample.part(from: start, to: scanner.offset))
  }

  private static func startsWithRecord(_ sample: Bytes) -> Bool {
    let line = sample.part(from: 0, to: sample.find("\n{") ?? sample.count)
    return line.holdsAny(of: [#"body"#, #"component"#, #"correlationId"#, #"attributes"#, #"nodeId"#, #""ready""#])
  }

  private static func isOfLogger(_ sample: Bytes) -> Bool {
    let head = sample.part(from: 0, to: min(sample.count, 4096))
    if head.holdsAny(of: [#""eventMessage""#, #""logcatMessages""#]) { return true }
    // Loggers have a `component`, `attributes` or a `body` too, but not these. Their first record may come much later.
    if head.holdsAny(of: [#""msg""#, #""log""#, #""level""#, #""severity""#]),
      !sample.holdsAny(of: [
        #""event""#, #""correlationId""#, #""children""#, #""nodeId""#, #""ready""#, #""attributes":["#,
        #""attributes": ["#, #""body":{"#, #""body": {"#, #""body":"{"#, #""body": "{"#,
      ])
    {
      return true
    }
    guard
      !startsWithRecord(head.part(from: 0, to: head.find("[uigen] ") ?? head.count)) || head.find("Message(id") != nil
    else { return false }
    var line = ConsoleLine(sample)
    return line.find(from: 0) != nil
  }
}

extension Bytes {
  fileprivate func holdsAny(of texts: [StaticString]) -> Bool { texts.contains { find($0) != nil } }
}
