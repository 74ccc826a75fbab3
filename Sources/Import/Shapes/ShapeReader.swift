import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

/// Multiplies out `$ref`, `allOf`, `anyOf`, `oneOf`, `not` and `if`. A shape takes every value that its schema does.
final class ShapeReader {
  let catalog: Catalog
  let tags: Tags
  private let faults: ImportFaults
  /// Nil stands for a schema that says nothing.
  private var known: [JSONNode: [Alternative]?] = [:]
  private var steps = 0

  private static let stepsPerPair = 10

  init(_ catalog: Catalog, faults: ImportFaults) {
    (self.catalog, self.faults, tags) = (catalog, faults, Tags(catalog))
  }

  func shape(of schemas: Conjunction, at place: JSONNode) -> [Alternative] {
    let all = schemas.reduce(nil) { intersection($0, shape(of: $1), at: $1) } ?? Alternative.all(at: place)
    // Whoever asks will look at all of it.
    guard spend(all.reduce(0) { $0 + Self.weight(of: $1.rules) } / 4, at: place) else { return [] }
    return all.filter { $0.standing != .accidental }
  }

  /// Counts work against the limit. Once that is reached, all shapes are empty and the import fails.
  func spend(_ count: Int, at place: JSONNode) -> Bool {
    guard steps <= ImportLimits.steps else { return false }
    steps += count
    guard steps > ImportLimits.steps else { return true }
    faults.add(
      .limitExceeded, "combining these schemas takes more than \(grouped(ImportLimits.steps)) steps", at: place.span)
    return false
  }

  private func shape(of schema: JSONNode) -> [Alternative]? {
    if let result = known[schema] { return result }
    var result = schema.bool == false ? [] : read(schema)
    if schema["nullable"]?.bool == true,
      result?.contains(where: { $0.kind == .null && $0.standing != .accidental }) == false
    {
      result = [Alternative(rules: Rules(.null), place: schema, standing: .stated)] + (result ?? [])
    }
    if catalog.hasName(schema) {
      result = (result ?? Alternative.all(at: schema)).map { alternative in
        var named = alternative
        named.sources.insert(schema, at: 0)
        return named
      }
    }
    if !spend(result?.reduce(0) { $0 + 1 + $1.sources.count / 8 } ?? 0, at: schema) { result = [] }
    known[schema] = .some(result)
    return result
  }

  private func read(_ schema: JSONNode) -> [Alternative]? {
    guard schema.children.contains(where: Keyword.asserts) else { return nil }
    guard !catalog.isBareReference(schema) else { return catalog.conjuncts(of: schema).first.flatMap(shape) }
    if let shape = ExportIdioms.shape(of: schema, in: catalog) { return shape }

    let hasOwnRules = !Condition.has(only: Keyword.references + Keyword.inPlace, schema)
    var result = hasOwnRules ? KeywordReader(schema: schema, faults: faults).shape : nil
    // A member of `allOf` that is only a condition is read here, where the tag is known.
    var conditions = schema["if"] == nil ? [] : [schema]
    for part in catalog.conjuncts(of: schema) {
      if part["if"] != nil, !catalog.hasName(part), Condition.has(only: ["if", "then", "else"], part) {
        conditions.append(part)
      } else {
        result = intersection(result, shape(of: part), at: part)
      }
    }
    if Keyword.references.contains(where: { schema[$0].map { catalog.target(of: $0) == nil } ?? false }) {
      result = (result ?? Alternative.all(at: schema)).map(unsure)
    }
    for case let member? in [schema["anyOf"], schema["oneOf"]] {
      result = applying(union: member, of: schema, to: result)
    }
    if result == nil, conditions == [schema], let either = branches(ofCondition: schema) {
      result = either
    } else if !conditions.isEmpty {
      result = applying(conditions, to: result ?? Alternative.all(at: schema))
    }
    if let member = schema["not"] { result = applying(not: member, to: result ?? Alternative.all(at: schema)) }
    return result?.compactMap { closing($0, by: schema) }
  }

