/// A masked value on one line, with its long strings shortened, and cut at a size.
struct Abridgement {
  /// How much of a value's text is looked at.
  private static var reach: Int { 4 << 20 }

  private(set) var text = ""
  /// Whether anything but white space is missing.
  private(set) var isCut = false

  /// - Parameter isJSON: False for broken text, where a space may be what is wrong.
  init(_ range: Range<Int>, of view: RecordView, size: Int, isJSON: Bool = true) {
    let end = min(range.upperBound, range.lowerBound + min(size * 512, Self.reach))
    let longestString = max(size / 8, 40)
    var output: [UInt8] = []
    // The length of the string so far, and how many bytes of an escape are still to come.
    var (length, escape, isSkipping) = (Int?.none, 0, false)
    isCut = end < range.upperBound
    var stopsEarly = isCut
    for byte in view.masks.apply(to: view.record.text, in: range.lowerBound..<end) {
      let isBoundary = escape == 0 && !byte.continuesScalar
      if output.count >= (isBoundary ? size : size + 8) {
        (isCut, stopsEarly) = (true, true)
        break
      }
      if byte == .quote, escape == 0 {
        (length, isSkipping) = (length == nil ? 0 : nil, false)
      } else if let count = length {
        if count >= longestString, isBoundary, !isSkipping {
          output += "…".utf8
          (isCut, isSkipping) = (true, true)
        }
        length = count + 1
        escape = escape == 0 ? (byte == .backslash ? 1 : 0) : escape == 1 && byte == UInt8(ascii: "u") ? 4 : escape - 1
      } else if byte.isWhitespace {
        if !isJSON, output.last != .space { output.append(.space) }
        continue
      }
      if !isSkipping, byte != 0x0D { output.append(byte) }
    }
    text = String(decoding: output, as: UTF8.self) + (stopsEarly && !isSkipping ? "…" : "")
  }

  /// Nil if no whole value starts at the offset.
  init?(valueAt offset: Int, of view: RecordView, size: Int) {
    guard offset >= 0, offset < view.record.text.count else { return nil }
    var scanner = Scanner(view.record.text, offset: offset)
    guard (try? scanner.skipValue()) != nil else { return nil }
    self.init(offset..<scanner.offset, of: view, size: size)
  }
}
