/// Finds where the records of a log start. Its caller parses each one, and tells it how that went.
struct RecordSplitter {
  enum Step {
    /// A record starts at `offset`, and can't go on past the bytes given.
    case record(Bytes)
    /// A line of console text, or the lines of a pretty-printed object in it, which start at the offset given.
    case line(Bytes, start: Int)
    /// The punctuation of an array is at fault.
    case fault(ReadingFault, at: Int)
    case end
  }

  private enum State {
    case records, documents, console, restOfLongLine
    case beforeArray, arrayStart, afterElement, afterComma
  }

  private var state: State
  /// Set while a broken record is being passed over.
  private var recovery: Recovery?
  /// How far the line is indented, until a record starts on it.
  private var indent: Int? = 0
  private(set) var offset = 0
  private var bytes = Bytes.empty
  /// Whether more text may continue what `bytes` ends with.
  private var isOpen = false
  /// Where the next `{` in column 1 is, or the end.
  private var windowEnd = 0

  private var isInArray: Bool { state == .arrayStart || state == .afterElement || state == .afterComma }
  /// A document may be indented in any way, so only parsing shows where it ends.
  var cutsAtLines: Bool { !isInArray && state != .beforeArray && state != .documents }

  var isInConsole: Bool { state == .console || state == .restOfLongLine }

  /// Whether an object that is no record is skipped, and not an error.
  private(set) var skipsForeignObjects: Bool

  private init(_ state: State, skipsForeignObjects: Bool = true) {
    (self.state, self.skipsForeignObjects) = (state, skipsForeignObjects)
  }

  init(_ form: LogForm) {
    switch form {
    case .records, .loggerRecords: self.init(.records, skipsForeignObjects: form == .loggerRecords)
    case .array, .loggerArray: self.init(.beforeArray, skipsForeignObjects: form == .loggerArray)
    case .console: self.init(State.console)
    case .documents: self.init(.documents, skipsForeignObjects: false)
    }
  }

  /// The last line that surely starts afresh, and the splitter for what follows.
  func lastLineCut(in bytes: Bytes, from start: Int) -> (Int, RecordSplitter)? {
    guard cutsAtLines else { return nil }
    if state == .records {
      return bytes.findLast("\n{", from: start).map {
        ($0 + 1, Self(.records, skipsForeignObjects: skipsForeignObjects))
      }
    }
    var end = bytes.count
    while end > start, let newline = bytes.part(from: 0, to: end).findLast("\n", from: start) {
      if bytes.continuesJSON(after: newline) == false { return (newline + 1, Self(.console)) }
      end = newline
    }
    return nil
  }

  /// How far the records in `bytes` can be told apart by parsing them, and the splitter for what follows.
  func lastParsedCut(in bytes: Bytes) -> (Int, RecordSplitter)? {
    if isInConsole {
      return state == .console && bytes.count <= recordSizeLimit ? nil : (bytes.count, RecordSplitter(.restOfLongLine))
    }
    // A log that ends early is reported after its last mark, so the white space from there on goes to the next chunk.
    let bytes = bytes.count > recordSizeLimit ? bytes : bytes.part(from: 0, to: bytes.trimmedEnd(before: bytes.count))
    var splitter = self
    splitter.start(on: bytes, isOpen: true)
    parsing: while true {
      switch splitter.next(before: bytes.count) {
      case .fault, .line: continue
      case .end: break parsing
      case .record(let text):
        var scanner = Scanner(text)
        do {
          try scanner.skipValue()
          if scanner.offset == text.count, text.count <= recordSizeLimit { break parsing }
          splitter.accept(length: scanner.offset)
        } catch {
          if splitter.reject(error) == nil { break parsing }
        }
      }
    }
    return splitter.offset > 0 ? (splitter.offset, splitter) : nil
  }

  mutating func start(on bytes: Bytes, isOpen: Bool) {
    (self.bytes, self.isOpen, offset, windowEnd) = (bytes, isOpen, 0, 0)
  }

