extension _UIGen1 {
  /// Something that a schema says of a value besides its type.
  public struct Rule: Sendable {
    enum Kind {
      case range, length, byteCount, sensitive
    }

    var kind: Kind
    var min: Double?
    var max: Double?
    /// How many lists or maps lie between the field and the values that the rule is for.
    var depth = 0

    /// Inclusive bounds of a number.
    public static func range(min: Double? = nil, max: Double? = nil) -> Rule {
      Rule(kind: .range, min: min, max: max)
    }

    /// Bounds on the Unicode scalars of a string, or the items of a list or a map.
    public static func length(min: Double? = nil, max: Double? = nil) -> Rule {
      Rule(kind: .length, min: min, max: max)
    }

    /// Bounds on the bytes that base64 stands for.
    public static func byteCount(min: Double? = nil, max: Double? = nil) -> Rule {
      Rule(kind: .byteCount, min: min, max: max)
    }

    /// The value appears in no error and no log.
    public static var sensitive: Rule { Rule(kind: .sensitive) }

    /// Applies a rule to each item of a list or a map, `depth` levels down.
    public static func each(_ rule: Rule, depth: Int = 1) -> Rule {
      var rule = rule
      rule.depth += depth
      return rule
    }

    fileprivate func expectation(counting unit: String) -> String {
      let (lower, upper) = (min.map { Fragment($0).json }, max.map { Fragment($0).json })
      if let lower, let upper { return "from \(lower) to \(upper)\(unit)" }
      return (lower.map { "at least " + $0 } ?? "at most " + (upper ?? "")) + unit
    }
  }
}

extension _UIGen1.Reader {
  func value<Value: WireConvertible>(keeping rules: [_UIGen1.Rule]) throws -> Value {
    let choiceCount = document.choiceCount
    do {
      let value: Value = try value()
      for rule in rules { try check(rule, depth: rule.depth) }
      return value
    } catch var failure as Failure where rules.contains(where: { $0.kind == .sensitive }) {
      // Even the path below here may hold a secret, as a map's key.
      (failure.token, failure.found) = (index, Failure.secret)
      if document.choiceCount != choiceCount { failure.expected = { "a value of its type" } }
      throw failure
    }
  }

  private func check(_ rule: _UIGen1.Rule, depth: Int) throws {
    guard kind != .null else { return }
    guard depth == 0 else {
      for member in members { try member.value.check(rule, depth: depth - 1) }
      return
    }
    let (measure, unit): (Double, String)
    switch rule.kind {
    case .sensitive:
      if document.probedMessageType != nil { document.notes.append((index, .sensitive)) }
      return
    case .range:
      (measure, unit) = (try Double(_from: self), "")
    case .length where kind == .string:
      (measure, unit) = (Double(token.text.withUTF8(_UIGen1.Rules.scalarCount)), " characters")
    case .length:
      (measure, unit) = (Double(members.count), " items")
    case .byteCount:
      (measure, unit) = (Double(try formatted(as: "base64", _UIGen1.Rules.base64ByteCount)), " bytes")
    }
    if !_UIGen1.Rules.isWithin(measure, min: rule.min, max: rule.max) {
      throw failure(.outOfRange, expected: rule.expectation(counting: unit))
    }
  }
}