  private func intersection(_ one: [Alternative]?, _ other: [Alternative]?, at place: JSONNode) -> [Alternative]? {
    guard let one, let other else { return one ?? other }
    let groups = Dictionary(grouping: other, by: \.kind)
    let count = one.reduce(0) { $0 + (groups[$1.kind]?.count ?? 0) }
    guard count <= max(ImportLimits.product, one.count + other.count) else {
      faults.widen("this is left out: with the schemas beside it, it gives \(grouped(count)) alternatives", at: place)
      return one.map(unsure)
    }
    var result: [Alternative] = []
    for left in one {
      for right in groups[left.kind] ?? [] {
        guard spend(Self.stepsPerPair + Self.weight(of: left.rules) + Self.weight(of: right.rules), at: place) else {
          return []
        }
        if let both = left.intersection(right), !tags.isImpossible(both.rules) { result.append(both) }
      }
    }
    return result.withoutRepeats
  }

  private static func weight(of rules: Rules) -> Int {
    rules.properties.reduce(1 + rules.required.count + (rules.values?.count ?? 0)) { $0 + 1 + $1.schemas.count }
  }

  /// The same, where a schema that is left out may declare more keys.
  private func unsure(_ alternative: Alternative) -> Alternative {
    var result = alternative
    result.evaluation = max(result.evaluation, .unknown)
    return result
  }

  private func closing(_ alternative: Alternative, by schema: JSONNode) -> Alternative? {
    let keyword = [.object: "unevaluatedProperties", .array: "unevaluatedItems"][alternative.kind]
    guard let member = keyword.flatMap({ schema[$0] }), alternative.evaluation != .all else { return alternative }
    var result = alternative
    result.evaluation = .all
    if alternative.evaluation == .declared {
      result.rules.rest = result.rules.rest.merging(KeywordReader.conjunction(member))
    } else if member.bool != true {
      faults.leaveOut(member, because: "what it applies to depends on the value")
    }
    return tags.isImpossible(result.rules) ? nil : result
  }

  // MARK: Unions

  private func applying(union member: JSONNode, of schema: JSONNode, to base: [Alternative]?) -> [Alternative]? {
    // A copy of a struct for each choice of required keys would be exact, and of no use to anyone.
    if base?.contains(where: { !$0.rules.properties.isEmpty }) == true, member.children.count > 1,
      member.children.allSatisfy({ $0.isObject && Condition.has(only: ["required", "not", "anyOf"], $0) }),
      member.children.allSatisfy({ ($0["anyOf"]?.children ?? []).allSatisfy { Condition.has(only: ["required"], $0) } })
    {
      faults.leaveOut(member, because: "a struct can't make one key depend on another")
      return base
    }
    var branches = member.children.map { branch in
      (shape(of: branch) ?? Alternative.all(at: branch)).map { alternative in
        var result = alternative
        if member.children.count > 1 { result.branch = result.branch ?? branch }
        return result
      }
    }
    if let caseless = caselessEnum(among: member.children, branches) { branches = [caseless] }
    if let discriminator = schema["discriminator"] {
      branches = zip(member.children, branches).map { tagging($1, from: $0, by: discriminator) }
    }
    guard member.children.count > 1 else { return intersection(base, branches.first ?? [], at: member) }

    let narrowed = branches.map { intersection(base, $0, at: member) ?? [] }
    let count = narrowed.reduce(0) { $0 + $1.count }
    guard count <= max(ImportLimits.product, (base?.count ?? 0) + branches.reduce(0) { $0 + $1.count }) else {
      faults.leaveOut(member, because: "with the schemas beside it, it gives \(grouped(count)) alternatives")
      return base?.map(unsure)
    }
    let all = Array(narrowed.joined()).withoutRepeats
    guard mayOverlap(narrowed) else { return all }
    guard member.key == "oneOf" else { return all.map(unsure) }
    faults.widen("a value that fits several branches of this 'oneOf' is allowed", at: member)
    return all
  }

