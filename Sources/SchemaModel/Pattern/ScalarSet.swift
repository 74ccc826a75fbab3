/// A set of code points, as sorted ranges that don't touch.
struct ScalarSet: Hashable, Sendable {
  static let end: UInt32 = 0x110000

  private(set) var ranges: [Range<UInt32>] = []

  init(_ unsorted: [Range<UInt32>]) {
    for range in unsorted.sorted(by: { $0.lowerBound < $1.lowerBound }) where !range.isEmpty {
      if let last = ranges.last, range.lowerBound <= last.upperBound {
        ranges[ranges.count - 1] = last.lowerBound..<max(last.upperBound, range.upperBound)
      } else {
        ranges.append(range)
      }
    }
  }

  init(_ point: UInt32) { ranges = [point..<point + 1] }

  private init(spans: ClosedRange<Unicode.Scalar>...) {
    self.init(spans.map { $0.lowerBound.value..<$0.upperBound.value + 1 })
  }

  var inverted: ScalarSet {
    ScalarSet(zip([0] + ranges.map(\.upperBound), ranges.map(\.lowerBound) + [Self.end]).map { $0..<$1 })
  }

  static let digit = ScalarSet(spans: "0"..."9")
  static let word = ScalarSet(spans: "0"..."9", "A"..."Z", "_"..."_", "a"..."z")
  static let dot = ScalarSet(spans: "\n"..."\n", "\r"..."\r", "\u{2028}"..."\u{2029}").inverted
  static let space = ScalarSet(
    spans: "\t"..."\r", " "..." ", "\u{A0}"..."\u{A0}", "\u{1680}"..."\u{1680}", "\u{2000}"..."\u{200A}",
    "\u{2028}"..."\u{2029}", "\u{202F}"..."\u{202F}", "\u{205F}"..."\u{205F}", "\u{3000}"..."\u{3000}",
    "\u{FEFF}"..."\u{FEFF}")
}
