import UIGenCodeGen
import UIGenSchemaModel

/// What is worked out once for a whole schema, and shared by the threads that emit it.
final class KotlinContext: Sendable {
  let schema: Schema
  let options: GeneratorOptions
  let packages: KotlinPackages
  /// For each module, every module that it reaches through imports.
  let dependencies: [Set<ModuleID>]
  let patterns: PatternConstants
  let names: [KotlinModuleNames]
  /// For each type, the names of its entries, cases or branches, by their keys.
  private let members: [[ExactString: String]]
  /// For each top-level name, the modules that declare it.
  private let owners: [String: [ModuleID]]

  /// - Parameter seesAllModules: Whether the code may use any module, as an app does, and not only those imported.
  init(schema: Schema, options: GeneratorOptions, seesAllModules: Bool = false) {
    self.schema = schema
    self.options = options
    packages = KotlinPackages(schema: schema, options: options)
    patterns = PatternConstants(schema: schema)
    let all = Set(schema.modules.indices.map(ModuleID.init))
    dependencies = seesAllModules ? schema.modules.map { _ in all } : schema.dependencies
    names = concurrentMap(schema.modules, jobs: options.jobs) { KotlinModuleNames($0, in: schema) }
    members = concurrentMap(schema.types, jobs: options.jobs) { type in
      let headings = type.alternatives
      guard !headings.isEmpty else { return [:] }
      let names =
        if case .enumeration = type.kind { KotlinNames.entries(headings) } else { KotlinNames.cases(headings) }
      return Dictionary(zip(headings.map { ExactString($0.key) }, names)) { first, _ in first }
    }
    var owners = [String: [ModuleID]](minimumCapacity: schema.types.count)
    for (index, module) in names.enumerated() {
      for name in module.all { owners[name, default: []].append(ModuleID(index)) }
    }
    self.owners = owners
  }

  /// The Kotlin name for a type's `typeName`, or for one of `GeneratedNames`.
  func topLevelName(_ name: String, in module: ModuleID) -> String { names[module.index].declared(name) }

  /// The Kotlin name for a top-level class that `GeneratedNames` doesn't list. It gives way to those that it does.
  func derivedName(_ name: String, in module: ModuleID) -> String { names[module.index].derived(name) }

  func name(of id: TypeID) -> String { topLevelName(schema[id].heading.typeName, in: schema[id].module) }

  /// The name of an enum's entry, or of the class for a union's case or branch.
  func memberName(of heading: Heading, in id: TypeID) -> String {
    guard let name = members[id.index][ExactString(heading.key)] else {
      preconditionFailure("\(schema[id].heading.key) has no \(heading.key).")
    }
    return name
  }

  /// Of a module and those that it reaches, the ones that declare this top-level name.
  func owners(of name: String, seenFrom module: ModuleID) -> [ModuleID] {
    owners[name]?.filter { $0 == module || dependencies[module.index].contains($0) } ?? []
  }

  /// Whether a property or a parameter may have this name, which is that of a class or of a usual package.
  func hasMember(named name: String, in module: ModuleID) -> Bool {
    !names[module.index].riskyMembers.isEmpty && names[module.index].riskyMembers.contains(name)
  }

  /// Whether a module's code may name something deprecated.
  func seesDeprecations(_ module: ModuleID) -> Bool {
    names[module.index].hasDeprecations || dependencies[module.index].contains { names[$0.index].hasDeprecations }
  }
}

extension TypeDeclaration {
  /// Those of its values, cases or branches.
  fileprivate var alternatives: [Heading] {
    switch kind {
    case .alias, .fields: []
    case .enumeration(let enumeration): enumeration.values.map(\.heading)
    case .oneOf(let branches): branches.map(\.heading)
    case .cases(let cases): cases.cases.map(\.heading)
    }
  }
}
