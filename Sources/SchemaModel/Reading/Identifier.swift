#if canImport(Darwin)
  import Foundation
#endif

/// The names that a key gives in code.
struct Identifier {
  /// Two keys with the same identity collide: their words, each with a capital, joined.
  var identity: String
  var typeName: String
  var memberName: String

  init(_ key: String) {
    if let capitalized = Self.capitalizedIfCamelCase(key) {
      (identity, typeName) = (capitalized, capitalized)
      memberName = capitalized == key ? Self.lowercasingStart(key) : key
      return
    }
    let words = Self.words(of: key)
    guard !words.isEmpty else {
      identity = key.unicodeScalars.map { " \($0.value)" }.joined()
      typeName = key.isEmpty ? "Empty" : key.unicodeScalars.map { Self.symbolNames[$0] ?? Self.spell($0) }.joined()
      memberName = Self.lowercasingStart(typeName)
      return
    }
    identity = words.map(Self.capitalized).joined()
    typeName = Self.join(words)
    let isShouted = words.count > 1 && !key.unicodeScalars.contains { $0.properties.isLowercase }
    memberName = Self.lowercasingStart(isShouted ? Self.join(words.map { $0.lowercased() }) : typeName)
  }

  /// Runs of letters and digits, in NFC. A mark stays with its letter, since many scripts write their vowels so.
  static func words(of key: String) -> [String] {
    var words: [String] = []
    var word = ""
    var followsLetter = false
    for scalar in composed(key).unicodeScalars {
      followsLetter = isLetter(scalar) || followsLetter && isMark(scalar)
      if followsLetter || isDigit(scalar) {
        word.unicodeScalars.append(scalar)
      } else if !word.isEmpty {
        words.append(word)
        word = ""
      }
    }
    return word.isEmpty ? words : words + [word]
  }

  /// The usual key needs none of Unicode's tables.
  private static func capitalizedIfCamelCase(_ key: String) -> String? {
    var key = key
    return key.withUTF8 { bytes in
      guard let first = bytes.first else { return nil }
      for byte in bytes where (byte | 0x20) &- 0x61 >= 26 && byte &- 0x30 >= 10 { return nil }
      return string(bytes, first: first >= 0x61 ? first - 0x20 : first)
    }
  }

  private static func string(_ bytes: UnsafeBufferPointer<UInt8>, first: UInt8) -> String {
    String(unsafeUninitializedCapacity: bytes.count) { copy in
      _ = copy.initialize(from: bytes)
      copy[0] = first
      return bytes.count
    }
  }

  /// `16:9` gives `16_9`, since `169` would say something else.
  private static func join(_ words: [String]) -> String {
    var result = ""
    for word in words {
      if let last = result.unicodeScalars.last, let next = word.unicodeScalars.first, isDigit(last), isDigit(next) {
        result += "_"
      }
      for scalar in capitalized(word).unicodeScalars { result += isPortable(scalar) ? String(scalar) : spell(scalar) }
    }
    return result
  }

  private static func capitalized(_ word: String) -> String {
    guard let first = word.unicodeScalars.first else { return word }
    return first.properties.uppercaseMapping + String(Substring(word.unicodeScalars.dropFirst()))
  }

  /// `Title` gives `title`, `URL` gives `url`, and `URLScheme` gives `urlScheme`.
  private static func lowercasingStart(_ name: String) -> String {
    var name = name
    // The usual name has one capital at its start, and needs none of Unicode's tables.
    let usual: String? = name.withUTF8 { bytes in
      bytes.count > 1 && bytes[0] &- 0x41 < 26 && bytes[1] &- 0x61 < 26 ? string(bytes, first: bytes[0] + 0x20) : nil
    }
    if let usual { return usual }
    let scalars = name.unicodeScalars
    func isUpper(_ scalar: Unicode.Scalar) -> Bool {
      scalar.isASCII ? scalar.value &- 0x41 < 26 : scalar.properties.isUppercase
    }
    var count = scalars.prefix(while: isUpper).count
    if count > 1, scalars.dropFirst(count).first?.properties.isLowercase == true { count -= 1 }
    return Substring(scalars.prefix(count)).lowercased() + Substring(scalars.dropFirst(count))
  }

  private static func isLetter(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.properties.generalCategory {
    case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter: true
    default: false
    }
  }

  private static func isMark(_ scalar: Unicode.Scalar) -> Bool {
    let category = scalar.properties.generalCategory
    return (category == .nonspacingMark || category == .spacingMark) && !scalar.properties.isDefaultIgnorableCodePoint
  }

  private static func isDigit(_ scalar: Unicode.Scalar) -> Bool {
    scalar.properties.generalCategory == .decimalNumber
  }

  /// Whether Swift and TypeScript, old releases too, take it in a name. Only a mark or an ASCII digit cannot start one.
  private static func isPortable(_ scalar: Unicode.Scalar) -> Bool {
    if scalar.isASCII { return true }
    let properties = scalar.properties
    return (isMark(scalar) ? properties.isXIDContinue : properties.isXIDStart) && (properties.age?.major ?? .max) <= 9
  }

  private static func spell(_ scalar: Unicode.Scalar) -> String {
    "U" + String(scalar.value, radix: 16, uppercase: true)
  }

  private static func composed(_ text: String) -> String {
    #if canImport(Darwin)
      return text.precomposedStringWithCanonicalMapping
    #else
      // Foundation's normaliser would link all of ICU.
      var bytes: [UInt8] = []
      text._withNFCCodeUnits { bytes.append($0) }
      return String(decoding: bytes, as: UTF8.self)
    #endif
  }

  private static let symbolNames: [Unicode.Scalar: String] = [
    " ": "Space", "!": "Exclamation", "\"": "Quote", "#": "Hash", "$": "Dollar", "%": "Percent", "&": "Ampersand",
    "'": "Apostrophe", "(": "LeftParenthesis", ")": "RightParenthesis", "*": "Star", "+": "Plus", ",": "Comma",
    "-": "Minus", ".": "Dot", "/": "Slash", ":": "Colon", ";": "Semicolon", "<": "Less", "=": "Equal", ">": "Greater",
    "?": "Question", "@": "At", "[": "LeftBracket", "\\": "Backslash", "]": "RightBracket", "^": "Caret",
    "_": "Underscore", "`": "Backtick", "{": "LeftBrace", "|": "Bar", "}": "RightBrace", "~": "Tilde",
  ]
}
