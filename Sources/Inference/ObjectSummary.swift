import UIGenSchemaModel

/// A summary of objects. Two can be merged into one, even if one lies inside the other: that makes a recursive type.
final class ObjectSummary {
  private static let mostCases = 200

  var count = 0
  /// How many had exactly one key.
  var singles = 0
  /// Only then can it hold nodes and messages, which would rule it out as a payload.
  var isInAttribute = false
  var fields = OrderedTable<ValueSummary>()
  /// Set once the keys have turned out to be data; `fields` is then empty.
  private(set) var mapValues: ValueSummary?
  /// Set for as long as every object has had a name under this key. All that is known is then in `cases`.
  private(set) var tag: String?
  private(set) var cases = OrderedTable<ObjectSummary>()
  private var successor: ObjectSummary?

  var current: ObjectSummary { successor?.current ?? self }

  /// The summary that an object belongs in: that of its case, or else this one.
  /// - Parameter name: Gives the name that the object has under a key, if it has one there.
  func summary(taggedBy tags: [String], forCase name: (String) -> String?) -> ObjectSummary {
    if count == 0, tag == nil, mapValues == nil { tag = tags.first { name($0) != nil } }
    guard let name = tag.flatMap(name), cases.count < Self.mostCases else {
      mergeCases()
      return self
    }
    let summary = cases.entry(name, or: ObjectSummary())
    summary.isInAttribute = isInAttribute
    return summary
  }

  /// Keeps the cases apart only if their fields follow them.
  func settleCases() {
    guard tag != nil else { return }
    let all = cases.map(\.value.current)
    func hasOwnField(_ one: ObjectSummary, unlike other: ObjectSummary) -> Bool {
      one.fields.contains { $1.count == one.count && other.fields[$0] == nil }
    }
    let differ = all.contains { one in
      all.contains { other in
        // One more field in one object shows no more than that it is optional.
        hasOwnField(one, unlike: other) && (hasOwnField(other, unlike: one) || min(one.count, other.count) > 1)
          || one.fields.contains { key, field in
            other.fields[key].map { $0.kinds != 0 && field.kinds != 0 && $0.kinds & field.kinds == 0 } == true
          }
      }
    }
    if !differ || all.contains(where: { $0.mapValues != nil }) { mergeCases() }
  }

  func becomeMap() {
    mergeCases()
    let (values, former) = (mapValues ?? ValueSummary(), fields)
    (mapValues, fields) = (values, OrderedTable())
    for (_, field) in former { values.absorb(field) }
  }

  func absorb(_ other: ObjectSummary) {
    guard other !== self else { return }
    if tag != nil, tag == other.tag {
      other.successor = self
      for (name, summary) in other.cases { cases.entry(name, or: summary).current.absorb(summary.current) }
      return
    }
    mergeCases()
    other.mergeCases()
    other.successor = self
    (count, singles) = (count + other.count, singles + other.singles)
    if mapValues != nil || other.mapValues != nil {
      becomeMap()
      for values in other.fields.map(\.value) + [other.mapValues].compactMap({ $0 }) { mapValues?.absorb(values) }
      return
    }
    // Merging one field may merge this object into yet another.
    for (key, field) in other.fields { (current.mapValues ?? current.fields.entry(key, or: field)).absorb(field) }
  }

  private func mergeCases() {
    guard tag.take() != nil else { return }
    let former = cases
    cases = OrderedTable()
    for (_, summary) in former { absorb(summary.current) }
  }
}
