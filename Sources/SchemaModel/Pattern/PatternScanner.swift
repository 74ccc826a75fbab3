/// Reads the parts of a pattern that stand for one scalar of a text: characters, escapes and classes.
struct PatternScanner {
  private enum Item {
    case point(UInt32)
    case set(ScalarSet)

    var set: ScalarSet {
      switch self {
      case .point(let point): ScalarSet(point)
      case .set(let set): set
      }
    }
  }

  private let scalars: [Unicode.Scalar]
  private var properties: [String: ScalarSet] = [:]
  var offset = 0

  init(_ scalars: [Unicode.Scalar]) { self.scalars = scalars }

  var next: Unicode.Scalar? { offset < scalars.count ? scalars[offset] : nil }

  mutating func skip(_ text: String) -> Bool {
    guard scalars[offset...].starts(with: text.unicodeScalars) else { return false }
    offset += text.unicodeScalars.count
    return true
  }

  mutating func take(atMost limit: Int = .max, while test: (Unicode.Scalar) -> Bool) -> String {
    let taken = scalars[offset...].prefix(limit).prefix(while: test)
    offset += taken.count
    return String(String.UnicodeScalarView(taken))
  }

  /// A number too great for `Int` is `Int.max`, which is past every limit.
  mutating func number(radix: Int, digits count: Int? = nil) -> Int? {
    let digits = take(atMost: count ?? .max) { $0.isASCII && Int(String($0), radix: radix) != nil }
    guard !digits.isEmpty, digits.count == count ?? digits.count else { return nil }
    return Int(digits, radix: radix) ?? .max
  }

  /// There must be a next scalar.
  mutating func set() throws(Pattern.Failure) -> ScalarSet {
    if skip(".") { return .dot }
    return next == "[" ? try characterClass() : try item().set
  }

  private mutating func characterClass() throws(Pattern.Failure) -> ScalarSet {
    let start = offset
    offset += 1
    let isInverted = skip("^")
    var members: Set<ScalarSet> = []
    while !skip("]") {
      guard next != nil else { throw .init(message: "this '[' is never closed", offset: start) }
      let itemStart = offset
      let first = try item()
      guard offset + 1 < scalars.count, scalars[offset + 1] != "]", skip("-") else {
        members.insert(first.set)
        continue
      }
      let last = try item()
      if case .point(let low) = first, case .point(let high) = last {
        guard low <= high else {
          throw .init(message: "this range runs backwards", hint: #"write '\-' for a hyphen"#, offset: itemStart)
        }
        members.insert(ScalarSet([low..<high + 1]))
      } else {
        members.formUnion([first.set, ScalarSet(UInt32(UInt8(ascii: "-"))), last.set])
      }
    }
    let set = ScalarSet(members.flatMap(\.ranges))
    return isInverted ? set.inverted : set
  }

  private mutating func item() throws(Pattern.Failure) -> Item {
    let start = offset
    offset += 1
    guard scalars[start] == "\\" else { return .point(scalars[start].value) }
    guard let letter = next else { throw .init(message: "the pattern ends in a backslash", offset: start) }
    offset += 1
    switch letter {
    case "d": return .set(.digit)
    case "D": return .set(.digit.inverted)
    case "w": return .set(.word)
    case "W": return .set(.word.inverted)
    case "s": return .set(.space)
    case "S": return .set(.space.inverted)
    case "p": return .set(try property(from: start))
    case "P": return .set(try property(from: start).inverted)
    default: return .point(try point(escapedAs: letter, from: start))
    }
  }

  private mutating func point(escapedAs letter: Unicode.Scalar, from start: Int) throws(Pattern.Failure) -> UInt32 {
    switch letter {
    case "b": return 0x08
    case "t": return 0x09
    case "n": return 0x0A
    case "v": return 0x0B
    case "f": return 0x0C
    case "r": return 0x0D
    case "0":
      if number(radix: 10) == nil { return 0 }
      throw .init(message: "a pattern has no octal escapes", hint: #"write one like '\x1B'"#, offset: start)
    case "c":
      if let control = take(atMost: 1, while: { $0.properties.isAlphabetic && $0.isASCII }).utf8.first {
        return UInt32(control % 32)
      }
      throw .init(message: #"'\c' needs a letter after it"#, offset: start)
    case "x":
      if let point = number(radix: 16, digits: 2) { return UInt32(point) }
      throw .init(message: #"'\x' needs two hex digits after it"#, offset: start)
    case "u":
      if let point = unicodeEscape() { return UInt32(point) }
      throw .init(message: #"'\u' needs four hex digits after it, or a code point in braces"#, offset: start)
    case "1"..."9", "k":
      throw .init(
        message: "a pattern can't refer back to a group", hint: "write out what may stand here", offset: start)
    case "a"..."z", "A"..."Z":
      // Other dialects give these a meaning, so taking one as the letter would hide a mistake.
      let hint = "AZz".unicodeScalars.contains(letter) ? "write '^' for the start and '$' for the end" : nil
      throw .init(message: "there is no escape '\\\(letter)'", hint: hint, offset: start)
    default: return letter.value
    }
  }

  private mutating func unicodeEscape() -> Int? {
    if skip("{") {
      guard let point = number(radix: 16), point < ScalarSet.end, skip("}") else { return nil }
      return point
    }
    guard let unit = number(radix: 16, digits: 4) else { return nil }
    let end = offset
    if unit & 0xFC00 == 0xD800, skip(#"\u"#), let low = number(radix: 16, digits: 4), low & 0xFC00 == 0xDC00 {
      return 0x10000 + (unit & 0x3FF) << 10 + low & 0x3FF
    }
    offset = end
    return unit
  }

  private mutating func property(from start: Int) throws(Pattern.Failure) -> ScalarSet {
    let name = skip("{") ? take(atMost: 64) { $0.isASCII && ($0.properties.isIDContinue || $0 == "=") } : ""
    guard !name.isEmpty, skip("}") else { throw .init(message: #"a property is written like '\p{L}'"#, offset: start) }
    guard let set = properties[name] ?? UnicodeProperty.set(named: name) else {
      throw .init(
        message: "a pattern can't use the property '\(name)'",
        hint: "use a general category such as 'Lu', a property such as 'Alphabetic', or a range of characters",
        offset: start)
    }
    properties[name] = set
    return set
  }
}
