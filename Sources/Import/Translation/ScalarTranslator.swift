import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel
import UIGenYAMLWriter

/// Gives numbers and strings their built-in types, and anything its bounds.
final class ScalarTranslator {
  private let faults: ImportFaults
  private var patternsBySource: [ExactString: Result<Pattern, Pattern.Failure>] = [:]

  private static let formats: [String: Scalar] = [
    "date-time": .date, "date": .day, "uri": .url, "url": .url, "uuid": .uuid, "byte": .bytes, "base64": .bytes,
  ]
  /// The standard's other formats. One that it doesn't know is only a note.
  private static let otherFormats: Set = [
    "time", "duration", "email", "idn-email", "hostname", "idn-hostname", "ipv4", "ipv6", "uri-reference", "iri",
    "iri-reference", "uri-template", "json-pointer", "relative-json-pointer", "regex",
  ]

  init(faults: ImportFaults) {
    self.faults = faults
  }

  /// The same, with the values that its other rules leave. Nil if none is left.
  func settled(_ alternative: Alternative) -> Alternative? {
    var rules = alternative.rules
    if rules.kind == .string, rules.values == nil, rules.patterns.count == 1,
      let caseless = rules.patterns[0].string.flatMap(CaselessPattern.init), caseless.isAnchored
    {
      rules.values = caseless.values(spelt: alternative.place["examples"]?.children.map(\.value) ?? [])
      (rules.ignoresCase, rules.patterns) = (true, [])
    }
    var result = alternative
    if rules.isWhole, rules.min.rounded(.up) > rules.max.rounded(.down) { return nil }
    guard let values = rules.values, rules.kind != .array, rules.kind != .object else { return result }
    result.rules = Rules(rules.kind)
    result.rules.values = values.filter { fits($0, rules) }
    result.rules.ignoresCase = rules.ignoresCase
    return result.rules.values?.isEmpty == true ? nil : result
  }

  private func fits(_ value: WireValue, _ rules: Rules) -> Bool {
    guard !rules.excluded.contains(value) else { return false }
    if let number = value.doubleValue {
      return number.isFinite && rules.min <= number && number <= rules.max
        && (!rules.isWhole || number == number.rounded())
    }
    guard let text = value.stringValue else { return true }
    let length = Double(text.unicodeScalars.count)
    return rules.min <= length && length <= rules.max
      && (rules.ignoresCase || rules.patterns.allSatisfy { pattern($0)?.matches(text) ?? true })
  }

  func number(_ rules: Rules) -> TypeUse {
    if let unit = rules.timeUnit { return TypeUse(.scalar(.date), [.init(key: "as", text: unit)]) }
    let limit = _UIGen1.Rules.intLimit
    var (min, max) = rules.isWhole ? (rules.min.rounded(.up), rules.max.rounded(.down)) : (rules.min, rules.max)
    let isInt = rules.isWhole && min <= limit && max >= -limit
    if isInt, min <= -limit { min = -.infinity }
    if isInt, max >= limit { max = .infinity }
    func facet(_ key: String, _ bound: Double, beyond: Double, _ word: String) -> [TypeUse.Facet] {
      guard bound.isFinite else { return [] }
      let (text, neighbour) = (WireValue.number(bound + 0).description, WireValue.number(beyond + 0).description)
      let wasExclusive = !rules.isWhole && (beyond == 0 || neighbour.count + 6 < text.count)
      return [TypeUse.Facet(key: key, text: text, comment: wasExclusive ? "\(word) \(neighbour)" : nil)]
    }
    return TypeUse(
      .scalar(isInt ? .int : .double),
      facet("min", min, beyond: min.nextDown, "above") + facet("max", max, beyond: max.nextUp, "below"))
  }

  /// A type for each pattern, since one place takes only one. Each must be given the one before as its base.
  func strings(_ alternative: Alternative) -> [TypeUse] {
    let rules = alternative.rules
    var scalar = rules.format?.string.flatMap { Self.formats[$0] }
    // The pattern and the length of a URL mostly say more than its format does.
    if scalar == .url, rules.min > 1 || rules.max.isFinite || !rules.patterns.isEmpty { scalar = nil }
    if let format = rules.format, let name = format.string, scalar == nil,
      format.key != "format" || Self.formats[name] != nil || Self.otherFormats.contains(name)
    {
      faults.widen("the format \(quoted(name)) isn't checked", at: format)
    }
    guard let scalar else {
      let patterns = rules.patterns.filter { pattern($0) != nil }.compactMap(\.string).distinct.map {
        TypeUse.Facet(key: "pattern", text: YAMLEntry.verbatim($0))
      }
      return [TypeUse(.scalar(.string), length(rules) + patterns.prefix(1))]
        + patterns.dropFirst().map { TypeUse(.any, [$0]) }
    }
    if rules.lengthCountsBytes { return [TypeUse(.scalar(scalar), length(rules))] }
    leaveOutTextRules(of: alternative, as: "a \(quoted(scalar == .day ? "date" : scalar.row.name))")
    return [scalar == .day ? TypeUse(.scalar(.date), [.init(key: "as", text: "day")]) : TypeUse(.scalar(scalar))]
  }

  func leaveOutTextRules(of alternative: Alternative, as noun: String) {
    for pattern in alternative.rules.patterns { faults.leaveOut(pattern, because: "\(noun) takes none") }
    if alternative.rules.min > 1 || alternative.rules.max.isFinite {
      faults.widen("the length is left out: \(noun) has none in characters", at: alternative.place)
    }
  }

  func length(_ rules: Rules) -> [TypeUse.Facet] {
    [("minLength", rules.min), ("maxLength", rules.max)].compactMap { key, bound in
      _UIGen1.Rules.int(bound).map { TypeUse.Facet(key: key, text: String($0)) }
    }
  }

  /// Nil for one that the language refuses, which is then listed.
  private func pattern(_ member: JSONNode) -> Pattern? {
    let source = ExactString(member.string ?? "")
    let result = patternsBySource[source] ?? Result { () throws(Pattern.Failure) in try Pattern(source.string) }
    patternsBySource[source] = result
    if case .failure(let failure) = result { faults.leaveOut(member, because: failure.message) }
    return try? result.get()
  }
}
