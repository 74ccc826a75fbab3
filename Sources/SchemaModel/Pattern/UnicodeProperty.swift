/// The sets that `\p{…}` names, by the Unicode data of Swift's standard library.
enum UnicodeProperty {
  static func set(named name: String) -> ScalarSet? {
    for prefix in ["General_Category=", "gc="] where name.hasPrefix(prefix) {
      return category(named: String(name.dropFirst(prefix.count)))
    }
    switch name {
    case "Any": return ScalarSet([]).inverted
    case "ASCII": return ScalarSet([0..<0x80])
    case "Assigned": return category(named: "Cn")?.inverted
    default: return category(named: name) ?? test(named: name).map { ScalarSet(ranges(by: $0)[true] ?? []) }
    }
  }

  private static func category(named name: String) -> ScalarSet? {
    let group = groups.first { $0.contains(name) }?[0]
    let members = categories.filter { names, _ in
      guard let group else { return names.contains(name) }
      return group == "LC" ? ["Lu", "Ll", "Lt"].contains(names[0]) : names[0].hasPrefix(group)
    }
    return members.isEmpty ? nil : ScalarSet(members.flatMap { categoryRanges[$0.category] ?? [] })
  }

  private static let categoryRanges = ranges(by: \.generalCategory)

  /// Sorts all scalars by a property.
  private static func ranges<Key: Hashable>(by key: (Unicode.Scalar.Properties) -> Key) -> [Key: [Range<UInt32>]] {
    var result: [Key: [Range<UInt32>]] = [:]
    var run = (start: UInt32(0), key: key(Unicode.Scalar(0 as UInt8).properties))
    var point: UInt32 = 0
    while point < ScalarSet.end {
      if let scalar = Unicode.Scalar(point), case let next = key(scalar.properties), next != run.key {
        result[run.key, default: []].append(run.start..<point)
        run = (point, next)
      }
      // Planes 4 to 13 are empty and the last two private, so each is alike up to its two noncharacters.
      let startsUniformPlane = point & 0xFFFF == 0 && point >= 0x40000 && point != 0xE0000
      point += startsUniformPlane ? 0xFFFE : 1
    }
    result[run.key, default: []].append(run.start..<point)
    return result
  }

  private static let groups = [
    ["L", "Letter"], ["LC", "Cased_Letter"], ["M", "Mark", "Combining_Mark"], ["N", "Number"],
    ["P", "Punctuation", "punct"], ["S", "Symbol"], ["Z", "Separator"], ["C", "Other"],
  ]

  private static let categories: [(names: [String], category: Unicode.GeneralCategory)] = [
    (["Lu", "Uppercase_Letter"], .uppercaseLetter),
    (["Ll", "Lowercase_Letter"], .lowercaseLetter),
    (["Lt", "Titlecase_Letter"], .titlecaseLetter),
    (["Lm", "Modifier_Letter"], .modifierLetter),
    (["Lo", "Other_Letter"], .otherLetter),
    (["Mn", "Nonspacing_Mark"], .nonspacingMark),
    (["Mc", "Spacing_Mark"], .spacingMark),
    (["Me", "Enclosing_Mark"], .enclosingMark),
    (["Nd", "Decimal_Number", "digit"], .decimalNumber),
    (["Nl", "Letter_Number"], .letterNumber),
    (["No", "Other_Number"], .otherNumber),
    (["Pc", "Connector_Punctuation"], .connectorPunctuation),
    (["Pd", "Dash_Punctuation"], .dashPunctuation),
    (["Ps", "Open_Punctuation"], .openPunctuation),
    (["Pe", "Close_Punctuation"], .closePunctuation),
    (["Pi", "Initial_Punctuation"], .initialPunctuation),
    (["Pf", "Final_Punctuation"], .finalPunctuation),
    (["Po", "Other_Punctuation"], .otherPunctuation),
    (["Sm", "Math_Symbol"], .mathSymbol),
    (["Sc", "Currency_Symbol"], .currencySymbol),
    (["Sk", "Modifier_Symbol"], .modifierSymbol),
    (["So", "Other_Symbol"], .otherSymbol),
    (["Zs", "Space_Separator"], .spaceSeparator),
    (["Zl", "Line_Separator"], .lineSeparator),
    (["Zp", "Paragraph_Separator"], .paragraphSeparator),
    (["Cc", "Control", "cntrl"], .control),
    (["Cf", "Format"], .format),
    (["Cs", "Surrogate"], .surrogate),
    (["Co", "Private_Use"], .privateUse),
    (["Cn", "Unassigned"], .unassigned),
  ]

  private static func test(named name: String) -> ((Unicode.Scalar.Properties) -> Bool)? {
    switch name {
    case "Alphabetic", "Alpha": { $0.isAlphabetic }
    case "ASCII_Hex_Digit", "AHex": { $0.isASCIIHexDigit }
    case "Cased": { $0.isCased }
    case "Dash": { $0.isDash }
    case "Diacritic", "Dia": { $0.isDiacritic }
    case "Emoji": { $0.isEmoji }
    case "Emoji_Modifier", "EMod": { $0.isEmojiModifier }
    case "Emoji_Modifier_Base", "EBase": { $0.isEmojiModifierBase }
    case "Emoji_Presentation", "EPres": { $0.isEmojiPresentation }
    case "Hex_Digit", "Hex": { $0.isHexDigit }
    case "ID_Continue", "IDC": { $0.isIDContinue }
    case "ID_Start", "IDS": { $0.isIDStart }
    case "Ideographic", "Ideo": { $0.isIdeographic }
    case "Lowercase", "Lower": { $0.isLowercase }
    case "Math": { $0.isMath }
    case "Quotation_Mark", "QMark": { $0.isQuotationMark }
    case "Uppercase", "Upper": { $0.isUppercase }
    case "White_Space", "space": { $0.isWhitespace }
    case "XID_Continue", "XIDC": { $0.isXIDContinue }
    case "XID_Start", "XIDS": { $0.isXIDStart }
    default: nil
    }
  }
}
