import UIGenSchemaModel

/// Hands out the names of declarations, each once. The checker has the last word on which clash in code.
struct Names {
  private var keys: Set<String> = []
  private var identities: Set<String> = []
  private var lastNumbers: [String: Int] = [:]

  private static let builtIns = Set(TypeExpression.builtIns.map(\.name) + ["list", "map", "nullable"])
  private static let longest = 60

  /// Whether a type expression can hold it.
  static func isUsable(_ name: String) -> Bool {
    !name.isEmpty && name.unicodeScalars.count <= 200
      && name.unicodeScalars.allSatisfy { isInWord($0) || "._-$@/+#*".unicodeScalars.contains($0) }
  }

  /// `line item` and `line_item` give `LineItem`.
  static func typeName(_ text: String) -> String {
    text.unicodeScalars.split { !isInWord($0) }.map {
      $0[$0.startIndex].properties.uppercaseMapping + String($0.dropFirst())
    }.joined()
  }

  static func memberName(_ text: String) -> String {
    let name = typeName(text)
    let capitals = name.prefix { $0.isUppercase }.count
    let count = capitals > 1 && name.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
    return name.prefix(count).lowercased() + name.dropFirst(count)
  }

  /// The name of a type that belongs to a key of another.
  static func joining(_ owner: String, _ key: String) -> String {
    let own = String(typeName(key).prefix(longest))
    return owner.count + own.count > longest ? own : owner + own
  }

  /// Takes a key as it is, as a component must have it.
  mutating func reserve(_ key: String) {
    keys.insert(key)
    identities.insert(Self.typeName(key))
  }

  func isFree(_ name: String) -> Bool { !identities.contains(Self.typeName(name)) }

  /// A definition's own name if that can be had, and otherwise the first free one of `others`, or a numbered one.
  mutating func keep(_ name: String, or others: [String]) -> String {
    guard Self.isUsable(name), !Self.builtIns.contains(name), !keys.contains(name) else {
      return invent(([name] + others).first(where: isFree) ?? name)
    }
    reserve(name)
    return name
  }

  mutating func invent(_ text: String) -> String {
    var stem = String(Self.typeName(text).prefix(2 * Self.longest))
    if stem.first?.isLetter != true { stem = "Value" + stem }
    var name = stem
    while !isFree(name) || keys.contains(name) {
      lastNumbers[stem, default: 1] += 1
      name = stem + String(lastNumbers[stem, default: 1])
    }
    reserve(name)
    return name
  }

  private static func isInWord(_ scalar: Unicode.Scalar) -> Bool {
    if scalar.isASCII { return (scalar.value | 0x20) &- 0x61 < 26 || scalar.value &- 0x30 < 10 }
    return switch scalar.properties.generalCategory {
    case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter, .decimalNumber: true
    default: false
    }
  }
}
