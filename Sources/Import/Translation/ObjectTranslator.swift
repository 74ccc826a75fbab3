import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

/// Turns an object into a map, a struct or a component.
struct ObjectTranslator {
  /// A struct that others may extend.
  struct Base {
    var declaration: Declaration
    var rules: Rules
  }

  private let translator: Translator
  private var faults: ImportFaults { translator.faults }

  /// The usual keys of a tag.
  private static let tagKeys = ["type", "kind", "$type", "@type", "_type", "__typename", "tag"]
  /// The usual keys of a node's children, the likeliest first.
  private static let childrenKeys = ["children", "items", "body", "content", "elements", "nodes"]

  init(_ translator: Translator) {
    self.translator = translator
  }

  /// Whether it has fields, where a map has none.
  static func isStruct(_ rules: Rules) -> Bool {
    rules.kind == .object && (!rules.properties.isEmpty || !rules.required.isEmpty || isClosed(rules))
  }

  static func isClosed(_ rules: Rules) -> Bool { rules.rest.contains { $0.bool == false } }

  func type(of alternative: Alternative, as site: Translator.Site) -> TypeUse {
    if let component = translator.component(for: alternative) { return TypeUse(.node([component])) }
    guard Self.isStruct(alternative.rules) else { return translator.container(alternative, as: site) }
    guard !UntaggedCases.isSingleKey(alternative.rules) else {
      return UnionTranslator(translator).type(of: [alternative], as: site)
    }
    return structure(alternative, as: site)
  }

  /// - Parameters:
  ///   - tag: The key that a union tells it by.
  ///   - common: The fields that it shares with the other alternatives of a union.
  func structure(_ alternative: Alternative, as site: Translator.Site, tag: ExactString? = nil, common: Base? = nil)
    -> TypeUse
  {
    translator.declare([alternative], as: site) { declaration in
      declaration.kind = .structure(isClosed: Self.isClosed(alternative.rules))
      fill(declaration, from: alternative, tag: tag, common: common)
    }
  }

  /// Whether the field for a key gets a `const`. Writers always write one, which suits a tag but not an optional flag.
  func isConstant(_ key: ExactString, _ field: Field) -> Bool {
    let (schemas, isRequired) = (field.schemas, field.isRequired)
    guard let place = schemas.first else { return false }
    let shape = translator.shape(of: schemas, at: place)
    guard let value = Self.constant(of: isRequired ? shape : shape.filter { $0.kind != .null }) else { return false }
    return isRequired || Self.tagKeys.contains(key.string) || translator.catalog.isExported(place)
      || translator.annotations.defaultValue(of: schemas)?.value == value
  }

  func fill(component: Declaration, from alternative: Alternative) {
    guard let tag = translator.components.tag else { return }
    var own = alternative
    own.rules = alternative.rules.without(tag)
    fill(component, from: own)
    if let closing = own.rules.rest.first(where: { $0.bool == false }), !translator.components.hasNotedClosing {
      translator.components.hasNotedClosing = true
      faults.widen("no component is closed: on this and any other, an unknown key is only a warning", at: closing)
    }

    component.children = children(of: component, own)
    component.members.removeAll { $0 === component.children }
  }

  /// Its list of nodes, if that has a usual key or is the only one, and loses nothing by becoming the children.
  private func children(of component: Declaration, _ alternative: Alternative) -> Member? {
    let lists = component.members.filter { member in
      guard case .list = member.type?.term, let schemas = alternative.rules[ExactString(member.key)],
        let list = translator.shape(of: schemas, at: member.place).first(where: { $0.kind == .array })
      else { return false }
      return UnionTranslator(translator).areNodes(translator.shape(of: list.rules.rest, at: member.place))
    }
    let usual = Self.childrenKeys.lazy.compactMap { key in lists.first { $0.key == key } }.first
    guard let list = usual ?? (lists.count == 1 ? lists[0] : nil), list.isOptional, list.type?.facets.isEmpty == true,
      list.notes.deprecation == nil, list.defaultValue?.children.isEmpty ?? true, !["", "id"].contains(list.key),
      bases(of: alternative, for: component).allSatisfy({ Self.fields(of: $0.rules)[ExactString(list.key)] == nil })
    else { return nil }
    return list
  }

  private func fill(
    _ declaration: Declaration, from alternative: Alternative, tag: ExactString? = nil, common: Base? = nil
  ) {
    let rules = alternative.rules
    let bases = common.map { [$0] } ?? bases(of: alternative, for: declaration)
    declaration.bases = bases.map(\.declaration)
    if rules.isBounded { faults.widen("the bounds on the number of keys are left out", at: alternative.place) }
    if !Self.isClosed(rules), let rest = rules.rest.first,
      !translator.shape(of: rules.rest, at: rest).takesAll
    {
      faults.widen("beside named keys, the values of other keys aren't checked", at: rest)
    }
    if alternative.openTag != nil {
      faults.widen("the words that have conditions may come without them", at: alternative.place)
    }

    let inherited = bases.map { Self.fields(of: $0.rules) }
    let fields = Self.fields(of: rules)
    for key in Self.keys(of: rules) {
      guard let field = fields[key] else { continue }
      let others = inherited.compactMap { $0[key] }
      let isInherited = !others.isEmpty && others.allSatisfy { $0 == field }
      guard !isInherited || key == tag else { continue }
      if let member = member(key, field, in: rules, of: declaration, at: alternative.place) {
        declaration.members.append(member)
      }
    }
  }

