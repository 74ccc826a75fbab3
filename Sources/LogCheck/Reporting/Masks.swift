/// The parts of a record that no report may show. They are found by exclusion: a value is hidden unless the checker
/// has seen that it isn't sensitive.
struct Masks {
  private var ranges: [Range<Int>] = []
  /// The sensitive values that hold a case, by where they start.
  private var secretCases: [Int: ShapeID] = [:]
  /// Of the strings that hold JSON, by where they start.
  private var texts: [Int: Masks] = [:]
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
  ///   - marks: What may be shown.
  ///   - secrets: What is hidden whatever the marks say.
  init(_ text: Bytes, body: Int, marks: [Mark], secrets: [Secret]) {
    var rules = Exceptions(shown: body > 0 ? [0] : [])
    for mark in marks {
      switch mark {
      case .shown(let offset): rules.shown.insert(Int(offset))
      case .outlined(let offset): rules.outlined.insert(Int(offset))
      case .opened(let offset): rules.opened.insert(Int(offset))
      case .used, .withdrawn: break
      }
    }
    for secret in secrets {
      if secret.isText { rules.shown.remove(secret.start) } else { rules.secrets.insert(secret.start) }
      guard secret.hasCases else { continue }
      rules.secretCases[secret.start] = secret.shape
      rules.outlined.remove(secret.start)
      rules.opened.remove(secret.start)
    }
    self.init(text, but: rules, isSecret: false) { $0 }
  }

  /// By offsets in the record.
  private struct Exceptions {
    var shown: Set<Int>
    /// Containers, and strings that hold JSON, which may be opened even inside a secret.
    var outlined: Set<Int> = []
    var opened: Set<Int> = []
    var secrets: Set<Int> = []
    var secretCases: [Int: ShapeID] = [:]
  }

  /// - Parameter inRecord: Turns an offset in the text into one in the record.
  private init(_ text: Bytes, but rules: Exceptions, isSecret: Bool, inRecord: (Int) -> Int) {
    var scanner = Scanner(text)
    do { try hide(&scanner, but: rules, isSecret: isSecret, inRecord) } catch { self = .everything }
  }

  private mutating func hide(_ scanner: inout Scanner, but rules: Exceptions, isSecret: Bool, _ inRecord: (Int) -> Int)
    throws(SyntaxError)
  {
    let kind = try scanner.peek()
    let (start, place) = (scanner.offset, inRecord(scanner.offset))
    let isSecret = isSecret || rules.secrets.contains(place)
    if let shape = rules.secretCases[place] { secretCases[start] = shape }
    if kind == .string, rules.opened.contains(place) {
      return open(try scanner.readString(), but: rules, isSecret: isSecret, inRecord)
    }
    let isShown = rules.outlined.contains(place) || rules.shown.contains(place) && (!isSecret || kind == .null)
    guard isShown, kind == .array || kind == .object else {
      try scanner.skipValue()
      if !isShown { ranges.append(start..<scanner.offset) }
      return
    }
    try scanner.enter()
    while try kind == .array ? scanner.nextElement() : scanner.nextKey() != nil {
      try hide(&scanner, but: rules, isSecret: isSecret, inRecord)
    }
  }

  /// Hides in a string what is hidden in the JSON that it holds.
  private mutating func open(_ string: Text, but rules: Exceptions, isSecret: Bool, _ inRecord: (Int) -> Int) {
    string.withUTF8 { content in
      var embedded = EmbeddedText(string, content: content)
      let masks = Masks(content, but: rules, isSecret: isSecret) { inRecord(embedded.outerOffset(of: $0)) }
      texts[string.offset] = masks
      for range in masks.ranges {
        let start = embedded.outerOffset(of: range.lowerBound)
        ranges.append(start..<embedded.outerOffset(of: min(range.upperBound, content.count)))
      }
    }
  }

  /// Those of the JSON that the string at an offset holds.
  func inside(stringAt offset: Int) -> Masks {
    texts[offset] ?? (range(holding: offset) == nil ? .nothing : .everything)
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
