/// The parts of a record that no report may show. They are found by exclusion: a value is hidden unless the checker
/// has seen that it isn't sensitive.
struct Masks {
  private var ranges: [Range<Int>] = []
  /// The sensitive values that hold a case, by where they start.
  private var secretCases: [Int: ShapeID] = [:]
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
  ///   - outlined: The same for containers, which may be opened even inside a secret.
  ///   - secrets: What is hidden whatever the others say.
  init(_ text: Bytes, body: Int, shown: Set<Int>, outlined: Set<Int>, secrets: [Secret]) {
    for secret in secrets where secret.hasCases { secretCases[secret.range.lowerBound] = secret.shape }
    let rules = Exceptions(
      shown: body > 0 ? shown.union([0]) : shown, outlined: outlined.subtracting(secretCases.keys),
      secrets: Set(secrets.map(\.range.lowerBound)))
    var scanner = Scanner(text)
    do { try hide(&scanner, but: rules, isSecret: false) } catch { self = .everything }
  }

  private struct Exceptions {
    var shown, outlined, secrets: Set<Int>
  }

  private mutating func hide(_ scanner: inout Scanner, but rules: Exceptions, isSecret: Bool) throws(SyntaxError) {
    let kind = try scanner.peek()
    let start = scanner.offset
    let isSecret = isSecret || rules.secrets.contains(start)
    let isShown = rules.outlined.contains(start) || rules.shown.contains(start) && (!isSecret || kind == .null)
    guard isShown, kind == .array || kind == .object else {
      try scanner.skipValue()
      if !isShown { ranges.append(start..<scanner.offset) }
      return
    }
    try scanner.enter()
    while try kind == .array ? scanner.nextElement() : scanner.nextKey() != nil {
      try hide(&scanner, but: rules, isSecret: isSecret)
    }
  }

  /// The sensitive value around an offset, if to word a fault there would name its case.
  func secretCase(holding offset: Int) -> (start: Int, shape: ShapeID)? {
    guard let start = range(holding: offset)?.lowerBound else { return nil }
    return secretCases[start].map { (start, $0) }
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
