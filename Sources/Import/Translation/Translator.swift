import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

/// Turns shapes into types. It fills in declarations from a queue, so it never recurses along a chain of them.
final class Translator {
  private struct Key: Hashable {
    var rules: [Rules]
    /// Two enums that happen to have the same values are still two types.
    var place: JSONNode?
  }

  let shapes: ShapeReader
  let annotations: Annotations
  let scalars: ScalarTranslator
  let faults: ImportFaults
  let components: Components
  private var names = Names()
  private(set) var declarations: [Declaration] = []
  private var declaredNames: Set<String> = []
  private var definitions: [JSONNode: Declaration] = [:]
  private var definitionShapes: [JSONNode: [Alternative]] = [:]
  private var unnamed: [Key: Declaration] = [:]
  private var containerAliases: [TypeUse: Declaration] = [:]
  private var pending: [() -> Void] = []
  /// The lists and maps that are being spelt out.
  private var open: [Rules] = []

  private static let deepestExpression = 8

  var catalog: Catalog { shapes.catalog }
  var tags: Tags { shapes.tags }

  /// - Parameter stems: The files' names, without their extensions.
  init(_ catalog: Catalog, stems: [String], tag: String?, faults: ImportFaults) {
    self.faults = faults
    shapes = ShapeReader(catalog, faults: faults)
    annotations = Annotations(catalog: catalog)
    scalars = ScalarTranslator(faults: faults)
    components = Components(tag: tag.map(ExactString.init), tags: shapes.tags)
    declareDefinitions(stems: stems)
    var next = 0
    while next < pending.count, !faults.hasErrors {
      pending[next]()
      next += 1
    }
    pending = []
  }

  // MARK: Definitions

  private func declareDefinitions(stems: [String]) {
    let kept = catalog.definitions.filter(isWorthDeclaring)
    // Of two objects with one tag, the one in the larger union is the likelier view.
    var company: [JSONNode: Int] = [:]
    for shape in kept.map(shape(ofDefinition:)) {
      for source in shape.flatMap(\.sources) { company[source] = max(company[source] ?? 0, shape.count) }
    }
    // A component goes by its tag, so it has the first choice of names.
    for definition in kept.sorted(by: { company[$0] ?? 0 > company[$1] ?? 0 }) {
      let shape = shape(ofDefinition: definition)
      guard shape.count == 1, let component = component(for: shape[0], definedBy: definition) else { continue }
      if component.place === definition { definitions[definition] = component }
    }
    for alternative in kept.flatMap(shape(ofDefinition:)) { _ = component(for: alternative) }
    for definition in kept where definitions[definition] == nil {
      let stem = stems[definition.span.file]
      let title = definition["title"]?.string.flatMap { Names.typeName($0).isEmpty ? nil : $0 }
      let own =
        catalog.key(of: definition) ?? title.flatMap { Names.isUsable($0) ? $0 : nil } ?? Names.typeName(title ?? stem)
      let name = names.keep(
        own, or: (stems.count > 1 ? [Names.joining(Names.typeName(stem), own)] : []) + [own + "Value"])
      definitions[definition] = add(Declaration(name, at: definition, isNamed: true))
    }
    for definition in kept {
      guard let declaration = definitions[definition], !declaration.isComponent else { continue }
      declaration.notes = annotations.notes(of: [definition], named: declaration.name)
      let type = type(
        of: shape(ofDefinition: definition), as: Site(declaration.nameInCode, definition, into: declaration))
      if type.declaration !== declaration { declaration.kind = .alias(type) }
    }
  }

  /// Not so a root that only holds definitions or points at one, nor a definition of a built-in type under its name.
  private func isWorthDeclaring(_ definition: JSONNode) -> Bool {
    let shape = shape(ofDefinition: definition)
    if definition !== catalog.roots[definition.span.file] {
      guard let key = catalog.key(of: definition) else { return true }
      if catalog.isExported(definition), ExportIdioms.isBuiltIn(key) { return false }
      guard TypeExpression.builtIns.contains(where: { $0.name == key }) else { return true }
      let alternatives = UnionTranslator.withoutSpecialNumbers(shape)
      guard alternatives.count == 1, let rules = alternatives.first?.rules else { return true }
      var plain = Rules(rules.kind)
      (plain.format, plain.isWhole) = (rules.format, rules.isWhole)
      return rules != plain
    }
    guard catalog.definitions.contains(where: { $0 !== definition && $0.span.file == definition.span.file }) else {
      return true
    }
    guard definition.children.contains(where: Keyword.asserts) else { return false }
    guard
      let inner = shape.first?.sources.dropFirst().first(where: {
        hasSameRules(self.shape(ofDefinition: $0), shape) && isWorthDeclaring($0)
      })
    else { return true }
    return definition["title"]?.string.map { Names.typeName($0) != Names.typeName(inner.key ?? "") } ?? false
  }

