import UIGenCodeGen
import UIGenSchemaModel

/// What is worked out once for a whole schema, and shared by the threads that emit it.
final class SwiftContext: Sendable {
  let schema: Schema
  let options: GeneratorOptions
  /// For each module, every module that it reaches through imports, in the schema's order.
  let dependencies: [[ModuleID]]
  /// For each module, the Swift module that holds it; empty with `--single-module`.
  let targets: [String]
  /// For each type, its top-level name.
  let typeNames: [String]
  /// For each component, the top-level name of its node.
  let nodeNames: [String]
  /// For each module, its types by their top-level names.
  let typesByName: [[String: TypeID]]
  let references: ModuleReferences
  let patterns: PatternConstants
  let componentLists: ComponentListNames
  let sizes: InlineSizes
  private let naming: TopLevelNaming

  init(schema: Schema, options: GeneratorOptions) {
    self.schema = schema
    self.options = options
    patterns = PatternConstants(schema: schema)
    sizes = InlineSizes(schema: schema)
    dependencies = schema.dependencies.map { $0.sorted() }
    targets = schema.modules.map { options.isSingleModule ? "" : options.swiftModules[$0.name] ?? $0.name }
    let naming = TopLevelNaming(
      schema: schema, dependencies: dependencies, targets: targets, hostModules: options.hostModules)
    self.naming = naming
    references = ModuleReferences(
      schema: schema, naming: naming, dependencies: dependencies, targets: targets, hostTypes: options.hostTypes)
    let typeNames = schema.types.map { naming.name($0.heading.typeName, in: $0.module) }
    self.typeNames = typeNames
    nodeNames = schema.components.map { naming.name($0.nodeName, in: $0.module) }
    componentLists = ComponentListNames(schema: schema, typeNames: typeNames)
    typesByName = schema.modules.map { Dictionary($0.types.map { (typeNames[$0.index], $0) }) { first, _ in first } }
  }

  /// The Swift name for one of a module's top-level names, such as those of `GeneratedNames`.
  func topLevelName(_ name: String, in module: ModuleID) -> String { naming.name(name, in: module) }

  /// The enum that holds a module's catalogue in a target of another name.
  func standIn(for module: ModuleID) -> String { naming.standIns[module.index] }

  /// The name for a type inside another, which takes no prefix.
  func nestedName(_ name: String, in module: ModuleID) -> String {
    SwiftNames.type(name, besides: naming.visibleModules[module.index])
  }

  /// The method for a modifier.
  func methodName(of modifier: Modifier) -> SwiftNames.Member {
    let heading = modifier.field.heading
    let isShared = naming.isTaken(modifier)
    let module = schema[modifier.module].name
    let name = isShared ? module.prefix(1).lowercased() + module.dropFirst() + heading.typeName : heading.memberName
    return SwiftNames.member(name, as: .modifier)
  }
}
