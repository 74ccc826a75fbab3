import UIGenDiagnostics
import UIGenSchemaModel

/// All that a report may learn of a record's text. Whatever the masks cover never leaves it.
final class RecordView {
  let record: Record
  let log: String
  private let location: LogLocation
  let masks: Masks
  /// The chunk, from the record's start.
  private let source: Bytes
  private var lines: LineCounter
  private var path: PathCursor
  /// The last string whose JSON was looked into. Faults come in order, so it is seldom read twice.
  private var opened: (text: EmbeddedText, view: RecordView)?
  private let arena = Arena()
  /// For a text that isn't its own source, where each byte came from.
  private lazy var sourceOffsets: [Int32] =
    switch record.encoding {
    case .string: offsetsInString()
    case .marker: offsetsInMarker()
    case .direct, .markerInString: [Int32(0)]
    }

  init(_ record: Record, at location: LogLocation, in chunk: Bytes, log: String, masks: Masks) {
    (self.record, self.location, self.log, self.masks) = (record, location, log, masks)
    source = chunk.part(from: Int(record.start))
    lines = LineCounter(source)
    path = PathCursor(record.text, body: Int(record.body), masks: masks)
  }

  func location(at offset: Int) -> Location {
    let inSource = record.encoding == .direct ? offset : Int(sourceOffsets[min(offset, sourceOffsets.count - 1)])
    return Location(file: log, lines.location(at: inSource).after(location))
  }

  /// Where a fault is shown. For one inside JSON text, that is the string.
  func anchor(of fault: Fault) -> Int {
    let offset = Int(fault.offset)
    guard fault.textDepth > 0 else { return offset }
    if let string = opened?.text.string, offset > string.offset, offset <= string.offset + string.raw.count {
      return string.offset
    }
    return record.text.startOfString(around: offset)
  }

  /// For a fault inside JSON text, that text as a record, and the fault as it lies there.
  func inside(_ fault: Fault) -> (view: RecordView, fault: Fault)? {
    guard fault.textDepth > 0 else { return nil }
    var scanner = Scanner(record.text, offset: anchor(of: fault))
    if opened?.text.string.offset != scanner.offset {
      guard let string = try? scanner.readString() else { return nil }
      let content = arena.bytes(string.utf8)
      let masks = masks.inside(stringAt: string.offset)
      let view = RecordView(Record(text: content), at: location, in: content, log: log, masks: masks)
      opened = (EmbeddedText(string, content: content), view)
    }
    guard let offset = opened?.text.innerOffset(of: Int(fault.offset)), let view = opened?.view else { return nil }
    var inner = fault
    (inner.offset, inner.textDepth) = (Int32(offset), fault.textDepth - 1)
    return (view, inner)
  }

  /// Nil outside a body that can be read. It goes on into JSON text.
  func pointer(to fault: Fault) -> String? {
    guard record.condition == .whole, let outer = path.pointer(to: anchor(of: fault)) else { return nil }
    return outer + (inside(fault).flatMap { $0.view.pointer(to: $0.fault) } ?? "")
  }

  func isHidden(at offset: Int) -> Bool { masks.range(holding: offset) != nil }

  /// The string or key at an offset, unless it is hidden.
  func string(at offset: Int) -> String? {
    var scanner = Scanner(record.text, offset: offset)
    guard !isHidden(at: offset), record.text[orZero: offset] == .quote else { return nil }
    return try? scanner.readString().string
  }

  /// Where a case's name is: at the first key of an object, or else at the value itself.
  func startOfName(at offset: Int) -> Int {
    guard record.text[orZero: offset] == .openBrace else { return offset }
    var scanner = Scanner(record.text, offset: offset + 1)
    scanner.skipWhitespace()
    return scanner.offset
  }

  /// `'word'` or `7`, unless it is hidden.
  func literal(at offset: Int) -> String? {
    if let string = string(at: offset) { return quoted(string) }
    guard !isHidden(at: offset) else { return nil }
    let text = record.text.part(from: offset, to: endOfToken(at: offset, within: 40))
    return text.string + (text.count < 40 ? "" : "…")
  }