  // MARK: Fields

  struct Field: Hashable {
    var schemas: Conjunction
    var isRequired: Bool
  }

  static func keys(of rules: Rules) -> [ExactString] {
    rules.properties.map(\.key).merging(
      rules.required.sorted { $0.string.utf8.lexicographicallyPrecedes($1.string.utf8) })
  }

  static func fields(of rules: Rules) -> [ExactString: Field] {
    var fields = Dictionary(
      uniqueKeysWithValues: rules.required.map { ($0, Field(schemas: rules.rest, isRequired: true)) })
    for property in rules.properties {
      fields[property.key] = Field(schemas: property.schemas, isRequired: rules.required.contains(property.key))
    }
    return fields
  }

  private func member(_ key: ExactString, _ field: Field, in rules: Rules, of owner: Declaration, at fallback: JSONNode)
    -> Member?
  {
    let place = field.schemas.first ?? fallback
    let shape = translator.shape(of: field.schemas, at: place)
    let values = shape.filter { $0.kind != .null }
    if shape.isEmpty, !field.isRequired {
      if !Self.isClosed(rules) {
        faults.widen("the key \(quoted(key.string)) is barred, which only 'closed' can say", at: place)
      }
      return nil
    }
    let member = Member(key.string, at: place)
    member.isOptional = !field.isRequired
    member.notes = translator.annotations.notes(of: field.schemas, named: key.string)
    if let constant = Self.constant(of: values), isConstant(key, field) {
      let scalar: Scalar =
        constant.stringValue != nil
        ? .string : constant.boolValue != nil ? .bool : constant.intValue != nil ? .int : .double
      (member.type, member.constant) = (TypeUse(.scalar(scalar)), constant)
      return member
    }

    // A required key is never absent, so its default never applies.
    let given = field.isRequired ? nil : translator.annotations.defaultValue(of: field.schemas)
    if let given, given.head != .null {
      if shape.contains(where: { $0.kind == Rules.Kind(of: given.head) }) || given.string?.first == "$" {
        member.defaultValue = given
      } else {
        faults.leaveOut(given, because: "it doesn't fit its type")
      }
    }
    // `T?` takes null too. It needs `nullable` only where a null must be told from no value, and be kept.
    let isNullAbsent =
      given?.head == .null || translator.catalog.isExported(place) || owner.isComponent && member.defaultValue == nil
    let site = Translator.Site(Names.joining(owner.nameInCode, key.string), place)
    let isWhole =
      field.isRequired || !isNullAbsent || values.isEmpty || translator.definition(matching: shape, at: site) != nil
      || shape.takesAll
    member.type = translator.type(of: isWhole ? shape : values, as: site)
    return member
  }

  private static func constant(of shape: [Alternative]) -> WireValue? {
    guard shape.count == 1, let rules = shape.first?.rules, rules.kind != .array, rules.kind != .object,
      !rules.ignoresCase, rules.values?.count == 1
    else { return nil }
    return rules.values?.first
  }

  // MARK: Bases

  /// The named structs that it was made from, without those that another of them extends.
  func bases(of alternative: Alternative, for declaration: Declaration?) -> [Base] {
    let fields = Self.fields(of: alternative.rules)
    var covered: Set<JSONNode> = []
    var bases: [Base] = []
    for source in alternative.sources where !covered.contains(source) {
      guard let named = translator.declaration(of: source), named !== declaration else { continue }
      let shape = translator.shape(ofDefinition: source)
      guard shape.count == 1, let base = shape.first, Self.isStruct(base.rules), !UntaggedCases.isSingleKey(base.rules),
        translator.component(for: base) == nil
      else { continue }
      // A field can be replaced, but not taken away.
      let keepsAll = Self.fields(of: base.rules).allSatisfy { key, inherited in
        fields[key].map { $0 == inherited || !translator.shape(of: $0.schemas, at: source).isEmpty } ?? false
      }
      guard keepsAll else { continue }
      covered.formUnion(base.sources)
      bases.append(Base(declaration: named, rules: base.rules))
    }
    return bases
  }

  /// A base for the fields that several unnamed structs of a union would each repeat.
  func commonBase(of alternatives: [Alternative], as site: Translator.Site) -> Base? {
    guard alternatives.count > 1, var common = alternatives.first else { return nil }
    let all = alternatives.map { Self.fields(of: $0.rules) }
    common.rules = Rules(.object)
    common.rules.properties = alternatives[0].rules.properties.filter { property in
      !property.schemas.isEmpty && all.allSatisfy { $0[property.key] == all[0][property.key] }
        && !translator.shape(of: property.schemas, at: site.place).isEmpty
    }
    let keys = Set(common.rules.properties.map(\.key))
    common.rules.required = alternatives[0].rules.required.intersection(keys)
    common.sources = common.sources.filter { source in alternatives.allSatisfy { $0.sources.contains(source) } }
    common.openTag = nil
    let inherited = bases(of: common, for: nil).flatMap { Self.keys(of: $0.rules) }
    guard keys.subtracting(inherited).count >= 3,
      alternatives.allSatisfy({ bases(of: $0, for: nil).flatMap { Self.keys(of: $0.rules) }.count <= inherited.count })
    else { return nil }
    return structure(common, as: site.part("Base")).declaration.map { Base(declaration: $0, rules: common.rules) }
  }
}
