import UIGenCore
import UIGenSchemaModel

/// What `uigen export` writes for the things that JSON Schema has no word for.
enum ExportIdioms {
  private static let formats = ["date": "date-time", "day": "date", "url": "uri", "uuid": "uuid", "bytes": "byte"]

  /// The shape of a built-in scalar, which the export spells out as a pattern.
  static func shape(of schema: JSONNode) -> [Alternative]? {
    var rules = Rules(.string)
    if schema["if"]?["pattern"]?.string == "==", let unpadded = schema["else"]?["else"] {
      // It counts the characters of base64, and the schema counted bytes.
      rules.format = JSONNode("byte", key: "format", at: schema.span)
      rules.lengthCountsBytes = true
      rules.min = unpadded["minLength"]?.number.map { ($0 * 3 / 4).rounded(.down) } ?? rules.min
      rules.max = unpadded["maxLength"]?.number.map { ($0 * 3 / 4).rounded(.down) } ?? rules.max
    } else if schema["not"].map(barsLineBreaks) == true, let format = schema.key.flatMap({ formats[$0] }) {
      rules.format = JSONNode(.string(format), key: "format", at: schema.span)
    } else {
      return nil
    }
    return [Alternative(rules: rules, place: schema, standing: .stated)]
  }

  /// Whether a `not` only makes up for engines in which `$` also matches before a final line break.
  static func barsLineBreaks(_ member: JSONNode) -> Bool { member.value == ["pattern": "\\n"] }
}