  /// `the number 7`, or `a number` where it is hidden.
  func value(at offset: Int) -> String {
    var scanner = Scanner(record.text, offset: offset)
    switch try? scanner.peek() {
    case .string: return literal(at: offset).map { "the string " + $0 } ?? "a string"
    case .number: return literal(at: offset).map { "the number " + $0 } ?? "a number"
    case .bool: return literal(at: offset) ?? "a bool"
    case .array: return "an array"
    case .object: return "an object"
    case .null, nil: return "null"
    }
  }

  /// The length of the string, array or object at an offset, unless it is hidden.
  func length(at offset: Int, of scalar: Scalar) -> Int? {
    var scanner = Scanner(record.text, offset: offset)
    guard !isHidden(at: offset), let kind = try? scanner.peek() else { return nil }
    if kind == .string {
      return (try? scanner.readString())?.withUTF8 { scalar.length(of: $0) }
    }
    var length = 0
    try? scanner.enter()
    while (try? kind == .array ? scanner.nextElement() : scanner.nextKey() != nil) == true {
      try? scanner.skipValue()
      length += 1
    }
    return length
  }

  /// The line around an offset. Nil if the whole record is hidden.
  func excerpt(at offset: Int) -> Excerpt? {
    let text = record.text
    guard !text.isEmpty, !masks.hidesEverything else { return nil }
    let mask = masks.range(holding: offset)
    let start = mask?.lowerBound ?? offset
    let isReadable = record.condition == .whole
    let end = mask?.upperBound ?? (isReadable ? endOfToken(at: start, within: 200) : endOfScalar(at: start))

    let (earliest, latest) = (max(0, start - 400), min(text.count, end + 400))
    let lineStart = text.part(from: 0, to: start).findLast("\n", from: earliest).map { $0 + 1 }
    var lineEnd = text.part(from: 0, to: latest).find(.newline, from: mask == nil ? start : end) ?? latest
    if text[orZero: lineEnd - 1] == 0x0D { lineEnd = max(start, lineEnd - 1) }
    let before =
      (lineStart == nil && earliest > 0 ? Array("…".utf8) : [])
      + masks.apply(to: text, in: (lineStart ?? earliest)..<start)
    let marked = masks.apply(to: text, in: start..<min(end, lineEnd))
    let after = masks.apply(to: text, in: min(end, lineEnd)..<lineEnd) + (lineEnd == end + 400 ? Array("…".utf8) : [])
    return Excerpt(line: before + marked + after, marking: before.count..<before.count + marked.count)
  }

  private func endOfToken(at offset: Int, within reach: Int) -> Int {
    let limit = min(record.text.count, offset + reach)
    var scanner = Scanner(record.text.part(from: 0, to: limit), offset: offset)
    return (try? scanner.skipValue()) == nil ? limit : scanner.offset
  }

  private func endOfScalar(at offset: Int) -> Int {
    var end = min(offset + 1, record.text.count)
    while end < offset + 4, record.text[orZero: end].continuesScalar { end += 1 }
    return end
  }

  private func offsetsInString() -> [Int32] {
    var offsets: [Int32] = []
    var index = 1
    while offsets.count < record.text.count {
      let (written, read) = source.stepInString(at: index, giving: record.text[offsets.count])
      offsets += repeatElement(Int32(index), count: written)
      index += read
    }
    return offsets + [Int32(index)]
  }

  private func offsetsInMarker() -> [Int32] {
    let line = source.part(from: 0, to: source.trimmedEnd(before: source.find(.newline, from: 0) ?? source.count))
    let plain = line.blankingColours()
    return Bytes.borrowing(plain) { Marker(in: $0, from: 0, before: 1).map(Self.offsets) ?? [0] }
  }

  private static func offsets(in marker: Marker) -> [Int32] {
    var (offsets, body) = ([Int32](), [UInt8]())
    marker.appendBody(to: &body) { written, source in
      offsets += repeatElement(offsets.last ?? 0, count: max(0, written - offsets.count))
      offsets.append(Int32(source))
    }
    return offsets
  }
}
