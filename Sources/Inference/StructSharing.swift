import UIGenSchemaModel

/// Decides which objects are maps, and merges those that are one struct in several places.
struct StructSharing {
  private var byKeys: [Set<ExactString>: [ObjectSummary]] = [:]
  private var byName: [String: [ObjectSummary]] = [:]
  /// The tagged types so far, by their tag and each of their cases.
  private var byCase: [[String]: ObjectSummary] = [:]
  private var visited: Set<ObjectIdentifier> = []

  mutating func visit(fieldsOf objects: ObjectSummary) {
    guard visited.insert(ObjectIdentifier(objects)).inserted else { return }
    for (key, field) in objects.fields { visit(field, key: key) }
  }

  mutating func visit(_ values: ValueSummary, key: String, inside ancestors: [ObjectSummary] = []) {
    if let items = values.items { visit(items, key: key, inside: ancestors) }
    guard let objects = values.objects, visited.insert(ObjectIdentifier(objects)).inserted else { return }
    guard objects.tag == nil else { return visit(casesOf: objects, values, key: key, inside: ancestors) }
    if objects.looksLikeMap { objects.becomeMap() }
    if let mapValues = objects.mapValues { return visit(mapValues, key: key, inside: ancestors) }
    for (key, field) in objects.fields { visit(field, key: key, inside: ancestors + [objects]) }

    let (own, keys) = (objects.current, objects.current.keys)
    guard !keys.isEmpty, own === objects else { return }
    let twins = keys.count > 1 ? byKeys[keys, default: []].suffix(50) : []
    let holders = ancestors.filter {
      keys.count > 1 && keys.isSubset(of: $0.current.keys) && 2 * keys.count >= $0.current.keys.count
    }
    // A namesake may have absorbed thousands of others, so its fields are looked up and never walked.
    let namesakes = byName[key, default: []].suffix(50).filter { namesake in
      let fields = namesake.current.fields
      return 2 * keys.count(where: { fields[$0.string] != nil }) >= min(keys.count, fields.count)
    }
    if let partner = (holders + twins + namesakes).lazy.map(\.current).first(where: {
      $0 !== own && $0.agrees(with: own)
    }) {
      partner.absorb(own)
    } else {
      byKeys[keys, default: []].append(own)
      byName[key, default: []].append(own)
    }
  }

  /// Objects with a case in common are of one type, which is how a tree of them becomes recursive.
  private mutating func visit(
    casesOf objects: ObjectSummary, _ values: ValueSummary, key: String, inside ancestors: [ObjectSummary]
  ) {
    let names = objects.cases.keys.map { [objects.tag ?? "", $0] }
    let partner = names.lazy.compactMap { [byCase] in byCase[$0]?.current }.first { partner in
      partner.tag == objects.tag && partner.isInAttribute == objects.isInAttribute
    }
    if partner == nil { objects.settleCases() }
    guard objects.tag != nil else {
      visited.remove(ObjectIdentifier(objects))
      return visit(values, key: key, inside: ancestors)
    }
    for name in names where byCase[name] == nil { byCase[name] = partner ?? objects }
    for (_, summary) in objects.cases { visit(fieldsOf: summary.current) }
    partner?.current.absorb(objects.current)
  }
}

extension ObjectSummary {
  fileprivate var keys: Set<ExactString> { Set(fields.keys.map(ExactString.init)) }

  /// Many keys, of which none is usual and all hold the same kind of value.
  fileprivate var looksLikeMap: Bool {
    fields.count >= 8 && fields.allSatisfy { 4 * $1.count <= count } && Set(fields.map(\.value.kinds)).count == 1
  }

  /// Whether the fields that both have hold the same kinds of values, and both may stand where the other does.
  fileprivate func agrees(with other: ObjectSummary) -> Bool {
    mapValues == nil && tag == nil && isInAttribute == other.isInAttribute
      && other.fields.allSatisfy { key, field in
        fields[key].map { $0.kinds == field.kinds || $0.kinds == 0 || field.kinds == 0 } ?? true
      }
  }
}
