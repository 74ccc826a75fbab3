import UIGenCore
import UIGenSchemaModel

extension JSONSchemaGenerator {
  /// Formats are patterns, since validators may ignore `format`. They keep to what every kind of engine has.
  mutating func defineFormats() {
    let leapYear = "([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)"
    let monthAndDay = "((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)"
    let clock = "([01][0-9]|2[0-3]):[0-5][0-9]"
    let date = "([0-9]{4}-\(monthAndDay)|\(leapYear)-02-29)T\(clock):[0-5][0-9](\\.[0-9]+)?(Z|[+-]\(clock))"
    let digit = "[A-Za-z0-9+/]"
    define("double", Self.double(within: Bounds()))
    define("date", Self.text(matching: date) + ["format": "date-time"])
    define("url", Self.text(matching: "[A-Za-z][A-Za-z0-9+.-]*:[^\\x00-\\x20\\x7F]+"))
    define("uuid", Self.text(matching: "[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}") + ["format": "uuid"])
    define(
      "bytes", Self.text(matching: "(\(digit){4})*(\(digit){2}(==)?|\(digit){3}=?)?") + ["contentEncoding": "base64"])
  }

  static func double(within bounds: Bounds) -> Keywords {
    let specials = [Double.infinity, -.infinity, .nan]
      .filter { _UIGen1.Rules.isWithin($0, min: bounds.min, max: bounds.max) }
      .compactMap { _UIGen1.Rules.specialName(of: $0)?.description }
    let number: Keywords = ["type": "number"] + .range("minimum", bounds.min, "maximum", bounds.max)
    return specials.isEmpty ? number : .anyOf([number, .among(specials)])
  }

  /// Bounds count bytes, and JSON Schema counts characters, of which up to two may be padding.
  static func base64Length(within bounds: Bounds) -> Keywords {
    func length(padding: Double) -> Keywords {
      func characters(_ bytes: Int) -> Double { (Double(bytes) * 4 / 3).rounded(.up) + padding }
      return .range("minLength", bounds.minLength.map(characters), "maxLength", bounds.maxLength.map(characters))
    }
    guard !bounds.isEmpty else { return [:] }
    let shorter = Keywords.when(["pattern": "="], then: length(padding: 1), otherwise: length(padding: 0))
    return .when(["pattern": "=="], then: length(padding: 2), otherwise: shorter)
  }

  /// In Python, Java and PCRE, `$` also matches before a final line break.
  private static func text(matching pattern: String) -> Keywords {
    ["type": "string", "pattern": .string("^\(pattern)$"), "not": ["pattern": "\\n"]]
  }
}
