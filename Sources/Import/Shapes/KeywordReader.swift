import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

/// Reads the keywords of one schema that apply no other schema to the same value.
struct KeywordReader {
  let schema: JSONNode
  let faults: ImportFaults

  /// Patterns that every key matches.
  private static let wildcards = ["", ".*", "^.*", ".*$", "^.*$"]

  var shape: [Alternative] {
    let types = schema["type"].flatMap(Keyword.types)
    var values = schema["enum"]?.children.map(\.value).distinct
    if let constant = schema["const"]?.value { values = values?.contains(constant) == false ? [] : [constant] }
    let meant: [Rules.Kind] =
      (schema["properties"]?.children.isEmpty == false ? [.object] : [])
      + ((schema["items"] ?? schema["prefixItems"]) != nil ? [.array] : [])

    return Rules.Kind.allCases.compactMap { kind in
      var alternative = Alternative(rules: Rules(kind), place: schema)
      if let types, !types.contains(kind.rawValue) {
        guard kind == .number, types.contains("integer") else { return nil }
        alternative.rules.isWhole = true
      }
      alternative.rules.values = values?.filter { Rules.Kind(of: $0) == kind }
      guard alternative.rules.values?.isEmpty != true else { return nil }
      if kind == .null || kind == .bool && alternative.rules.values?.count == 2 { alternative.rules.values = nil }
      if types != nil || values != nil || meant.contains(kind) {
        alternative.standing = .stated
      } else if !meant.isEmpty {
        alternative.standing = .accidental
      }
      switch kind {
      case .null, .bool: break
      case .number: readNumber(into: &alternative.rules)
      case .string: readString(into: &alternative.rules)
      case .array: readArray(into: &alternative)
      case .object: readObject(into: &alternative)
      }
      return alternative.rules.min <= alternative.rules.max ? alternative : nil
    }
  }

  /// Numbers are doubles, so an exclusive bound is the inclusive one next to it.
  private func readNumber(into rules: inout Rules) {
    if let min = schema["minimum"]?.number { rules.min = schema["exclusiveMinimum"]?.bool == true ? min.nextUp : min }
    if let max = schema["maximum"]?.number { rules.max = schema["exclusiveMaximum"]?.bool == true ? max.nextDown : max }
    if let min = schema["exclusiveMinimum"]?.number { rules.min = max(rules.min, min.nextUp) }
    if let max = schema["exclusiveMaximum"]?.number { rules.max = min(rules.max, max.nextDown) }
    guard let member = schema["multipleOf"], let step = member.number else { return }
    rules.isWhole = rules.isWhole || step == step.rounded()
    if step != 1 { faults.leaveOut(member) }
  }

  private func readString(into rules: inout Rules) {
    readLength("Length", into: &rules)
    rules.patterns = schema["pattern"].map { [$0] } ?? []
    rules.format = schema["contentEncoding"] ?? schema["format"]
    guard let mediaType = schema["contentMediaType"], schema["contentEncoding"] == nil else { return }
    let essence = mediaType.string?.prefix { $0 != ";" } ?? ""
    guard essence == "application/json" || essence.hasSuffix("+json") else { return }
    rules.content = Self.conjunction(schema["contentSchema"])
  }

  private func readArray(into alternative: inout Alternative) {
    readLength("Items", into: &alternative.rules)
    if let member = schema["uniqueItems"], member.bool == true { faults.leaveOut(member) }
    if let member = schema["contains"] {
      faults.leaveOut(member)
      alternative.evaluation = .unknown
    }
    let isOldTuple = schema["items"]?.isArray == true
    let rest = schema[isOldTuple ? "additionalItems" : "items"]
    if rest != nil { alternative.evaluation = .all }
    guard let tuple = schema[isOldTuple ? "items" : "prefixItems"], !tuple.children.isEmpty else {
      alternative.rules.rest = Self.conjunction(rest)
      return
    }
    alternative.evaluation = max(alternative.evaluation, .unknown)
    let count = Double(tuple.children.count)
    if rest?.bool == false { alternative.rules.max = min(alternative.rules.max, count) }
    let items = tuple.children + (alternative.rules.max <= count ? [] : [rest ?? JSONNode(true, at: tuple.span)])
    let options = Self.differing(items)
    alternative.rules.rest = Self.conjunction(anyOf: options, at: tuple)
    if options.count > 1 { faults.widen("a tuple becomes a list, whose items may come in any order", at: tuple) }
  }

  private func readObject(into alternative: inout Alternative) {
    readLength("Properties", into: &alternative.rules)
    alternative.rules.required = Set(
      (schema["required"]?.children ?? []).compactMap { $0.string.map(ExactString.init) })
    alternative.rules.properties = (schema["properties"]?.children ?? []).map {
      Rules.Property(key: ExactString($0.key ?? ""), schemas: Self.conjunction($0))
    }
    for key in ["dependencies", "dependentRequired", "dependentSchemas", "propertyNames"] {
      guard let member = schema[key], member.bool == false || !member.children.isEmpty,
        member.value != ["type": "string"]
      else { continue }
      faults.leaveOut(member)
      if key == "dependencies" || key == "dependentSchemas" { alternative.evaluation = .unknown }
    }
    let rest = schema["additionalProperties"]
    if rest != nil { alternative.evaluation = .all }
    guard let patterned = schema["patternProperties"], !patterned.children.isEmpty else {
      alternative.rules.rest = Self.conjunction(rest)
      return
    }
    if patterned.children.count == 1, Self.wildcards.contains(patterned.children[0].key ?? ""),
      alternative.rules.properties.isEmpty
    {
      alternative.rules.rest = Self.conjunction(patterned.children[0])
      alternative.evaluation = .all
      return
    }
    alternative.evaluation = max(alternative.evaluation, .unknown)
    let options = patterned.children + (rest?.bool == false ? [] : [rest ?? JSONNode(true, at: patterned.span)])
    alternative.rules.rest = Self.conjunction(anyOf: Self.differing(options), at: patterned)
    faults.widen("the patterns of 'patternProperties' are left out, so any key is allowed", at: patterned)
  }

  private func readLength(_ noun: String, into rules: inout Rules) {
    if let min = schema["min" + noun]?.number, min > 0 { rules.min = min }
    if let max = schema["max" + noun]?.number { rules.max = max }
  }

  /// A schema that says nothing is left out, so that a property which only repeats its base's key equals that one.
  static func conjunction(_ schema: JSONNode?) -> Conjunction {
    guard let schema, schema.bool == false || !schema.children.isEmpty else { return [] }
    return [schema]
  }

  private static func conjunction(anyOf options: [JSONNode], at member: JSONNode) -> Conjunction {
    guard options.count > 1 else { return conjunction(options.first) }
    return options.contains { conjunction($0).isEmpty }
      ? [] : [JSONNode("anyOf", [], children: options, at: member.span)]
  }

  /// The schemas that differ in more than their notes.
  private static func differing(_ schemas: [JSONNode]) -> [JSONNode] {
    var seen: Set<WireValue> = []
    return schemas.filter { schema in
      let assertions = schema.children.filter(Keyword.asserts).map { (key: $0.key ?? "", value: $0.value) }
      return seen.insert(schema.bool == false ? false : .object(assertions)).inserted
    }
  }
}