  /// An enum beside a pattern for the same words in any case.
  private func caselessEnum(among schemas: [JSONNode], _ branches: [[Alternative]]) -> [Alternative]? {
    guard
      let index = schemas.firstIndex(where: {
        $0["pattern"] != nil && Condition.has(only: ["pattern", "type", "not"], $0)
      }), schemas[index]["not"].map({ ExportIdioms.barsLineBreaks($0, in: catalog) }) ?? true,
      schemas[index]["type"].map({ $0.string == "string" }) ?? true,
      let pattern = schemas[index]["pattern"]?.string.flatMap(CaselessPattern.init)
    else { return nil }
    var others = Array(branches.indices.filter { $0 != index }.map { branches[$0] }.joined())
    let words = Set(pattern.words)
    guard let listed = others.firstIndex(where: { $0.kind == .string }), let values = others[listed].rules.values,
      values.allSatisfy({ words.contains($0.folded) })
    else { return nil }
    others[listed].rules.values = pattern.values(spelt: values)
    others[listed].rules.ignoresCase = true
    return others
  }

  /// OpenAPI's `discriminator` makes its key required, and names the branches that have no constant for it.
  private func tagging(_ shape: [Alternative], from branch: JSONNode, by discriminator: JSONNode) -> [Alternative] {
    guard let key = (discriminator["propertyName"] ?? discriminator).string.map(ExactString.init) else { return shape }
    let name = branch["$ref"].flatMap(catalog.target)?.key
    let mapped = (discriminator["mapping"]?.children ?? []).filter {
      $0.string != nil && ($0.string == branch["$ref"]?.string || $0.string == name)
    }
    let names = (mapped.isEmpty ? [name] : mapped.map(\.key)).compactMap { $0.map(WireValue.string) }
    return shape.flatMap { alternative -> [Alternative] in
      guard alternative.kind == .object else { return [alternative] }
      let own = tags.words(under: key, in: alternative.rules)
      let named = names.filter { own?.contains($0) ?? true }
      let words = named.isEmpty || mapped.isEmpty ? own ?? named : named
      return words.isEmpty ? [alternative] : words.map { tags.narrowing(alternative, key, to: $0) }
    }
  }

  private func mayOverlap(_ branches: [[Alternative]]) -> Bool {
    let groups = branches.map { $0.filter { $0.standing != .accidental }.map(\.rules) }
    // Comparing each pair is slow for a long union, which mostly has constants or a tag.
    let key = groups.joined().first { $0.kind == .object }.flatMap { rules in
      rules.properties.first { rules.required.contains($0.key) && tags.words(under: $0.key, in: rules) != nil }?.key
    }
    var owners: [WireValue: Int] = [:]
    var earlier: [(rules: Rules, isMarked: Bool)] = []
    var unmarked: [Rules] = []
    for (number, group) in groups.enumerated() {
      let marked = group.map { rules -> (rules: Rules, isMarked: Bool) in
        let words = key.flatMap { rules.required.contains($0) ? tags.words(under: $0, in: rules) : nil }
        let tagged: [WireValue] = (words ?? []).map { .array([$0]) }
        let marks: [WireValue] = rules.ignoresCase ? [] : rules.values ?? tagged
        let isNew = marks.allSatisfy { owners.updateValue(number, forKey: $0) ?? number == number }
        return (rules: rules, isMarked: !marks.isEmpty && isNew)
      }
      for (rules, isMarked) in marked {
        for other in isMarked ? unmarked : earlier.map(\.rules) where other.kind == rules.kind {
          if !tags.areDisjoint(rules, other) { return true }
        }
      }
      earlier += marked
      unmarked += marked.filter { !$0.isMarked }.map(\.rules)
      // Past this, saying that they may overlap is cheaper than finding out.
      if unmarked.count > ImportLimits.product { return true }
    }
    return false
  }

