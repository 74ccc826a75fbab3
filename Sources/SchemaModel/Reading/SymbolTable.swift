import UIGenDiagnostics

/// Every declared name, numbered before any declaration is read, so that declarations may come in any order.
final class SymbolTable {
  /// A declaration that is still YAML.
  struct RawDeclaration {
    var section: Section
    var key: YAMLNode
    var body: YAMLNode
    /// Its index in the schema's array for that section.
    var index: Int
    /// A second declaration of a name is checked, but nothing refers to it.
    var isDuplicate = false
  }

  private struct Scope {
    var name: String
    var declarations: [RawDeclaration] = []
    var positions: [ExactString: Int] = [:]
    /// Nil for a module that was not found.
    var imports: [String: ModuleID?] = [:]
    var isIncomplete: Bool
  }

  private var scopes: [Scope] = []
  private let faults: Faults
  private(set) var typeCount = 0

  init(_ modules: [RawModule], hasNamelessFile: Bool, faults: Faults) {
    self.faults = faults
    var counts: [Section: Int] = [:]
    for raw in modules {
      var scope = Scope(name: raw.module.name, isIncomplete: raw.isIncomplete || hasNamelessFile)
      for (name, _) in raw.imports { scope.imports[name] = .some(nil) }
      for id in raw.module.imports { scope.imports[modules[id.index].module.name] = id }
      for document in raw.documents {
        for (key, body) in document.pairs {
          guard let section = Section(rawValue: key.text) else { continue }
          let pairs = faults.pairs(of: body, quoted(key.text))
          let first = counts[section == .messages ? .types : section, default: 0]
          counts[section == .messages ? .types : section] = first + pairs.count
          scope.positions.reserveCapacity(scope.positions.count + pairs.count)
          for (offset, pair) in pairs.enumerated() {
            declare(
              RawDeclaration(section: section, key: pair.key, body: pair.value, index: first + offset), in: &scope)
          }
        }
      }
      scopes.append(scope)
    }
    typeCount = counts[.types] ?? 0
  }

  private func declare(_ declaration: RawDeclaration, in scope: inout Scope) {
    var declaration = declaration
    let name = ExactString(declaration.key.text)
    if let position = scope.positions[name] {
      let other = scope.declarations[position]
      declaration.isDuplicate = true
      scope.isIncomplete = scope.isIncomplete || other.section != declaration.section
      faults.clash(
        .duplicateName, "\(quoted(name.string)) is declared twice in the module \(quoted(scope.name))",
        other.key.location,
        declaration.key.location, label: "declared again here",
        hint: other.section == declaration.section
          ? "remove one, or rename it" : "rename one: a module's sections share their names")
    } else {
      scope.positions[name] = scope.declarations.count
    }
    scope.declarations.append(declaration)
  }

  func declarations(in module: ModuleID) -> [RawDeclaration] { scopes[module.index].declarations }

  /// What `Name` or `Module.Name` stands for in a module.
  func find(_ name: String, from module: ModuleID) -> RawDeclaration? {
    if let own = declaration(name, in: module.index) { return own }
    guard let (qualifier, rest) = Self.split(name), let home = home(qualifier, from: module) else { return nil }
    return declaration(rest, in: home)
  }

  /// Reports a name that `find` doesn't know as one of `sections`, unless an earlier fault may be hiding it.
  func reportUnknown(_ name: String, as sections: [Section], from module: ModuleID, at location: SourceLocation) {
    let scope = scopes[module.index]
    let (code, noun): (Code, _) = (sections[0] == .types ? .unknownType : .unknownReference, sections[0].noun)
    guard !scope.isIncomplete else { return }
    if let (qualifier, _) = Self.split(name) {
      if let home = home(qualifier, from: module) {
        if scopes[home].isIncomplete { return }
      } else if scope.imports.values.contains(nil) {
        return
      } else if qualifier.first?.isUppercase == true {
        faults.add(
          .unknownModule, "the module \(quoted(qualifier)) is not imported", at: location,
          hint: Spelling.hint(for: qualifier, among: scope.imports.keys) ?? "add 'imports: [\(qualifier)]'")
        return
      }
    }
    if let other = find(name, from: module) {
      faults.add(
        code, "\(quoted(name)) is a \(other.section.noun), not a \(noun)", at: location,
        other: Faults.Label(location: other.key.location, text: "declared here"),
        hint: other.section == .components && code == .unknownType
          ? "a value that holds a view has the type 'node', or \(quoted("node<\(name)>")) for only this one" : nil)
    } else {
      faults.add(
        code, "there is no \(noun) \(quoted(name))", at: location, hint: hint(for: name, sections, from: module))
    }
  }

  private func hint(for name: String, _ sections: [Section], from module: ModuleID) -> String? {
    func names(in index: Int) -> [String] {
      scopes[index].declarations.filter { sections.contains($0.section) }.map(\.key.text)
    }
    if name.first == "“" || name.first == "‘" { return "remove the curly quotes, or make them straight" }
    let imported = scopes[module.index].imports.values.compactMap { $0?.index }.sorted()
    if let home = imported.first(where: { declaration(name, in: $0) != nil }) {
      return "an imported name needs its module: write \(quoted(scopes[home].name + "." + name))"
    }
    if let (qualifier, rest) = Self.split(name), let home = home(qualifier, from: module) {
      return Spelling.nearest(to: rest, among: names(in: home)).map { "did you mean \(quoted(qualifier + "." + $0))?" }
    }
    guard sections[0] == .types else { return Spelling.hint(for: name, among: names(in: module.index)) }
    return Self.foreignTypes[name.lowercased()].map { "write '\($0)'" } ?? Self.adviceOnNumber(name.lowercased())
      ?? Spelling.hint(for: name, among: names(in: module.index) + TypeExpression.builtIns.map(\.name))
      ?? "declare it under 'types'; if another file of the module does, give that file too"
  }

  private func declaration(_ name: String, in scope: Int) -> RawDeclaration? {
    scopes[scope].positions[ExactString(name)].map { scopes[scope].declarations[$0] }
  }

  private func home(_ qualifier: String, from module: ModuleID) -> Int? {
    qualifier == scopes[module.index].name ? module.index : scopes[module.index].imports[qualifier]??.index
  }

  private static func split(_ name: String) -> (qualifier: String, rest: String)? {
    guard let dot = name.utf8.firstIndex(of: 0x2E) else { return nil }
    return (String(name[..<dot]), String(name[name.utf8.index(after: dot)...]))
  }

  /// For the numbers of other languages that no built-in type holds whole.
  private static func adviceOnNumber(_ name: String) -> String? {
    switch name {
    case "int64", "uint64", "long", "bigint", "i64", "u64":
      "an 'int' ends at ±(2^53 − 1), where JavaScript stops being exact; if a value can be larger, write 'string'"
    case "decimal", "bigdecimal", "numeric", "money":
      "a 'double' rounds; to keep every digit write 'string', or count the smallest unit in an 'int'"
    default: nil
    }
  }

  /// What other languages call the built-in types.
  private static let foreignTypes = [
    "array": "list<T>", "boolean": "bool", "cgfloat": "double", "data": "bytes", "datetime": "date",
    "dictionary": "map<T>", "float": "double", "int32": "int", "integer": "int", "list": "list<T>",
    "map": "map<T>", "number": "double", "object": "map<any>", "str": "string", "text": "string",
  ]
}
