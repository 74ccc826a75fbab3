/// A debug line of Hotwire Native or Strada: Swift's or Kotlin's description of a `Message`.
struct Marker {
  enum Kind {
    case received, replied, ignored
  }

  let kind: Kind
  let start: Int
  private let line: Bytes
  /// Swift quotes and escapes its strings; Kotlin does neither.
  private(set) var isSwift = false
  private(set) var id: Range<Int>?
  private(set) var component: Range<Int>?
  private(set) var event: Range<Int>?
  private(set) var url: Range<Int>?
  /// As much of it as there is.
  private(set) var data: Range<Int>?
  private(set) var isWhole = false
  /// Whether the system log has hidden its text.
  private(set) var isPrivate = false
  /// How far it has been read, and in the end where it stops.
  private(set) var index: Int

  /// Finds the first marker that starts before `limit`.
  init?(in line: Bytes, from: Int, before limit: Int) {
    var from = from
    let head = line.part(from: 0, to: min(line.count, limit + 5))
    while from < limit, let start = head.find("bridge", from: from) {
      if let marker = Marker(in: line, at: start) {
        self = marker
        return
      }
      from = start + 1
    }
    return nil
  }

  private init?(in line: Bytes, at start: Int) {
    let names: [(word: StaticString, kind: Kind)] = [
      ("bridgeDidReceiveMessage", .received), ("bridgeWillReplyWithMessage", .replied),
      ("bridgeDidIgnoreMessage", .ignored),
    ]
    guard let name = names.first(where: { line.has($0.word, at: start) }) else { return nil }
    (self.line, self.start, kind, index) = (line, start, name.kind, start + name.word.utf8CodeUnitCount)
    while Bytes(": .[").contains(line[orZero: index]) { index += 1 }
    guard take("Message(id") else {
      // A stack trace can name a marker too, but then other text follows.
      isPrivate = line.has("<private>", at: index)
      if isPrivate || Bytes("Message(id").starts(with: line.part(from: index)) { return }
      return nil
    }
    isSwift = line[orZero: index] == UInt8(ascii: ":")
    if isSwift { readSwiftFields() } else { readKotlinFields() }
    if !isWhole { isPrivate = line.find("<private>", from: start) != nil }
  }

  private mutating func readSwiftFields() {
    id = swiftString(after: ": \"")
    component = swiftString(after: ", component: \"")
    event = swiftString(after: ", event: \"")
    guard take(", metadata: ") else { return }
    if !take("nil") {
      guard let label = line.find("url: \"", from: index) else { return }
      index = label
      url = swiftString(after: "url: \"")
      while take(")") {}
    }
    guard take(", jsonData: \"") else { return }
    let dataStart = index
    data = swiftString(after: "") ?? dataStart..<line.count
    isWhole = take(")")
  }

  private mutating func readKotlinFields() {
    guard take("=") else { return }
    id = kotlinString(before: ", component=")
    component = kotlinString(before: ", event=")
    event = kotlinString(before: ", metadata=")
    if take("Metadata(url=") {
      url = kotlinString(before: "), jsonData=")
      if url == nil { return }
    } else if !take("null, jsonData=") {
      return
    }
    var scanner = Scanner(line, offset: index)
    if (try? scanner.skipValue()) != nil, line.has(")]", at: scanner.offset) {
      (data, isWhole, index) = (index..<scanner.offset, true, scanner.offset + 2)
      return
    }
    defer { index = line.count }
    isWhole = line.has(")]", at: line.count - 2) && line.count - 2 >= index
    data = index..<max(index, line.count - (isWhole ? 2 : line.has("})", at: line.count - 2) ? 1 : 0))
  }

  private mutating func take(_ word: StaticString) -> Bool {
    guard line.has(word, at: index) else { return false }
    index += word.utf8CodeUnitCount
    return true
  }

  private mutating func swiftString(after label: StaticString) -> Range<Int>? {
    guard take(label) else { return nil }
    let start = index
    while index < line.count, line[index] != .quote { index += line[index] == .backslash ? 2 : 1 }
    index = min(index, line.count)
    return take("\"") ? start..<index - 1 : nil
  }

  private mutating func kotlinString(before label: StaticString) -> Range<Int>? {
    let (start, end) = (index, line.find(label, from: index))
    index = end.map { $0 + label.utf8CodeUnitCount } ?? line.count
    return end.map { start..<$0 }
  }
}

extension Marker {
  /// Writes the message as the JSON body that went over the wire, cut short where the line is.
  ///
  /// - Parameter trace: Called for each piece with its offset in the output and its offset in the line.
  func appendBody(to output: inout [UInt8], trace: (_ written: Int, _ source: Int) -> Void = { _, _ in }) {
    trace(output.count, start)
    let fields: [(StaticString, Range<Int>?)] = [
      ("{\"id\":", id), (",\"component\":", component), (",\"event\":", event),
    ]
    for (label, range) in fields {
      Bytes(label).append(to: &output)
      guard let range else { return }
      trace(output.count, range.lowerBound - (isSwift ? 1 : 0))
      output.append(.quote)
      forEachByte(in: range) { byte, _ in
        if byte < 0x20 {
          output += ("\\u00" + (byte < 16 ? "0" : "") + String(byte, radix: 16)).utf8
          return
        }
        if byte == .quote || byte == .backslash { output.append(.backslash) }
        output.append(byte)
      }
      output.append(.quote)
    }
    guard let data else { return }
    Bytes(",\"data\":").append(to: &output)
    forEachByte(in: data) { byte, source in
      trace(output.count, source)
      output.append(byte)
    }
    trace(output.count, data.upperBound)
    if isWhole { output.append(.closeBrace) }
  }

  /// Undoes Swift's escapes.
  @inline(__always) private func forEachByte(in range: Range<Int>, _ body: (UInt8, _ source: Int) -> Void) {
    var index = range.lowerBound
    while index < range.upperBound {
      let source = index
      index += 1
      guard isSwift, line[source] == .backslash else {
        body(line[source], source)
        continue
      }
      guard index < range.upperBound else { return }
      index += 1
      switch line[source + 1] {
      case UInt8(ascii: "n"): body(.newline, source)
      case UInt8(ascii: "r"): body(0x0D, source)
      case UInt8(ascii: "t"): body(0x09, source)
      case UInt8(ascii: "0"): body(0, source)
      case UInt8(ascii: "u"):
        guard let close = line.part(from: 0, to: range.upperBound).find(.closeBrace, from: index) else { return }
        let value = UInt32(line.part(from: min(index + 1, close), to: close).string, radix: 16)
        UTF8.encode(value.flatMap(Unicode.Scalar.init) ?? "\u{FFFD}") { body($0, source) }
        index = close + 1
      case let byte: body(byte, source)
      }
    }
  }
}
