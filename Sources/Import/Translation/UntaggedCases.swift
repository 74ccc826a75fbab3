import UIGenCore
import UIGenSchemaModel

/// Finds `cases` without a tag: words, and objects whose one key names the case.
struct UntaggedCases {
  private(set) var cases: [(key: String, payload: Conjunction?, place: JSONNode)] = []
  private(set) var isOpen = false

  /// Whether it has exactly one key, out of several that it declares or leaves open.
  static func isSingleKey(_ rules: Rules) -> Bool {
    rules.kind == .object && rules.min == 1 && rules.max == 1 && rules.required.isEmpty && rules.values == nil
      && !rules.properties.isEmpty
  }

  init?(_ shape: [Alternative]) {
    var (hasOpenWords, hasOpenKeys) = (false, false)
    for alternative in shape {
      let rules = alternative.rules
      let isClosed = ObjectTranslator.isClosed(rules)
      var openWord = Rules(.string)
      openWord.excluded = rules.excluded
      if rules.kind == .string, let words = rules.values, !rules.ignoresCase {
        cases += words.compactMap(\.stringValue).map { ($0, nil, alternative.place) }
      } else if rules == openWord {
        hasOpenWords = true
      } else if Self.isSingleKey(rules) && (isClosed || rules.rest.isEmpty)
        || isClosed && rules.properties.count == 1 && rules.required == [rules.properties[0].key]
      {
        hasOpenKeys = hasOpenKeys || !isClosed
        for property in rules.properties {
          let isBarred = property.schemas.contains { $0.bool == false || $0["not"]?.value == [:] }
          guard !isBarred || !isClosed else { continue }
          cases.append(
            (property.key.string, isBarred ? nil : property.schemas, property.schemas.first ?? alternative.place))
        }
      } else {
        return nil
      }
    }
    // An open type bars the words of the cases that have payloads, so its schema must too.
    let keys = cases.filter { $0.payload != nil }.map { WireValue.string($0.key) }
    guard hasOpenWords == hasOpenKeys, Set(cases.map { ExactString($0.key) }).count == cases.count,
      shape.contains(where: { $0.kind == .object }), !cases.isEmpty,
      shape.allSatisfy({ $0.kind != .string || $0.rules.values != nil || $0.rules.excluded.isSuperset(of: keys) })
    else { return nil }
    isOpen = hasOpenKeys
  }
}
