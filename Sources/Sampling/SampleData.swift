import UIGenSchemaModel

/// Values that read naturally under a key, so that a sample looks like traffic and an example like advice.
enum SampleData {
  /// When every sample takes place, in milliseconds since 1970.
  static let now = 1_772_357_400_000.0

  /// Text that careless readers get wrong.
  static let awkwardTexts = [
    "", "Zoë \"Z\" O'Neil", "日本語のテキスト", "👩‍👩‍👧 e\u{301}", "two\nlines\tand a \\", "</script> & ${x}", " ",
  ]

  /// The first of each is the one for examples.
  static func texts(of format: Scalar, for names: [String]) -> [String] {
    (format.isFormat ? nil : lookUp(names, in: texts)) ?? format.row.examples
  }

  /// Those that suit the names, or else any that are common, as far as they fit.
  static func texts(fitting wanted: Texts, for names: [String]) -> [String] {
    let suited = texts(of: .string, for: names).filter(wanted.contains)
    return suited.isEmpty ? commonTexts.filter(wanted.contains) : suited
  }

  private static let commonTexts =
    Scalar.allCases.flatMap(\.row.examples)
    + ["user@example.com", "2.4.1", "#3478F6", "en-GB", "EUR", "+12025550100", "/items/42", "50px", "42", "09:30"]

  static func number(for names: [String], isWhole: Bool) -> Double {
    guard let number = lookUp(names, in: numbers) else { return isWhole ? 3 : 1.5 }
    return isWhole ? number.rounded(.up) : number
  }

  /// The entry for the last word that has one, in the first name that has any.
  private static func lookUp<Value>(_ names: [String], in table: [Substring: Value]) -> Value? {
    for name in names {
      for word in KeyWords.of(name).reversed() {
        if let found = table[word] ?? (word.last == "s" ? table[word.dropLast()] : nil) { return found }
      }
    }
    return nil
  }

  private static func table<Value>(_ rows: KeyValuePairs<String, Value>) -> [Substring: Value] {
    Dictionary(rows.flatMap { words, value in words.split(separator: " ").map { ($0, value) } }) { first, _ in first }
  }

  private static let texts = table([
    "id identifier key tag selection": ["a1", "b2", "c3"],
    "title label heading header caption subtitle": ["Welcome", "Save", "Your orders"],
    "text value body comment message description content note hint": ["Hello", "See you soon", "Looks good"],
    "placeholder prompt query search": ["Search", "Your name"],
    "name author": ["Sample", "Favourites", "Untitled"],
    "user username login": ["sample_user", "guest"],
    "email mail": ["user@example.com", "team@example.org"],
    "phone": ["+1 202 555 0100"],
    "password secret token": ["not-a-real-secret"],
    "color colour hex tint": ["#3478F6", "#FF9500", "#34C759"],
    "icon symbol image": ["star", "heart.fill"],
    "url link href uri": ["https://example.com/items/42"],
    "path route": ["/items/42", "/settings"],
    "version": ["1.0", "2.4.1"],
    "locale language": ["en-GB", "de-DE"],
    "currency": ["EUR", "USD"],
    "country": ["GB", "JP"],
    "mime": ["image/jpeg", "image/png"],
    "reason": ["timeout", "declined"],
    "html": ["<p>Hello</p>"],
  ])

  private static let numbers: [Substring: Double] = table([
    "index offset position x y": 2, "id": 42, "count quantity limit step page line": 3, "width": 320, "height": 200,
    "size": 17, "spacing padding radius inset margin top bottom leading trailing length": 8,
    "opacity alpha progress fraction volume ratio": 0.5, "scale speed": 1.5, "angle degree rotation": 45,
    "second delay": 30, "duration timeout": 500, "timestamp time": now, "price amount total": 19.99,
    "latitude lat": 51.5, "longitude lon lng": -0.12, "year": 2026, "age": 30, "percent": 75,
  ])
}
