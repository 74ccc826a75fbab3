import UIGenCore
import UIGenSchemaModel

/// What `uigen export` writes for the things that JSON Schema has no word for.
enum ExportIdioms {
  private static let formats = ["date": "date-time", "day": "date", "url": "uri", "uuid": "uuid", "bytes": "byte"]

  private static let timeUnits = ["seconds", "milliseconds"]

  /// Whether a definition of this name stands for a built-in type.
  static func isBuiltIn(_ name: String) -> Bool { formats[name] != nil || timeUnits.contains(name) }

  /// The shape of a built-in scalar, which the export spells out as a pattern.
  static func shape(of schema: JSONNode, in catalog: Catalog) -> [Alternative]? {
    guard catalog.isExported(schema) else { return nil }
    let name = catalog.hasName(schema) ? schema.key ?? "" : ""
    var rules = Rules(.string)
    if schema["if"]?["pattern"]?.string == "==", let unpadded = schema["else"]?["else"] {
      // It counts the characters of base64, and the schema counted bytes.
      rules.format = JSONNode("byte", key: "format", at: schema.span)
      rules.lengthCountsBytes = true
      rules.min = unpadded["minLength"]?.number.map { ($0 * 3 / 4).rounded(.down) } ?? rules.min
      rules.max = unpadded["maxLength"]?.number.map { ($0 * 3 / 4).rounded(.down) } ?? rules.max
    } else if let format = formats[name] {
      rules.format = JSONNode(.string(format), key: "format", at: schema.span)
    } else if timeUnits.contains(name) {
      rules = Rules(.number)
      rules.timeUnit = name
    } else {
      return nil
    }
    return [Alternative(rules: rules, place: schema, standing: .stated)]
  }

  /// Whether a `not` only makes up for engines in which `$` also matches before a final line break.
  static func barsLineBreaks(_ member: JSONNode, in catalog: Catalog) -> Bool {
    catalog.isExported(member) && ["\\n", "\\n$"].contains(member["pattern"]?.string)
  }
}