  mutating func next(before end: Int) -> Step {
    if isInConsole { return nextLine() }
    if recovery != nil {
      guard let resumption = recovery?.resumption(in: bytes, from: offset) else {
        offset = bytes.count
        return .end
      }
      resume(at: resumption)
    }
    while offset < bytes.count {
      let byte = bytes[offset]
      switch (byte, state) {
      case (.newline, _): indent = -1
      case _ where byte.isWhitespace: break
      case (0xEF, _) where bytes.has("\u{FEFF}", at: offset): (offset, indent) = (offset + 2, indent.map { $0 - 1 })
      case (.openBracket, .beforeArray): state = .arrayStart
      case (.comma, .afterElement): state = .afterComma
      case (.closeBracket, .arrayStart), (.closeBracket, .afterElement): state = .beforeArray
      case (.closeBracket, .afterComma):
        (state, offset) = (.beforeArray, offset + 1)
        return .fault(.trailingComma, at: offset - 1)
      case (_, .afterElement):
        state = .afterComma
        if byte == .openBrace || byte == .quote { return .fault(.missingComma, at: offset) }
        continue
      default:
        return offset < end ? .record(window()) : .end
      }
      offset += 1
      indent = indent.map { $0 + 1 }
    }
    guard isInArray, !isOpen else { return .end }
    state = .records
    return .fault(.unclosedArray, at: bytes.trimmedEnd(before: offset))
  }

  /// Passes over a record that parsed.
  mutating func accept(length: Int) {
    offset += length
    indent = nil
    if isInArray { state = .afterElement }
  }

  /// Passes over a record that didn't parse, and says what to report where. Nil if more text may yet mend it.
  mutating func reject(_ error: SyntaxError) -> (fault: ReadingFault, offset: Int)? {
    let start = offset
    let ranOut = error.reason == .unexpectedEnd && isOpen && start + error.offset == bytes.count
    if ranOut, bytes.count - start <= recordSizeLimit { return nil }

    let isOverLimit = ranOut || error.reason == .tooDeep
    var search = Recovery(
      indent: indent, opener: bytes[start], among: state == .documents ? .documents : isInArray ? .elements : .records,
      hasSoundBrackets: isOverLimit)
    let resumption = search.resumption(in: bytes, from: start)
    let last = bytes.trimmedEnd(before: resumption?.offset ?? bytes.count)
    if let resumption { resume(at: resumption) } else { (offset, recovery) = (bytes.count, search) }

    if min(error.offset, (resumption?.offset ?? bytes.count) - start) > recordSizeLimit { return (.tooLarge, start) }
    if start + error.offset >= last { return (.unfinished, last) }
    return (error.reason == .tooDeep ? .tooDeep : .invalidJSON, start + error.offset)
  }

  private mutating func resume(at resumption: (offset: Int, indent: Int?)) {
    (offset, indent, recovery) = (resumption.offset, resumption.indent, nil)
    if isInArray { state = .afterComma }
  }

  private mutating func window() -> Bytes {
    if isInArray || state == .documents { return bytes.part(from: offset) }
    state = .records
    if windowEnd <= offset {
      windowEnd = offset
      repeat {
        windowEnd = bytes.find(.newline, from: windowEnd).map { $0 &+ 1 } ?? bytes.count
      } while windowEnd < bytes.count && bytes[windowEnd] != .openBrace
    }
    return bytes.part(from: offset, to: windowEnd)
  }

  /// Where the line ends on which pretty-printed JSON closes, or else the last that could belong to it.
  private func endOfJSON(openedBefore newline: Int) -> Int {
    var (end, depth) = (newline, 1)
    while depth > 0, end < bytes.count, bytes.continuesJSON(after: end) == true {
      let start = end + 1
      end = bytes.find(.newline, from: start) ?? bytes.count
      let line = text(from: start, to: end)
      let (first, last) = (line[orZero: line.skippingWhitespace(from: 0)], line[orZero: line.count - 1])
      if first == .closeBrace || first == .closeBracket { depth -= 1 }
      if last == .openBrace || last == .openBracket { depth += 1 }
    }
    return end
  }

  /// Without the white space at its end. It may be blank, so nothing outside it is looked at.
  private func text(from start: Int, to end: Int) -> Bytes {
    let part = bytes.part(from: start, to: end)
    return part.part(from: 0, to: part.trimmedEnd(before: part.count))
  }

  private mutating func nextLine() -> Step {
    while offset < bytes.count {
      let start = bytes.has("\u{FEFF}", at: offset) ? offset + 3 : offset
      var end = bytes.find(.newline, from: start) ?? bytes.count
      let isWanted = state == .console
      var line = text(from: start, to: end)
      if isWanted, line[orZero: line.count - 1] == .openBrace {
        end = endOfJSON(openedBefore: end)
        line = text(from: start, to: end)
      }
      (offset, state) = (min(end + 1, bytes.count), .console)
      if isWanted { return .line(line, start: start) }
    }
    return .end
  }
}
