import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel
import UIGenYAMLWriter

/// Writes declarations as YAML, with the small unnamed ones in place.
final class OutlineWriter {
  /// What a key of the YAML belongs to.
  struct Origin {
    var declaration: Declaration
    var member: Member?

    var identity: ObjectIdentifier { member.map(ObjectIdentifier.init) ?? ObjectIdentifier(declaration) }
  }

  /// Whether each key has a line of its own, so that a line's number tells what the checker means.
  private let isSpreadOut: Bool
  private var uses: [Declaration: Int] = [:]
  private var isListed: Set<Declaration> = []
  /// The unnamed declarations that the one being written needs.
  private var needed: [Declaration] = []
  private var origins: [ObjectIdentifier: Origin] = [:]
  private(set) var sections: [YAMLEntry] = []

  private static let mostMembersInPlace = 8
  private static let deepestInPlace = 2

  init(_ declarations: [Declaration], isSpreadOut: Bool) {
    self.isSpreadOut = isSpreadOut
    for declaration in declarations {
      var types = (declaration.members + [declaration.children].compactMap(\.self)).compactMap(\.type?.term)
      if case .alias(let type) = declaration.kind { types.append(type.term) }
      for used in types.flatMap(\.declarations) + declaration.bases { uses[used, default: 0] += 1 }
    }
    var (types, components): ([YAMLEntry], [YAMLEntry]) = ([], [])
    let named = declarations.filter(\.isNamed).sorted {
      ($0.place.span.file, $0.place.span.bytes.lowerBound) < ($1.place.span.file, $1.place.span.bytes.lowerBound)
    }
    var stack = Array(named.reversed())
    while let declaration = stack.popLast() {
      let entry = self.entry(for: declaration)
      if declaration.isComponent { components.append(entry) } else { types.append(entry) }
      stack += needed.reversed()
      needed = []
    }
    sections = YAMLEntry.section("types", types) + YAMLEntry.section("components", components)
  }

  func origin(of entry: YAMLEntry) -> Origin? { origins[ObjectIdentifier(entry)] }

  // MARK: Declarations

  private func entry(for declaration: Declaration) -> YAMLEntry {
    let origin = Origin(declaration: declaration)
    if case .alias(let type) = declaration.kind {
      return entry(declaration.name, notes(declaration.notes) + keys(of: type), short: "type", origin)
    }
    let keys = notes(declaration.notes) + body(of: declaration, depth: 0)
    let entry = self.entry(declaration.name, keys, short: nil, origin)
    entry.mayFlow = false
    return entry
  }

  private func body(of declaration: Declaration, depth: Int) -> [YAMLEntry] {
    let bases = declaration.bases.map { YAMLEntry.scalar(name(of: $0)) }
    let list = bases.count == 1 ? bases[0] : "[\(bases.joined(separator: ", "))]"
    let extends = bases.isEmpty ? [] : [YAMLEntry("extends", list)]
    func fields(_ key: String) -> [YAMLEntry] {
      let entries = declaration.members.map { field($0, of: declaration, depth: depth) }
      return entries.isEmpty && (!bases.isEmpty || declaration.isComponent) ? [] : [YAMLEntry(key, entries)]
    }
    switch declaration.kind {
    case .alias(let type): return keys(of: type)
    case .structure(let isClosed): return extends + flag("closed", isClosed) + fields("fields")
    case .component: return extends + fields("properties") + children(of: declaration)
    case .oneOf:
      let branches = fields("oneOf")
      branches.first?.mayFlow = !isSpreadOut && declaration.members.count <= 4
      return branches
    case .enumeration(let isNumeric, let ignoresCase):
      return (isNumeric ? [YAMLEntry("type", "int")] : []) + flag("open", declaration.isOpen)
        + flag("ignoreCase", ignoresCase) + [values(of: declaration, isNumeric: isNumeric, depth: depth)]
    case .cases(let tag):
      let cases = declaration.members.map { entry(forCase: $0, of: declaration, tag: tag, depth: depth) }
      return (tag.map { [YAMLEntry("tag", YAMLEntry.scalar($0))] } ?? []) + flag("open", declaration.isOpen)
        + [YAMLEntry("cases", cases)]
    }
  }

  private func values(of enumeration: Declaration, isNumeric: Bool, depth: Int) -> YAMLEntry {
    let words = enumeration.members.map { YAMLEntry.scalar($0.key) }
    if !isSpreadOut, enumeration.members.allSatisfy({ notes($0.notes).isEmpty }) {
      return YAMLEntry("enum", items: words)
    }
    let entries = enumeration.members.map { value in
      let keys = notes(value.notes)
      let origin = Origin(declaration: enumeration, member: value)
      let entry = self.entry(value.key, keys, short: "name", ifEmpty: "~", origin)
      entry.hasNumericKey = isNumeric
      return entry
    }
    let entry = YAMLEntry("enum", entries)
    entry.mayFlow = !isSpreadOut
    return entry
  }

  private func children(of component: Declaration) -> [YAMLEntry] {
    guard let member = component.children, case .list(let item) = member.type?.term else { return [] }
    var admitted = YAMLEntry.type(spell(item))
    if case .node(let components) = item {
      admitted = "[\(components.map { YAMLEntry.scalar($0.name) }.joined(separator: ", "))]"
    }
    let keys = [YAMLEntry("key", YAMLEntry.scalar(member.key)), YAMLEntry("of", admitted)]
    let entry = self.entry("children", keys, short: nil, Origin(declaration: component, member: member))
    // Children take no `doc`.
    entry.comment = member.notes.doc.map { printable($0.split(whereSeparator: \.isNewline).joined(separator: " ")) }
    return [entry]
  }

