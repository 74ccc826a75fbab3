import UIGenCore
import UIGenSchemaModel

/// What the spelling of a key or a value suggests.
enum Heuristics {
  /// The modifiers that nearly every tree uses, and that a short log would make look like properties.
  static let modifiers = words(
    """
    padding frame background backgroundColor foregroundColor tint font fontWeight bold italic opacity cornerRadius \
    border shadow overlay offset clipShape disabled hidden lineLimit accessibilityLabel sheet alert \
    onAppear onDisappear onTapGesture onLongPressGesture
    """)

  /// Whether a key is itself data, such as an id or an address, and so must not be copied.
  static func isData(_ key: String) -> Bool {
    let digits = key.utf8.count(where: isDigit)
    return key.utf8.count > 48 || digits > 3 || digits > 0 && digits == key.utf8.count
      || key.utf8.dropFirst().contains { "@/:".utf8.contains($0) }
  }

  static func hasDataKeys(_ object: WireObject) -> Bool {
    object.contains { isData($0.key) || $0.key.utf8.contains(0x20) }
  }

  /// Whether a string is spelt as programs spell their constants: `topLeading`, `name.changed`, `NOT_FOUND`.
  static func isSymbol(_ text: String) -> Bool {
    guard let first = text.utf8.first, isLetter(first), text.utf8.count <= 40 else { return false }
    return text.utf8.allSatisfy { isLetter($0) || isDigit($0) || "._-".utf8.contains($0) }
      && text.utf8.count(where: isDigit) <= 2
  }

  /// `Save` and `Alice` are symbols too, but more likely prose.
  static func isEnumValue(_ text: String) -> Bool {
    isSymbol(text) && (text.first?.isLowercase == true || !text.contains(where: \.isLowercase))
  }

  static func isEvent(_ key: String) -> Bool { key.starts(with: "on") && key.dropFirst(2).first?.isUppercase == true }

  /// Whether a key speaks of a secret. Its words may run together, as in `apikey` and `x-api-key`.
  static func isSecret(_ key: String) -> Bool { secretEnds(in: KeyWords.of(key)).contains(true) }

  /// Whether it is the secret itself, and no count or setting of one: `pin`, but not `pinLength`.
  static func endsInSecret(_ key: String) -> Bool { secretEnds(in: KeyWords.of(key)).last == true }

  /// For each word, whether a secret's name ends with it.
  private static func secretEnds(in words: [Substring]) -> [Bool] {
    words.indices.map { index in
      [words[index], index > 0 ? words[index - 1] + words[index] : ""].contains {
        secrets.contains($0) || $0.last == "s" && secrets.contains($0.dropLast())
      }
    }
  }

  /// The keys whose value may name an object's case.
  static let tags = ["type", "kind", "_type", "$type", "__typename"]
  /// The same in documents and flat trees, where no envelope gives these keys another meaning.
  static let plainTags = tags + ["component", "actionType"]

  /// Whether tagged objects under a key are surely children, whatever holds them.
  static func isChildrenKey(_ key: String, ofList isList: Bool) -> Bool {
    isList ? ["children", "blocks", "elements"].contains(key) : key == "child"
  }

  /// Whether tagged objects under a key are nodes, given that there is a tree.
  static func isSlot(_ key: String) -> Bool { slots.contains(key[...]) }

  static func likeliestChildrenKey(among keys: [String]) -> String? {
    keys.filter { $0 != BuiltInAttribute.id.key }.min {
      slots.firstIndex(of: $0[...]) ?? slots.count < slots.firstIndex(of: $1[...]) ?? slots.count
    }
  }

  /// Whether a tag names something that lays out others.
  static func isContainer(_ name: String) -> Bool { KeyWords.of(name).contains(where: containers.contains) }

  static func isView(_ name: String) -> Bool { isContainer(name) || KeyWords.of(name).contains(where: views.contains) }

  /// Whether the values under a key are people's own, however often a few of them repeat.
  static func isFreeText(_ key: String) -> Bool {
    guard let last = KeyWords.of(key).last else { return false }
    return isSecret(key) || freeTexts.contains(last) || freeTexts.contains(last.dropLast())
  }

  /// Whether an attribute is what its component shows, however rarely it is set.
  static func isContent(_ key: String) -> Bool { freeTexts.contains(key[...]) }

  static func isCount(_ key: String) -> Bool { KeyWords.of(key).contains(where: counts.contains) }

  /// The rule for a `url` also lets `note:this` through.
  static func isSurelyURL(_ text: String) -> Bool {
    let scheme = text.utf8.prefix { $0 != UInt8(ascii: ":") }
    return text.utf8.dropFirst(scheme.count).starts(with: "://".utf8)
      || ["mailto", "tel", "sms", "data"].contains { $0.utf8.elementsEqual(scheme) }
  }

  /// Most words are valid base64, but few are long and have both cases and something besides letters.
  static func isSurelyBase64(_ text: String) -> Bool {
    let head = text.utf8.prefix(200)
    return head.count >= 24 && head.contains { (0x41...0x5A).contains($0) }
      && head.contains { (0x61...0x7A).contains($0) }
      && (text.utf8.last == UInt8(ascii: "=") || head.count >= 64 && !head.allSatisfy(isLetter))
  }

  static func isLetter(_ byte: UInt8) -> Bool { (byte | 0x20) &- UInt8(ascii: "a") < 26 }
  static func isDigit(_ byte: UInt8) -> Bool { byte &- UInt8(ascii: "0") < 10 }

  private static let secrets = words(
    """
    password passwd pwd passcode passphrase secret token pin otp totp cvv cvc ssn iban credential jwt bearer cookie \
    authorization apikey accesskey privatekey secretkey accesstoken authtoken cardnumber creditcard mnemonic
    """)
  /// The likeliest to hold a node's own children come first.
  private static let slots = """
    children items body blocks content elements rows columns cells images inlines fields actions child div element \
    accessory header footer leading trailing
    """.split(separator: " ")
  private static let containers = words(
    """
    container stack vstack hstack zstack column row grid flex box card section panel scaffold screen layout view modal \
    gallery pager tabs carousel
    """)
  private static let views = words("text label heading button image icon divider spacer input")
  private static let counts = words("count index limit lines columns rows page id")
  private static let freeTexts = words(
    """
    id identifier key name username nickname user login account owner author sender recipient from to by email phone \
    address street city host domain file path slug title subtitle label caption heading text content body comment \
    description message note hint placeholder prompt query search term tag value answer input
    """)

  private static func words(_ text: String) -> Set<Substring> { Set(text.split(separator: " ")) }
}
