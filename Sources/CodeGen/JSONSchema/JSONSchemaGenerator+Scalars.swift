import UIGenCore
import UIGenSchemaModel

extension JSONSchemaGenerator {
  mutating func defineScalars() {
    for scalar in Scalar.allCases {
      if let rules = Self.definition(of: scalar) { define(Self.name(of: scalar), rules) }
    }
  }

  func rules(for scalar: Scalar, within constraints: [Constraint]) -> Keywords {
    let reference = Keywords.reference(to: Self.name(of: scalar))
    switch scalar.row.kind {
    case .bool:
      return ["type": "boolean"]
    case .wholeNumber:
      let safe = Constraint.range(Limits(min: -_UIGen1.Rules.intLimit, max: _UIGen1.Rules.intLimit))
      return ["type": "integer"] + Self.keywords(for: [safe].narrowed(by: constraints), of: .scalar(scalar))
    case .number:
      return constraints.isEmpty ? reference : Self.double(within: constraints)
    case .time:
      return reference
    case .text:
      return (scalar.isFormat ? reference : ["type": "string"]) + Self.keywords(for: constraints, of: .scalar(scalar))
    }
  }

  static func keywords(for constraints: [Constraint], of type: TypeExpression) -> Keywords {
    let patterns = constraints.patterns.map(PortablePattern.init).map {
      Keywords.matching($0.source, butNot: $0.exclusion)
    }
    let bounds: Keywords = constraints.reduce([:]) { keywords, constraint in
      switch constraint {
      case .range(let limits): keywords + .range("minimum", limits.min, "maximum", limits.max)
      case .length(let limits): keywords + length(limits, of: type)
      case .pattern: keywords
      }
    }
    return bounds + (patterns.count == 1 ? patterns[0] : .allOf(patterns))
  }

  private static func name(of scalar: Scalar) -> String { scalar.form?.rawValue ?? scalar.row.name }

  /// Formats are patterns, since validators may ignore `format`. They keep to what every kind of engine has.
  private static func definition(of scalar: Scalar) -> Keywords? {
    switch scalar {
    case .string, .bool, .int:
      return nil
    case .double:
      return double(within: [])
    case .date, .day:
      let leapYear = "([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)"
      let monthAndDay = "((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)"
      let day = "([0-9]{4}-\(monthAndDay)|\(leapYear)-02-29)"
      guard scalar == .date else { return text(matching: day) + ["format": "date"] }
      let clock = "([01][0-9]|2[0-3]):[0-5][0-9]"
      let date = "\(day)T\(clock):[0-5][0-9](\\.[0-9]+)?(Z|[+-]\(clock))"
      return text(matching: date) + ["format": "date-time"]
    case .seconds, .milliseconds:
      // What rounds to a millisecond of the years 0000 to 9999.
      let (earliest, latest) = (-62_167_219_200_000.5, 253_402_300_799_999.5)
      let unit = scalar.millisecondsPerUnit ?? 1
      return ["description": .string(scalar.row.doc), "type": "number"]
        + .range("exclusiveMinimum", earliest / unit, "exclusiveMaximum", latest / unit)
    case .url:
      return text(matching: "[A-Za-z][A-Za-z0-9+.-]*:[^\\x00-\\x20\\x7F]+")
    case .uuid:
      return text(matching: "[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}") + ["format": "uuid"]
    case .bytes:
      let digit = "[A-Za-z0-9+/]"
      return text(matching: "(\(digit){4})*(\(digit){2}(==)?|\(digit){3}=?)?") + ["contentEncoding": "base64"]
    }
  }

  private static func double(within constraints: [Constraint]) -> Keywords {
    let specials = Scalar.specialNumbers.filter { Scalar.double.accepts($0, within: constraints) }
    let number: Keywords = ["type": "number"] + keywords(for: constraints, of: .double)
    return specials.isEmpty ? number : .anyOf([number, .among(specials.compactMap(\.stringValue))])
  }

  private static func length(_ limits: Limits, of type: TypeExpression) -> Keywords {
    guard type != .scalar(.bytes) else { return base64Length(limits) }
    let noun = if case .list = type { "Items" } else if case .map = type { "Properties" } else { "Length" }
    return .range("min" + noun, limits.min, "max" + noun, limits.max)
  }

  /// A schema counts bytes, and JSON Schema counts characters, of which up to two may be padding.
  private static func base64Length(_ limits: Limits) -> Keywords {
    func length(padding: Double) -> Keywords {
      func characters(_ bytes: Double) -> Double { (bytes * 4 / 3).rounded(.up) + padding }
      return .range("minLength", limits.min.map(characters), "maxLength", limits.max.map(characters))
    }
    let shorter = Keywords.when(["pattern": "="], then: length(padding: 1), otherwise: length(padding: 0))
    return .when(["pattern": "=="], then: length(padding: 2), otherwise: shorter)
  }

  private static func text(matching pattern: String) -> Keywords {
    ["type": "string"] + .matching("^\(pattern)$", butNot: "\\n")
  }
}
