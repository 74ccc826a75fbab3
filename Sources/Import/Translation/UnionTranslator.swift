import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

/// Turns several alternatives, none of them null, into an enum, `cases`, `node<A|B>`, or a `oneOf` of those.
struct UnionTranslator {
  private typealias Site = Translator.Site

  private let translator: Translator
  private var tags: Tags { translator.tags }
  private var objects: ObjectTranslator { ObjectTranslator(translator) }

  init(_ translator: Translator) {
    self.translator = translator
  }

  /// A `double` takes the words for the numbers that aren't finite.
  static func withoutSpecialNumbers(_ shape: [Alternative]) -> [Alternative] {
    guard
      let number = shape.first(where: {
        $0.kind == .number && !$0.rules.isWhole && $0.rules.values == nil && $0.rules.timeUnit == nil
      })?.rules
    else { return shape }
    let taken: [WireValue] =
      (number.max.isFinite ? [] : ["$infinity"]) + (number.min.isFinite ? [] : ["$-infinity"])
      + (number.isBounded ? [] : ["$nan"])
    return shape.filter { $0.rules.values?.allSatisfy(taken.contains) != true }
  }

  func type(of shape: [Alternative], as site: Translator.Site) -> TypeUse {
    // A named enum beside any string stays itself, as a branch.
    let hasNamedEnum =
      shape.contains { $0.rules.values == nil }
      && shape.contains { translator.definition(matching: [$0], at: site) != nil }
    if EnumTranslator.isEnum(shape), !hasNamedEnum { return EnumTranslator(translator).type(of: shape, as: site) }
    if areNodes(shape) { return TypeUse(.node(shape.compactMap { translator.component(for: $0) }.distinct)) }
    if let (tag, tagged) = tagging(shape), tagged.count == shape.count { return cases(shape, by: tag, as: site) }
    if let untagged = UntaggedCases(shape) { return cases(untagged, of: shape, as: site) }
    guard shape.count > 1 else { return objects.structure(shape[0], as: site) }
    return translator.declare(shape, as: site) { fill(oneOf: $0, from: shape, owner: site.owner) }
  }

  /// Whether `node<…>` says it. That needs the tag, unless it admits one component alone.
  func areNodes(_ shape: [Alternative]) -> Bool {
    guard !shape.isEmpty else { return false }
    return shape.allSatisfy {
      translator.component(for: $0) != nil && (shape.count == 1 || translator.components.isTagged($0.rules))
    }
  }

  // MARK: Cases

  /// The key that tells the most objects apart, and those objects.
  private func tagging(_ shape: [Alternative]) -> (tag: ExactString, tagged: [Alternative])? {
    let structs = shape.filter { $0.kind == .object && $0.rules.values == nil && translator.component(for: $0) == nil }
    let keys = structs.prefix(4).flatMap { object in
      object.rules.properties.map(\.key).filter { tags.words(under: $0, in: object.rules) != nil }
    }
    var best: (tag: ExactString, tagged: [Alternative])?
    for key in keys.distinct where !key.string.isEmpty {
      let words = structs.map { tags.words(under: key, in: $0.rules) ?? [] }
      let counts = Dictionary(words.joined().map { ($0, 1) }, uniquingKeysWith: +)
      var tagged = zip(structs, words).filter { object, words in
        object.rules.required.contains(key) && !words.isEmpty && words.allSatisfy { counts[$0] == 1 }
      }.map(\.0)
      // The remainder would take the words of the objects that are left out.
      if let other = structs.first(where: { $0.openTag == key }), tagged.count == structs.count - 1,
        translator.shape(of: other.rules[key] ?? other.rules.rest, at: other.place).allSatisfy({ $0.kind == .string })
      {
        tagged.append(other)
      }
      if tagged.count > best?.tagged.count ?? 1 { best = (key, tagged) }
    }
    return best
  }

  private func cases(_ shape: [Alternative], by tag: ExactString, as site: Site) -> TypeUse {
    translator.declare(shape, as: site) { declaration in
      declaration.kind = .cases(tag: tag.string)
      var cases: [(word: String, object: Alternative, named: Declaration?)] = []
      for object in shape {
        guard let words = tags.words(under: tag, in: object.rules) else {
          declaration.isOpen = true
          guard !object.rules.without(tag).isUnconstrained else { continue }
          translator.faults.widen(
            "an object whose \(quoted(tag.string)) has no condition isn't checked", at: object.place)
          continue
        }
        for word in words {
          let narrowed = tags.narrowing(object, tag, to: word)
          guard !translator.shape(of: narrowed.rules[tag] ?? [], at: object.place).isEmpty else { continue }
          cases.append((word.stringValue ?? "", narrowed, payload(of: narrowed, besides: tag, for: declaration)))
        }
      }
      let own = Site(declaration.nameInCode, declaration.place)
      let common = objects.commonBase(of: cases.filter { $0.named == nil }.map(\.object), as: own)
      declaration.members = cases.map { word, object, named in
        let member = Member(word, at: object.branch ?? object.place)
        member.notes = translator.annotations.notes(of: object.branch.map { [$0] } ?? [], named: word)
        let site = Site(own.part(word).name, member.place)
        member.type =
          named.map { TypeUse(.declared($0)) } ?? objects.structure(object, as: site, tag: tag, common: common)
        return member
      }
    }
  }

