/// The parts of a record that no report may show. They are found by exclusion: a value is hidden unless the checker
/// has seen that it isn't sensitive.
struct Masks {
  private var ranges: [Range<Int>] = []
  private(set) var hidesEverything = false

  static var nothing: Masks { Masks() }

  static var everything: Masks {
    var masks = Masks()
    (masks.ranges, masks.hidesEverything) = ([0..<Int.max], true)
    return masks
  }

  private init() {}

  /// - Parameters:
  ///   - text: A record that is sound JSON.
  ///   - body: Where its body starts. The values of a wrapper are hidden, but not its keys.
  ///   - shown: Where the values start that may be shown.
  init(_ text: Bytes, body: Int, shown: Set<Int>) {
    var scanner = Scanner(text)
    do { try hide(&scanner, outside: body > 0 ? shown.union([0]) : shown) } catch { self = .everything }
  }

  private mutating func hide(_ scanner: inout Scanner, outside shown: Set<Int>) throws(SyntaxError) {
    let kind = try scanner.peek()
    let start = scanner.offset
    guard shown.contains(start), kind == .array || kind == .object else {
      try scanner.skipValue()
      if !shown.contains(start) { ranges.append(start..<scanner.offset) }
      return
    }
    try scanner.enter()
    while try kind == .array ? scanner.nextElement() : scanner.nextKey() != nil { try hide(&scanner, outside: shown) }
  }

  func range(holding offset: Int) -> Range<Int>? {
    let index = firstIndex(endingAfter: offset)
    return index < ranges.count && ranges[index].contains(offset) ? ranges[index] : nil
  }

  /// Part of the text, with `***` for each hidden value.
  func apply(to text: Bytes, in part: Range<Int>) -> [UInt8] {
    var output: [UInt8] = []
    var offset = part.lowerBound
    for range in ranges[firstIndex(endingAfter: offset)...] {
      guard range.lowerBound < part.upperBound, offset < part.upperBound else { break }
      text.part(from: offset, to: max(offset, range.lowerBound)).append(to: &output)
      output += "***".utf8
      offset = range.upperBound
    }
    if offset < part.upperBound { text.part(from: offset, to: part.upperBound).append(to: &output) }
    return output
  }

  private func firstIndex(endingAfter offset: Int) -> Int {
    var (low, high) = (0, ranges.count)
    while low < high {
      let middle = (low + high) / 2
      if ranges[middle].upperBound > offset { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