  func shape(ofDefinition definition: JSONNode) -> [Alternative] {
    let shape = definitionShapes[definition] ?? settledShape(of: [definition], at: definition)
    definitionShapes[definition] = shape
    return shape
  }

  func shape(of schemas: Conjunction, at place: JSONNode) -> [Alternative] {
    // Most are plain references, whose cost must not grow with their target.
    if schemas.count == 1, let schema = schemas.first, let target = schema["$ref"].flatMap(catalog.target),
      catalog.hasName(target), schema["nullable"] == nil, Condition.has(only: ["$ref"], schema)
    {
      return shape(ofDefinition: target)
    }
    return settledShape(of: schemas, at: place)
  }

  private func settledShape(of schemas: Conjunction, at place: JSONNode) -> [Alternative] {
    shapes.shape(of: schemas, at: place).compactMap(scalars.settled).withoutRepeats
  }

  /// Nil for a definition that has no declaration, or a component.
  func declaration(of definition: JSONNode) -> Declaration? {
    definitions[definition].flatMap { $0.isComponent ? nil : $0 }
  }

  /// The outermost definition that some alternatives came through unchanged.
  func definition(matching shape: [Alternative], at site: Site) -> Declaration? {
    shape.first?.sources.lazy.compactMap(declaration).first {
      $0 !== site.owner && hasSameRules(self.shape(ofDefinition: $0.place), shape)
    }
  }

  private func hasSameRules(_ one: [Alternative], _ other: [Alternative]) -> Bool {
    guard one.count == other.count else { return false }
    return zip(one, other).allSatisfy { $0.rules == $1.rules }
      || one.count > 1 && Set(one.map(\.rules)) == Set(other.map(\.rules))
  }

  // MARK: Types

  /// Where a type is wanted.
  struct Site {
    /// For a declaration that has to be made.
    var name: String
    var place: JSONNode
    /// The declaration that is being defined, which can't stand for itself.
    var owner: Declaration?
    /// Whether the type is all of its owner, and so may be declared as that.
    var fillsOwner: Bool

    init(_ name: String, _ place: JSONNode, into owner: Declaration? = nil) {
      (self.name, self.place, self.owner, fillsOwner) = (name, place, owner, owner != nil)
    }

    /// For some of the same values.
    func part(_ key: String) -> Site {
      var site = self
      (site.name, site.fillsOwner) = (Names.joining(name, key), false)
      return site
    }
  }

  func type(of schemas: Conjunction, as site: Site) -> TypeUse {
    let place = schemas.first ?? site.place
    return type(of: shape(of: schemas, at: place), as: Site(site.name, place))
  }

  func type(of shape: [Alternative], as site: Site) -> TypeUse {
    if let named = definition(matching: shape, at: site) { return TypeUse(.declared(named)) }
    let values = UnionTranslator.withoutSpecialNumbers(shape).filter { $0.kind != .null }
    guard !values.isEmpty else {
      faults.widen(
        "\(shape.isEmpty ? "no value" : "only null") fits this, and no type says that: it takes any", at: site.place)
      return TypeUse(.any)
    }
    guard !shape.takesAll else { return TypeUse(.any) }
    guard shape.contains(where: { $0.kind == .null }) else {
      return values.count == 1 ? type(of: values[0], as: site) : UnionTranslator(self).type(of: values, as: site)
    }
    var type = type(of: shape.filter { $0.kind != .null }, as: site.fillsOwner ? site.part("Value") : site)
    if case .any = type.term { return type }
    type.term = .nullable(type.term)
    return type
  }

  private func type(of alternative: Alternative, as site: Site) -> TypeUse {
    let rules = alternative.rules
    if !rules.excluded.isEmpty { faults.widen("the values that 'not' bars are allowed", at: alternative.place) }
    if rules.values != nil, rules.kind == .string || rules.kind == .number {
      return EnumTranslator(self).type(of: [alternative], as: site)
    }
    if rules.values != nil {
      faults.widen("no type holds just these values: it takes any \(rules.kind.rawValue)", at: alternative.place)
    }
    switch rules.kind {
    case .null: return TypeUse(.any)
    case .bool: return TypeUse(.scalar(.bool))
    case .number: return scalars.number(rules)
    case .string where rules.content == nil:
      let layers = scalars.strings(alternative)
      return layers.dropFirst().reduce(layers[0]) { TypeUse(term(for: $0, as: site.part("Text")), $1.facets) }
    case .string, .array: return container(alternative, as: site)
    case .object: return ObjectTranslator(self).type(of: alternative, as: site)
    }
  }

