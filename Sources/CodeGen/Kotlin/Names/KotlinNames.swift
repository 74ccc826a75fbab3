import UIGenCodeGen
import UIGenSchemaModel

/// The rule by which a schema's identifiers become Kotlin's, as docs/kotlin-names.md states it.
///
/// Each function but `plain` gives a name as source spells it, with its backticks.
enum KotlinNames {
  /// Two nested names and the compiler's own additions must fit into the 255 bytes of a file's name.
  private static let byteLimit = 100

  /// A property or a parameter. No name is reserved there.
  static func property(_ heading: Heading) -> String { member(heading.memberName) }

  /// A property of a class that has some of its own.
  static func property(_ heading: Heading, besides reserved: WordSet) -> String {
    member(reserved.contains(stem(of: heading.memberName)) ? heading.memberName + "_" : heading.memberName)
  }

  /// A function, which must also differ from the others that its class has.
  static func function(_ name: String, besides reserved: WordSet? = nil) -> String {
    let stem = stem(of: name)
    return member(reservedFunctions.contains(stem) || reserved?.contains(stem) == true ? name + "_" : name)
  }

  static func member(_ name: String) -> String { escaped(plain(name)) }

  /// The entries of an enum, which are spelt alike whether it is open or not.
  static func entries(_ headings: [Heading]) -> [String] {
    var pool = KotlinNamePool.nested(reserving: ["Unlisted"])
    return pool.claim(headings.map { upperSnake($0.memberName) })
  }

  /// The nested class for each case, command or branch.
  static func cases(_ headings: [Heading]) -> [String] {
    var pool = KotlinNamePool.nested(reserving: ["Unlisted"])
    return pool.claim(headings.map(className))
  }

  /// A `typeName` keeps a key's capitals, but `NOT_FOUND` gives `NotFound` here, and not `NOTFOUND`.
  static func className(of heading: Heading) -> String {
    guard !heading.typeName.contains(where: \.isLowercase), heading.memberName.first?.isASCII == true else {
      return heading.typeName
    }
    return heading.memberName.prefix(1).uppercased() + heading.memberName.dropFirst()
  }

  /// `fifthGeneration` gives `FIFTH_GENERATION`, and `parseURLText` gives `PARSE_URL_TEXT`.
  static func upperSnake(_ name: String) -> String {
    func isUpper(_ scalar: Unicode.Scalar) -> Bool {
      scalar.isASCII ? scalar.value &- 0x41 < 26 : scalar.properties.isUppercase
    }
    func isLower(_ scalar: Unicode.Scalar) -> Bool {
      scalar.isASCII ? scalar.value &- 0x61 < 26 : scalar.properties.isLowercase
    }
    let scalars = Array(name.unicodeScalars)
    var result = ""
    for (index, scalar) in scalars.enumerated() {
      if index > 0, isUpper(scalar), scalars[index - 1] != "_" {
        let startsWord = !isUpper(scalars[index - 1]) || index + 1 < scalars.count && isLower(scalars[index + 1])
        if startsWord { result += "_" }
      }
      result.unicodeScalars.append(scalar)
    }
    return result.uppercased()
  }

  /// A name that starts with no digit and isn't too long, still without backticks.
  static func plain(_ name: String) -> String {
    let name = name.utf8.first.map { $0 &- 0x30 < 10 } == true ? "_" + name : name
    guard name.utf8.count > byteLimit else { return name }
    var start = ""
    for scalar in name.unicodeScalars {
      if start.utf8.count + UTF8.width(scalar) > byteLimit - 9 { break }
      start.unicodeScalars.append(scalar)
    }
    return start + "_" + String(name.stableHash, radix: 16, uppercase: true)
  }

  /// In backticks if it is a keyword, or holds what the compiler takes for no letter, as a combining mark.
  static func escaped(_ name: String) -> String {
    let needsBackticks =
      isKeyword(name) || name.utf8.contains { $0 >= 0x80 } && name.unicodeScalars.contains(where: isNoLetter)
    return needsBackticks ? "`\(name)`" : name
  }

  /// For an import, whose alias the compiler doesn't find if it stands in backticks.
  static func alias(_ name: String) -> String {
    name.unicodeScalars.map { isNoLetter($0) ? "u" + String($0.value, radix: 16) : String($0) }.joined()
  }

  static func unescaped(_ name: String) -> String {
    guard name.utf8.first == UInt8(ascii: "`") else { return name }
    return String(decoding: name.utf8.dropFirst().dropLast(), as: UTF8.self)
  }

  static func isKeyword(_ name: String) -> Bool { keywords.contains(name) }

  private static func isNoLetter(_ scalar: Unicode.Scalar) -> Bool {
    guard !scalar.isASCII else { return false }
    let category = scalar.properties.generalCategory
    return scalar.value > 0xFFFF || category == .nonspacingMark || category == .spacingMark
  }

  /// Without trailing underscores, so that adding one never gives a name that another key has.
  private static func stem(of name: String) -> String {
    String(decoding: name.utf8.reversed().drop { $0 == UInt8(ascii: "_") }.reversed(), as: UTF8.self)
  }

  private static let keywords = WordSet(
    """
    as break class continue do else false for fun if in interface is null object package return super this throw true
    try typealias typeof val var when while
    """)

  /// The methods of every object, and the functions that a default's literal calls.
  private static let reservedFunctions = WordSet(
    "clone equals finalize getClass hashCode notify notifyAll toString wait emptyList emptyMap listOf mapOf")
}
