import UIGenCore
import UIGenSchemaModel

/// A summary of the values at one place of a protocol. Its size doesn't grow with their number.
final class ValueSummary {
  var count = 0
  var nulls = 0
  var redactions = 0
  var hasBools = false
  var hasNumbers = false
  /// Whether some number, or a string such as `$infinity`, is no `int`.
  var needsDouble = false
  var strings = StringSummary()
  /// Nil until a list is met.
  var items: ValueSummary?
  var hasNodes = false
  /// Of flat nodes: their components, and those of them whose tag was left out.
  var components: Set<String> = []
  var impliedComponents: Set<String> = []
  var hasAttributes = false
  var hasMessages = false
  /// Whether a list or an object lay too deep to be described.
  var isOpaque = false
  private var firstObjects: ObjectSummary?

  var objects: ObjectSummary? {
    get { firstObjects?.current }
    set { firstObjects = newValue }
  }

  /// A bit for each kind of value met.
  var kinds: Int {
    [hasBools, hasNumbers, strings.count > 0, items != nil, objects != nil, hasNodes, hasAttributes, hasMessages]
      .reduce(0) { $0 << 1 | ($1 ? 1 : 0) }
  }

  var isEvent: Bool { hasMessages && kinds.nonzeroBitCount == 1 }

  /// Takes in another place's values. The other must not be used again.
  func absorb(_ other: ValueSummary) {
    guard other !== self else { return }
    (count, nulls, redactions) = (count + other.count, nulls + other.nulls, redactions + other.redactions)
    for flag in [
      \ValueSummary.hasBools, \.hasNumbers, \.needsDouble, \.hasNodes, \.hasAttributes, \.hasMessages, \.isOpaque,
    ]
    where other[keyPath: flag] {
      self[keyPath: flag] = true
    }
    components.formUnion(other.components)
    impliedComponents.formUnion(other.impliedComponents)
    strings.absorb(other.strings)
    if let own = items, let others = other.items { own.absorb(others) } else { items = items ?? other.items }
    if let own = objects, let others = other.objects { own.absorb(others) } else { objects = objects ?? other.objects }
  }
}

struct StringSummary {
  private static let mostWords = 12

  private(set) var count = 0
  /// Those that every string so far has.
  private var formats = Scalar.allCases.filter { $0.isFormat && $0.form == nil }
  private var hasSureBase64 = false
  /// How often each was met; nil once they are too many, or one doesn't look like an enum's.
  private var words: [String: Int]? = [:]

  mutating func add(_ text: String) {
    count += 1
    formats.removeAll { $0.length(of: text) == nil || $0 == .url && !Heuristics.isSurelyURL(text) }
    if !hasSureBase64, formats.contains(.bytes) { hasSureBase64 = Heuristics.isSurelyBase64(text) }
    guard words != nil else { return }
    words?[text, default: 0] += 1
    if !Heuristics.isEnumValue(text) || words?.count ?? 0 > Self.mostWords { words = nil }
  }

  mutating func absorb(_ other: StringSummary) {
    count += other.count
    formats.removeAll { !other.formats.contains($0) }
    hasSureBase64 = hasSureBase64 || other.hasSureBase64
    words = other.words.flatMap { words?.merging($0, uniquingKeysWith: +) }
    if words?.count ?? 0 > Self.mostWords { words = nil }
  }

  func format(under key: String) -> Scalar {
    formats.first { $0 != .bytes || hasSureBase64 || key.lowercased().hasSuffix("base64") } ?? .string
  }

  /// The values, if the log has met each so often that it is unlikely to have missed one.
  func enumValues(under key: String) -> [String]? {
    guard let words, words.count >= 2, count >= max(20, 5 * words.count), words.values.allSatisfy({ $0 >= 3 }),
      !Heuristics.isFreeText(key)
    else { return nil }
    let identifiers = Set(words.keys.map { $0.lowercased().filter { $0.isLetter || $0.isNumber } })
    return identifiers.count == words.count ? words.keys.sorted() : nil
  }
}

/// The cases of a message, or a component's commands.
final class CaseSummary {
  final class Case {
    var isBare = false
    let payload: ValueSummary

    init(payload: ValueSummary = ValueSummary()) {
      self.payload = payload
    }
  }

  var cases = OrderedTable<Case>()
}