  /// A list, a map, or a string that holds JSON. One that holds itself or lies deep needs a name.
  func container(_ alternative: Alternative, as site: Site) -> TypeUse {
    let key = Key(rules: [alternative.rules])
    if let known = unnamed[key] { return TypeUse(.declared(known)) }
    guard open.contains(alternative.rules) || open.count >= Self.deepestExpression else {
      return spell(alternative, as: site)
    }
    return declare([alternative], as: site) { $0.kind = .alias(self.spell(alternative, as: Site($0.name, site.place))) }
  }

  private func spell(_ alternative: Alternative, as site: Site) -> TypeUse {
    var rules = alternative.rules
    open.append(rules)
    defer { open.removeLast() }
    if let content = rules.content {
      scalars.leaveOutTextRules(of: alternative, as: "a string of JSON")
      let inner = Site(site.part("Content").name, site.place)
      let shape = shape(of: content, at: site.place)
      // A `nullable` would stand outside the string.
      let takesNull = shape.contains { $0.kind == .null }
      if takesNull, !shape.takesAll {
        faults.widen("JSON in a string that may be null may be any JSON", at: alternative.place)
      }
      return TypeUse(
        takesNull ? .any : term(for: type(of: content, as: inner), as: inner), [.init(key: "as", text: "json")])
    }
    let inner = Site(site.part(rules.kind == .array ? "Item" : "Value").name, site.place)
    let isEmpty = shape(of: rules.rest, at: site.place).isEmpty
    if isEmpty { (rules.min, rules.max) = (-.infinity, 0) }
    let item = isEmpty ? .any : term(for: type(of: rules.rest, as: inner), as: inner)
    return TypeUse(rules.kind == .array ? .list(item) : .map(item), scalars.length(rules))
  }

  /// A type with bounds needs an alias to stand inside an expression.
  func term(for type: TypeUse, as site: Site) -> TypeUse.Term {
    guard !type.facets.isEmpty else { return type.term }
    if let known = containerAliases[type] { return .declared(known) }
    let alias = add(Declaration(names.invent(site.name), at: site.place))
    alias.kind = .alias(type)
    // Lists of lists would otherwise repeat it for each level of each use.
    if case .list = type.term { containerAliases[type] = alias }
    return .declared(alias)
  }

  // MARK: Declarations

  /// The one declaration of some alternatives. If it is new, `fill` is queued.
  func declare(_ shape: [Alternative], as site: Site, fill: @escaping (Declaration) -> Void) -> TypeUse {
    let hasParts = shape.allSatisfy {
      !$0.rules.properties.isEmpty || !$0.rules.rest.isEmpty || $0.rules.content != nil
    }
    let key = Key(rules: shape.map(\.rules), place: shape.count > 1 ? site.place : hasParts ? nil : shape.first?.place)
    let owner = site.fillsOwner ? site.owner : nil
    if owner == nil, let known = unnamed[key] { return TypeUse(.declared(known)) }
    let declaration = owner ?? add(Declaration(names.invent(site.name), at: site.place))
    if owner == nil || unnamed[key] == nil && shape.allSatisfy({ $0.sources.count <= 1 }) { unnamed[key] = declaration }
    pending.append { fill(declaration) }
    return TypeUse(.declared(declaration))
  }

  /// The component that an object is, if it is one.
  func component(for alternative: Alternative, definedBy definition: JSONNode? = nil) -> Declaration? {
    guard let (word, rules) = components.identity(of: alternative) else { return nil }
    if let known = components.declared[word] { return known.rules == rules ? known.declaration : nil }
    // A type that already has the name keeps it.
    guard !declaredNames.contains(word.string) else { return nil }
    let component = add(Declaration(word.string, at: definition ?? alternative.place, isNamed: true))
    component.kind = .component
    component.notes = annotations.notes(of: [component.place], named: definition?.key ?? word.string)
    let name = Names.typeName(definition.flatMap(catalog.key) ?? definition?["title"]?.string ?? "")
    if name.first?.isLetter == true, name != component.nameInCode, names.isFree(name) { component.notes.name = name }
    for taken in [word.string, component.nameInCode, component.nameInCode + "Node"] { names.reserve(taken) }
    components.declared[word] = (rules, component)
    pending.append { ObjectTranslator(self).fill(component: component, from: alternative) }
    return component
  }

  private func add(_ declaration: Declaration) -> Declaration {
    declarations.append(declaration)
    declaredNames.insert(declaration.name)
    if declarations.count == ImportLimits.declarations + 1 {
      faults.add(
        .limitExceeded, "the result would have more than \(grouped(ImportLimits.declarations)) declarations",
        at: declaration.place.span)
    }
    return declaration
  }
}
