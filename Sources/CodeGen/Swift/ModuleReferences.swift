import UIGenCodeGen
import UIGenSchemaModel

/// How one module names the types of another.
///
/// That is `Posts.Post`, unless `Posts` means a type too, as `Result` does. It is then the bare `Post` where that can
/// mean nothing else, and otherwise the alias `_Posts_Post`, which such a module declares for the purpose.
struct ModuleReferences {
  private let targets: [String]
  private let moduleNames: [String]
  private let hostTypes: Set<String>
  /// For each module, its top-level names.
  private let names: [Set<String>]
  /// For each module, those whose names it sees: its target's, and all that it imports.
  private let visible: [[Int]]

  init(schema: Schema, naming: TopLevelNaming, dependencies: [[ModuleID]], targets: [String], hostTypes: Set<String>) {
    self.hostTypes = hostTypes
    self.targets = targets
    moduleNames = schema.modules.map(\.name)
    let hasImports = dependencies.contains { !$0.isEmpty }
    names = schema.modules.enumerated().map { index, module in
      guard hasImports else { return [] }
      return Set(schema.declaredNames(in: module).map { naming.name($0, in: ModuleID(index)) })
    }
    let neighbours = Dictionary(grouping: targets.indices) { targets[$0] }
    visible = targets.indices.map { neighbours[targets[$0], default: []] + dependencies[$0].map(\.index) }
  }

  /// Whether the module can tell by itself that its name won't qualify anything.
  func needsAliases(_ module: ModuleID) -> Bool { isShadowed(module, in: module) }

  /// Whether the name of the module's target means something else in `user`.
  func isShadowed(_ module: ModuleID, in user: ModuleID) -> Bool {
    let target = targets[module.index]
    return isLibraryName(target) || visible[user.index].contains { names[$0].contains(target) }
  }

  private func isLibraryName(_ name: String) -> Bool { SwiftNames.isLibraryName(name) || hostTypes.contains(name) }

  func alias(for name: String, of module: ModuleID) -> String { "_\(moduleNames[module.index])_\(name)" }

  /// How `user` refers to the top-level type `name`, which its module declares as `workingName`.
  func reference(to name: String, declaredAs workingName: String, of module: ModuleID, in user: ModuleID) -> String {
    guard targets[module.index] != targets[user.index] else { return workingName }
    let qualified = targets[module.index] + "." + workingName
    guard isShadowed(module, in: user) else { return qualified }
    let isAmbiguous =
      isLibraryName(name) || visible[user.index].contains { $0 != module.index && names[$0].contains(name) }
    guard isAmbiguous else { return workingName }
    return needsAliases(module) ? alias(for: name, of: module) : qualified
  }
}