  // MARK: Conditions

  /// A schema that is nothing but an `if` with an `else` is nearly a union.
  private func branches(ofCondition schema: JSONNode) -> [Alternative]? {
    guard let test = schema["if"], let otherwise = schema["else"].flatMap(shape) else { return nil }
    // A test is no hint at what kind of value is meant.
    let passing = shape(of: test)?.map { alternative in
      var result = alternative
      (result.standing, result.sources) = (.unmentioned, [])
      return result
    }
    guard let met = intersection(passing, schema["then"].flatMap(shape), at: test) else { return nil }
    faults.widen("a value that fits this 'if' may fit the 'else' in the place of the 'then'", at: test)
    return (met + otherwise).withoutRepeats.map(unsure)
  }

  /// Conditions on a required key split an object into one alternative for each word. Others are left out.
  private func applying(_ owners: [JSONNode], to base: [Alternative]) -> [Alternative] {
    let owners = owners.filter { $0["then"] != nil || $0["else"] != nil }
    let readable = owners.compactMap { Condition(of: $0, tags: tags) }
    let objects = base.filter { $0.kind == .object }
    let key = readable.map(\.key).first { key in
      base.allSatisfy { $0.kind == .object ? $0.rules.required.contains(key) : $0.standing == .accidental }
    }
    let conditions = objects.count <= 1 ? readable.filter { $0.key == key } : []
    let used = Set(conditions.map(\.owner))
    for case let test? in owners.filter({ !used.contains($0) }).map({ $0["if"] }) { faults.leaveOut(test) }
    guard let key, var object = objects.first, !conditions.isEmpty else { return base.map(unsure) }
    if used.count < owners.count { object = unsure(object) }

    let listed = tags.words(under: key, in: object.rules)
    let words = listed ?? conditions.flatMap(\.words).distinct
    guard spend(words.count * conditions.count, at: object.place) else { return [] }
    var result: [Alternative] = []
    for word in words + (listed == nil ? [nil] : []) as [WireValue?] {
      var start = word.map { tags.narrowing(object, key, to: $0) } ?? object
      if word == nil { start.openTag = key }
      let consequences = conditions.compactMap { $0.consequence(for: word) }
      if word != nil { start.branch = consequences.first }
      result += consequences.reduce([start]) { intersection($0, shape(of: $1), at: $1) ?? $0 }
    }
    return result + base.filter { $0.kind != .object }
  }

  /// Only kinds and constants can be taken away.
  private func applying(not member: JSONNode, to base: [Alternative]) -> [Alternative] {
    if member.bool == false || ExportIdioms.barsLineBreaks(member, in: catalog) { return base }
    let types = member["type"]?.oneOrMany.compactMap(\.string)
    if Condition.has(only: ["type"], member),
      (types ?? []).allSatisfy({ $0 != "integer" && Keyword.types.contains($0) }), member["nullable"] == nil
    {
      return base.filter { types?.contains($0.kind.rawValue) == false }
    }
    guard Condition.has(only: ["enum", "const"], member), let barred = tags.constants(of: [member]).map(Set.init) else {
      faults.leaveOut(member)
      return base
    }
    return base.compactMap { alternative in
      var result = alternative
      let own = barred.filter { Rules.Kind(of: $0) == alternative.kind }
      guard !own.isEmpty else { return result }
      let values = alternative.kind == .null ? [.null] : alternative.rules.ignoresCase ? nil : alternative.rules.values
      result.rules.values = values?.filter { !own.contains($0) } ?? result.rules.values
      if values == nil { result.rules.excluded.formUnion(own) }
      if values == nil { result.place = member }
      return result.rules.values?.isEmpty == true ? nil : result
    }
  }
}
