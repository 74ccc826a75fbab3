import UIGenCore

/// Puts each record that was logged in pieces where its first piece stood, before a log is cut into chunks. Every line
/// keeps its number. A record that lacks a piece stops there, and so is reported as cut short.
struct PieceJoiner {
  /// How much other text may come between two pieces of a record.
  static let greatestGap = 1 << 20
  /// How often a log may have each piece, as when a logger writes to two places that end up in it.
  private static let mostCopies = 4

  /// The pieces of each record, in the order of their first.
  private var records: [[Piece]] = []
  private let bytes: Bytes

  /// - Parameter isAll: Whether the log ends with the buffer.
  /// - Returns: Where the first record starts that more text may complete, or else the end. Nil if there is no piece.
  static func join(in buffer: inout Buffer<UInt8>, isConsole: Bool, isAll: Bool) -> Int? {
    let joiner = PieceJoiner(buffer.bytes, isConsole: isConsole)
    guard !joiner.records.isEmpty else { return nil }
    var output = Buffer<UInt8>(capacity: buffer.count)
    let settled = joiner.write(to: &output, isAll: isAll)
    buffer = output
    return settled
  }

  private init(_ bytes: Bytes, isConsole: Bool) {
    self.bytes = bytes
    var (offset, latest) = (0, [String: [Int]]())
    while let mark = bytes.find("[uigen", from: offset) {
      guard let piece = Piece(in: bytes, at: mark) else {
        // What a whole record holds is its own text.
        let isRecord = isConsole && bytes.has("[uigen] ", at: mark)
        offset = isRecord ? bytes.find(.newline, from: mark) ?? bytes.count : mark + 1
        continue
      }
      offset = piece.range.upperBound
      let open = latest[piece.id, default: []].filter { Self.mayGoOn(records[$0], at: mark) }
      let steps = open.map { (index: $0, size: piece.number - records[$0][records[$0].count - 1].number) }
      if let index = (steps.first { $0.size == 1 } ?? steps.last { $0.size > 1 })?.index {
        records[index].append(piece)
      } else {
        latest[piece.id] = open.suffix(Self.mostCopies - 1) + [records.count]
        records.append([piece])
      }
    }
  }

  private static func mayGoOn(_ pieces: [Piece], at offset: Int) -> Bool {
    let (first, last) = (pieces[0], pieces[pieces.count - 1])
    return last.number < last.total && offset - last.range.upperBound <= greatestGap
      && offset - first.range.lowerBound <= recordSizeLimit
  }

  private func write(to output: inout Buffer<UInt8>, isAll: Bool) -> Int {
    var edits: [(range: Range<Int>, record: [Piece]?)] = []
    var firstOpen = bytes.count
    for pieces in records {
      // The buffer may end inside the last piece's line, or inside the mark of the next.
      let isOpen =
        Self.mayGoOn(pieces, at: bytes.count - Piece.margin)
        || bytes.count - pieces[pieces.count - 1].range.upperBound <= Piece.margin
      if isOpen, !isAll, bytes.count - pieces[0].range.lowerBound <= recordSizeLimit {
        firstOpen = min(firstOpen, pieces[0].range.lowerBound)
      } else {
        edits += [(pieces[0].range, pieces)] + pieces.dropFirst().map { (withOwnLine($0.range), nil) }
      }
    }

    var (copied, growth) = (0, 0)
    for (range, record) in edits.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
      output.append(bytes.part(from: copied, to: range.lowerBound))
      if let record { Self.append(record, to: &output) }
      copied = range.upperBound
      if copied <= firstOpen { growth = output.count - copied }
    }
    output.append(bytes.part(from: copied))
    return firstOpen + growth
  }

  /// With logcat's columns around it, which would be counted as a line of other text.
  private func withOwnLine(_ range: Range<Int>) -> Range<Int> {
    func isPlain(_ index: Int) -> Bool { ![.newline, .quote, .openBrace].contains(bytes[index]) }
    var (start, end) = (range.lowerBound, range.upperBound)
    while start > 0, isPlain(start - 1) { start -= 1 }
    while end < min(bytes.count, range.upperBound + Piece.margin), isPlain(end) { end += 1 }
    let isAlone = (start == 0 || bytes[start - 1] == .newline) && (end == bytes.count || bytes[end] == .newline)
    return isAlone ? start..<end : range
  }

  private static func append(_ pieces: [Piece], to output: inout Buffer<UInt8>) {
    let unbroken = zip(1..., pieces).prefix { number, piece in piece.number == number && piece.text != nil }
    let text = unbroken.flatMap { $1.text ?? [] }
    output.append(Bytes(text.isEmpty ? "[uigen] {" : "[uigen] " as StaticString))
    for byte in text {
      if pieces[0].isInString, byte == .quote || byte == .backslash { output.append(.backslash) }
      output.append(byte.isWhitespace ? .space : byte)
    }
  }
}