  // MARK: Members

  private func field(_ member: Member, of owner: Declaration, depth: Int) -> YAMLEntry {
    let type = member.type ?? TypeUse(.any)
    let isOptional = member.isOptional && member.defaultValue == nil
    var keys: [YAMLEntry]
    if let inner = type.declaration, goesInPlace(inner, as: member, of: owner, depth: depth) {
      keys = notes(member.notes) + flag("optional", isOptional) + body(of: inner, depth: depth + 1)
    } else {
      keys = notes(member.notes) + self.keys(of: type, isOptional: isOptional)
    }
    if let constant = member.constant { keys.append(YAMLEntry("const", YAMLEntry.flow(constant))) }
    if let value = member.defaultValue { keys.append(YAMLEntry("default", YAMLEntry.flow(value.value))) }
    return entry(member.key, keys, short: "type", Origin(declaration: owner, member: member))
  }

  private func entry(forCase member: Member, of owner: Declaration, tag: String?, depth: Int) -> YAMLEntry {
    var data: [YAMLEntry] = []
    if let payload = member.type?.declaration, case .structure(false) = payload.kind, payload.bases.isEmpty,
      isOnlyUsed(payload, as: member, of: owner)
    {
      let fields = payload.members.filter { ExactString($0.key) != tag.map(ExactString.init) }
      let entries = fields.map { field($0, of: payload, depth: depth + 1) }
      data = tag == nil ? [YAMLEntry("data", entries)] : YAMLEntry.section("data", entries)
    } else if let type = member.type {
      data = [YAMLEntry("data", YAMLEntry.type(spell(type.term)))]
    }
    let isShort = data.first?.value.map { $0 != "{}" } ?? false
    let origin = Origin(declaration: owner, member: member)
    return entry(member.key, notes(member.notes) + data, short: isShort ? "data" : nil, ifEmpty: "~", origin)
  }

  private func goesInPlace(_ inner: Declaration, as member: Member, of owner: Declaration, depth: Int) -> Bool {
    guard isOnlyUsed(inner, as: member, of: owner) else { return false }
    switch inner.kind {
    case .alias, .component: return false
    case .enumeration: return inner.members.count <= 4 * Self.mostMembersInPlace
    case .structure, .oneOf, .cases:
      return depth < Self.deepestInPlace && inner.members.count <= Self.mostMembersInPlace
    }
  }

  /// Whether this is its one use, and would give it the name that it has.
  private func isOnlyUsed(_ inner: Declaration, as member: Member, of owner: Declaration) -> Bool {
    !inner.isNamed && uses[inner] == 1 && inner.notes.name == nil && member.notes.name == nil
      && inner.name == owner.nameInCode + Names.typeName(member.key)
  }

  // MARK: Keys

  /// - Parameter short: The key whose value may stand for the mapping, if it is alone.
  private func entry(_ key: String, _ keys: [YAMLEntry], short: String?, ifEmpty: String = "{}", _ origin: Origin)
    -> YAMLEntry
  {
    let lone = keys.count == 1 && keys[0].key == short ? keys[0].value : nil
    let entry = lone.map { YAMLEntry(key, $0) } ?? YAMLEntry(key, keys, ifEmpty: ifEmpty)
    entry.mayFlow = !isSpreadOut
    for known in [entry] + (lone == nil ? keys : []) { origins[ObjectIdentifier(known)] = origin }
    return entry
  }

  private func keys(of type: TypeUse, isOptional: Bool = false) -> [YAMLEntry] {
    [YAMLEntry("type", YAMLEntry.type(spell(type.term) + (isOptional ? "?" : "")))]
      + type.facets.map { facet in
        let entry = YAMLEntry(facet.key, facet.text)
        entry.comment = facet.comment
        return entry
      }
  }

  private func notes(_ notes: Notes) -> [YAMLEntry] {
    [
      notes.name.map { YAMLEntry("name", YAMLEntry.scalar($0)) }, notes.doc.map { YAMLEntry("doc", prose: $0) },
      notes.deprecation.map { $0.isEmpty ? YAMLEntry("deprecated", "true") : YAMLEntry("deprecated", prose: $0) },
    ].compactMap(\.self)
  }

  private func flag(_ key: String, _ isSet: Bool) -> [YAMLEntry] { isSet ? [YAMLEntry(key, "true")] : [] }

  private func spell(_ term: TypeUse.Term) -> String {
    switch term {
    case .scalar(let scalar): scalar.row.name
    case .any: "any"
    case .list(let item): "list<\(spell(item))>"
    case .map(let value): "map<\(spell(value))>"
    case .nullable(let value): "nullable<\(spell(value))>"
    case .declared(let declaration): name(of: declaration)
    case .node(let components): "node<\(components.map(\.name).joined(separator: "|"))>"
    }
  }

  /// To name a declaration is to need it under `types`.
  private func name(of declaration: Declaration) -> String {
    if !declaration.isNamed, isListed.insert(declaration).inserted { needed.append(declaration) }
    return declaration.name
  }
}
