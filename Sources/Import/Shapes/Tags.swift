import UIGenCore
import UIGenSchemaModel

/// Finds the constants that tell objects apart. It needs no shapes, so it can look into a property at any time.
final class Tags {
  private let catalog: Catalog
  private var known: [JSONNode: [WireValue]?] = [:]
  private var schemas: [WireValue: JSONNode] = [:]

  init(_ catalog: Catalog) {
    self.catalog = catalog
  }

  /// A list of values that holds all that fit, if the schemas give one.
  func constants(of schemas: Conjunction) -> [WireValue]? {
    schemas.compactMap(constants).reduce(nil) { all, next in all?.filter(Set(next).contains) ?? next }
  }

  /// The strings that a key may hold, if it holds nothing else.
  func words(under key: ExactString, in rules: Rules) -> [WireValue]? {
    guard let values = rules[key].flatMap(constants), values.allSatisfy({ $0.stringValue != nil }) else { return nil }
    return values
  }

  /// The same object, with a key that is required and holds one word.
  func narrowing(_ alternative: Alternative, _ key: ExactString, to word: WireValue) -> Alternative {
    var narrowed = alternative
    narrowed.rules.required.insert(key)
    guard words(under: key, in: alternative.rules) != [word] else { return narrowed }
    let schema = schemas[word] ?? JSONNode("const", word, at: alternative.place.span)
    schemas[word] = schema
    if let index = narrowed.rules.properties.firstIndex(where: { $0.key == key }) {
      narrowed.rules.properties[index].schemas.append(schema)
    } else {
      narrowed.rules.properties.insert(Rules.Property(key: key, schemas: narrowed.rules.rest + [schema]), at: 0)
    }
    return narrowed
  }

  /// Whether it is plain that no value fits both.
  func areDisjoint(_ one: Rules, _ other: Rules) -> Bool {
    guard one.kind == other.kind, let both = one.intersection(other) else { return true }
    return isImpossible(both)
  }

  /// Whether a key is required and can hold nothing.
  func isImpossible(_ rules: Rules) -> Bool {
    var undeclared = rules.required
    for property in rules.properties where undeclared.remove(property.key) != nil {
      if constants(of: property.schemas)?.isEmpty == true { return true }
    }
    return !undeclared.isEmpty && constants(of: rules.rest)?.isEmpty == true
  }

  private func constants(of schema: JSONNode) -> [WireValue]? {
    if let result = known[schema] { return result }
    var lists = [constants(of: catalog.conjuncts(of: schema))]
    if !catalog.isBareReference(schema) {
      lists += [schema.bool == false ? [] : nil, schema["const"].map { [$0.value] }]
      lists.append(schema["enum"]?.children.map(\.value).distinct)
      for union in ["anyOf", "oneOf"].compactMap({ schema[$0] }) {
        let branches = union.children.compactMap(constants)
        if branches.count == union.children.count { lists.append(Array(branches.joined()).distinct) }
      }
    }
    var result = lists.compactMap(\.self).reduce(nil) { all, next in all?.filter(Set(next).contains) ?? next }
    if schema["nullable"]?.bool == true { result = result?.merging([.null]) }
    known[schema] = .some(result)
    return result
  }
}
