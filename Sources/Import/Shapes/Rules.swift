import UIGenCore
import UIGenSchemaModel

/// Schemas that all apply to one value. None at all take any value.
typealias Conjunction = [JSONNode]

/// What a schema asks of values of one kind. The schemas of items and properties stay unread, so it is finite.
struct Rules: Hashable {
  enum Kind: String, CaseIterable {
    case null
    case bool = "boolean"
    case number, string, array, object

    init(of value: WireValue) {
      self =
        switch value {
        case .null: .null
        case .bool: .bool
        case .number: .number
        case .string: .string
        case .array: .array
        case .object: .object
        }
    }
  }

  struct Property: Hashable {
    var key: ExactString
    var schemas: Conjunction
  }

  let kind: Kind
  /// The only values allowed.
  var values: [WireValue]?
  var ignoresCase = false
  var isWhole = false
  /// For a number that is a date, the word for `as`.
  var timeUnit: String?
  /// Inclusive bounds: of a number, or of the length of anything else.
  var min = -Double.infinity
  var max = Double.infinity
  /// Whether the bounds are of what base64 holds, and not of its text.
  var lengthCountsBytes = false
  /// The members `pattern`.
  var patterns: [JSONNode] = []
  /// The member `format` or `contentEncoding`.
  var format: JSONNode?
  /// Strings that aren't allowed.
  var excluded: Set<WireValue> = []
  /// For a string that holds JSON.
  var content: Conjunction?
  var properties: [Property] = []
  var required: Set<ExactString> = []
  /// For items, or for the keys that `properties` lacks.
  var rest: Conjunction = []

  init(_ kind: Kind) {
    self.kind = kind
  }

  var isUnconstrained: Bool { self == Rules(kind) }
  var isBounded: Bool { min.isFinite || max.isFinite }

  subscript(key: ExactString) -> Conjunction? { properties.first { $0.key == key }?.schemas }

  /// Nil if no value can meet both.
  func intersection(_ other: Rules) -> Rules? {
    var both = self
    both.values = values ?? other.values
    both.ignoresCase = values == nil ? other.ignoresCase : ignoresCase && (other.ignoresCase || other.values == nil)
    if let own = values, let others = other.values {
      let spelling = { (value: WireValue) in ignoresCase || other.ignoresCase ? value.folded : value }
      let (kept, allowed) = ignoresCase ? (others, Set(own.map(spelling))) : (own, Set(others.map(spelling)))
      both.values = kept.filter { allowed.contains(spelling($0)) }
    }
    both.isWhole = isWhole || other.isWhole
    (both.min, both.max) = (Swift.max(min, other.min), Swift.min(max, other.max))
    both.lengthCountsBytes = lengthCountsBytes || other.lengthCountsBytes
    both.timeUnit = timeUnit ?? other.timeUnit
    both.patterns = patterns.merging(other.patterns)
    both.format = format ?? other.format
    both.excluded.formUnion(other.excluded)
    both.content = other.content.map { (content ?? []).merging($0) } ?? content
    both.required.formUnion(other.required)
    both.rest = rest.merging(other.rest)
    var theirs = Dictionary(other.properties.map { ($0.key, $0.schemas) }) { first, _ in first }
    for (index, property) in properties.enumerated() {
      both.properties[index].schemas = property.schemas.merging(theirs.removeValue(forKey: property.key) ?? other.rest)
    }
    for property in other.properties where theirs[property.key] != nil {
      both.properties.append(Property(key: property.key, schemas: rest.merging(property.schemas)))
    }
    return both.min > both.max || both.values?.isEmpty == true ? nil : both
  }

  /// The same, but that it says nothing of one key.
  func without(_ key: ExactString) -> Rules {
    var copy = self
    copy.properties.removeAll { $0.key == key }
    copy.required.remove(key)
    return copy
  }
}

extension WireValue {
  /// A string with its ASCII letters in lower case.
  var folded: WireValue {
    guard let text = stringValue else { return self }
    return .string(String(decoding: text.utf8.map { $0 &- 0x41 < 26 ? $0 | 0x20 : $0 }, as: UTF8.self))
  }
}

extension Array where Element: Hashable {
  /// Both arrays in order, without the second's repeats.
  func merging(_ other: [Element]) -> [Element] {
    guard !other.isEmpty else { return self }
    var seen = Set(self)
    return self + other.filter { seen.insert($0).inserted }
  }

  var distinct: [Element] { [].merging(self) }
}