  /// The named struct that a case is, but for its tag.
  private func payload(of object: Alternative, besides tag: ExactString, for union: Declaration) -> Declaration? {
    let rules = object.rules.without(tag)
    return object.sources.lazy.compactMap(translator.declaration).first { named in
      let shape = translator.shape(ofDefinition: named.place)
      guard named !== union, shape.count == 1, let own = shape.first?.rules, ObjectTranslator.isStruct(own),
        !UntaggedCases.isSingleKey(own), own.without(tag) == rules, translator.component(for: shape[0]) == nil
      else { return false }
      return ObjectTranslator.fields(of: own)[tag].map { objects.isConstant(tag, $0) } ?? true
    }
  }

  private func cases(_ untagged: UntaggedCases, of shape: [Alternative], as site: Site) -> TypeUse {
    translator.declare(shape, as: site) { declaration in
      (declaration.kind, declaration.isOpen) = (.cases(tag: nil), untagged.isOpen)
      declaration.members = untagged.cases.map { key, payload, place in
        let site = Site(Names.joining(declaration.nameInCode, key), place)
        let type = payload.map { TypeUse(translator.term(for: translator.type(of: $0, as: site), as: site)) }
        let member = Member(key, type, at: place)
        member.notes = translator.annotations.notes(of: payload ?? [], named: key)
        return member
      }
    }
  }

  // MARK: oneOf

  private func fill(oneOf declaration: Declaration, from shape: [Alternative], owner: Declaration?) {
    declaration.kind = .oneOf
    var site = Site(declaration.nameInCode, declaration.place, into: owner)
    site.fillsOwner = false
    let groups = groups(of: shape, at: site).sorted { Self.rank($0) < Self.rank($1) }
    func isUnnamedStruct(_ group: [Alternative]) -> Bool {
      group.count == 1 && ObjectTranslator.isStruct(group[0].rules) && !UntaggedCases.isSingleKey(group[0].rules)
        && group[0].rules.values == nil && translator.component(for: group[0]) == nil
        && translator.definition(matching: group, at: site) == nil
    }
    let common = objects.commonBase(of: groups.filter(isUnnamedStruct).map { $0[0] }, as: site)
    var counts: [String: Int] = [:]
    for group in groups {
      let branch = group.count == 1 ? group[0].branch : nil
      let named = translator.definition(matching: group, at: site)
      var key = Names.memberName(named?.name.split(separator: ".").last.map(String.init) ?? label(for: group))
      if key.first?.isLetter != true { key = "value" + key }
      counts[key, default: 0] += 1
      if let count = counts[key], count > 1 { key += String(count) }
      var part = site.part(key)
      part.place = branch ?? group[0].place
      let type =
        isUnnamedStruct(group)
        ? objects.structure(group[0], as: part, common: common) : translator.type(of: group, as: part)
      let member = Member(key, type, at: part.place)
      member.notes = translator.annotations.notes(of: branch.map { [$0] } ?? [], named: key)
      declaration.members.append(member)
    }
  }

  /// The alternatives of each branch. No group has them all.
  private func groups(of shape: [Alternative], at site: Site) -> [[Alternative]] {
    var groups: [[Alternative]] = []
    var taken: Set<Rules> = []
    var rest: [Alternative] { shape.filter { !taken.contains($0.rules) } }
    func take(_ group: [Alternative]) {
      guard !group.isEmpty, group.count < shape.count else { return }
      groups.append(group)
      taken.formUnion(group.map(\.rules))
    }
    take(shape.filter { translator.component(for: $0) != nil && translator.components.isTagged($0.rules) })
    take(tagging(rest)?.tagged ?? [])
    let all = Set(shape.map(\.rules))
    for source in rest.flatMap(\.sources).distinct {
      guard let named = translator.declaration(of: source), named !== site.owner else { continue }
      let own = translator.shape(ofDefinition: source)
      let values = Self.withoutSpecialNumbers(own)
      guard values.count < shape.count, values.allSatisfy({ all.contains($0.rules) && !taken.contains($0.rules) })
      else { continue }
      if !values.isEmpty { groups.append(own) }
      taken.formUnion(own.map(\.rules))
    }
    for kind in [Rules.Kind.string, .number] {
      let lists = rest.filter { $0.kind == kind && ($0.rules.values != nil || $0.rules.isUnconstrained) }
      if lists.count > 1, EnumTranslator.isEnum(lists) { take(lists) }
    }
    return groups + rest.map { [$0] }
  }

  /// The first branch that fits wins, so the more demanding come first.
  private static func rank(_ group: [Alternative]) -> (Int, Int) {
    let ranks = group.map { alternative -> (Int, Int) in
      let rules = alternative.rules
      if ObjectTranslator.isStruct(rules) {
        return (0, -rules.required.count - (ObjectTranslator.isClosed(rules) ? 1 : 0))
      }
      return (rules.values != nil ? 1 : rules.isUnconstrained ? 3 : 2, 0)
    }
    return ranks.max { $0 < $1 } ?? (0, 0)
  }

  private func label(for group: [Alternative]) -> String {
    let first = group[0]
    if group.count == 1, let component = translator.component(for: first) { return component.nameInCode }
    if group.count == 1, let title = first.branch?["title"]?.string, (1...30).contains(Names.typeName(title).count) {
      return title
    }
    let rules = first.rules
    switch rules.kind {
    case .null, .bool: return "flag"
    case .number: return rules.isWhole ? "integer" : "number"
    case .string: return rules.values != nil ? "word" : "text"
    case .array: return "list"
    case .object:
      if group.count > 1 { return translator.component(for: first) == nil ? "object" : "node" }
      let source = first.sources.first {
        translator.shape(ofDefinition: $0).map(\.rules.properties) == [rules.properties]
      }
      return source?.key ?? (ObjectTranslator.isStruct(rules) ? "object" : "map")
    }
  }
}
