extension _UIGen1 {
  /// Something that a schema says of a value besides its type.
  public struct Rule: Sendable {
    enum Kind {
      case range, length, byteCount, pattern, sensitive
    }

    final class Pattern: Sendable {
      let source: String
      let automaton: Automaton

      init(_ source: String, table: String) {
        self.source = source
        automaton = Automaton(table: table)
      }
    }

    var kind: Kind
    var min: Double?
    var max: Double?
    /// How many lists or maps lie between the field and the values that the rule is for.
    var depth = 0
    /// Not counted, so that a list of rules stays a constant that costs nothing to pass.
    var pattern: Unmanaged<Pattern>?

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

    /// A pattern that a string must match. Its automaton is never freed, so keep the rule in a static property.
    public static func pattern(_ source: String, table: String) -> Rule {
      Rule(kind: .pattern, pattern: .passRetained(Pattern(source, table: table)))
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
    try keeping(rules) { try value() }
  }

  /// Holds the value here, which `read` reads, to `rules`.
  @inline(__always) func keeping<Value>(_ rules: [_UIGen1.Rule], _ read: () throws -> Value) throws -> Value {
    let choiceCount = document.choiceCount
    do {
      let value = try read()
      for rule in rules { try check(rule, depth: rule.depth) }
      return value
    } catch var failure as Failure where rules.contains(where: { $0.kind == .sensitive }) {
      // Even the path below here may hold a secret, as a map's key.
      (failure.token, failure.found, failure.innerPointer) = (index, Failure.secret, "")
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
    case .pattern:
      return try check(rule.pattern.unsafelyUnwrapped.takeUnretainedValue())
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

  @inline(never) private func check(_ pattern: _UIGen1.Rule.Pattern) throws {
    guard !token.text.withUTF8(pattern.automaton.matches) else { return }
    throw failure(.invalidFormat, expected: "a string that matches " + Fragment(pattern.source).json)
  }
}
