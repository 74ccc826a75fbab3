import UIGenCodeGen
import UIGenSchemaModel

/// Applies each module's `prefix`, and keeps apart the names of modules that share a Swift target.
struct TopLevelNaming {
  /// For each module, the names that mean a module in its code.
  let visibleModules: [Set<String>]
  /// For each module, the enum that stands for it in a target of another name.
  let standIns: [String]
  /// For each module, the stand-ins of its target.
  private let visibleStandIns: [Set<String>]
  private let prefixes: [String]
  private let moduleNames: [String]
  /// For each module, the names that an earlier module of its target has too.
  private var taken: [Set<String>]

  init(schema: Schema, dependencies: [[ModuleID]], targets: [String], hostModules: Set<String>) {
    prefixes = schema.modules.map(\.prefix)
    moduleNames = schema.modules.map(\.name)
    let neighbours = Dictionary(grouping: schema.modules.indices) { targets[$0] }
    visibleModules = schema.modules.indices.map { index in
      let visible = dependencies[index].map(\.index) + neighbours[targets[index], default: []]
      return Set(visible.flatMap { [schema.modules[$0].name, targets[$0]] }).union(hostModules)
    }
    var standIns = moduleNames
    var standInsByTarget: [String: Set<String>] = [:]
    for index in schema.modules.indices where targets[index] != moduleNames[index] {
      var name = SwiftNames.type(prefixes[index] + moduleNames[index], besides: hostModules)
      while !standInsByTarget[targets[index], default: []].insert(name).inserted { name += "_" }
      standIns[index] = name
    }
    self.standIns = standIns
    visibleStandIns = targets.map { standInsByTarget[$0] ?? [] }
    taken = Array(repeating: [], count: schema.modules.count)
    for indices in neighbours.values where indices.count > 1 {
      var used: Set<String> = []
      for index in indices {
        let names = Self.names(of: schema.modules[index], in: schema)
        taken[index] = names.intersection(used)
        used.formUnion(names)
      }
    }
  }

  func name(_ name: String, in module: ModuleID) -> String {
    var name = prefixes[module.index].isEmpty ? name : prefixes[module.index] + name
    if taken[module.index].contains(name) { name = moduleNames[module.index] + "_" + name }
    let (modules, standIns) = (visibleModules[module.index], visibleStandIns[module.index])
    name = SwiftNames.type(name, besides: modules)
    while standIns.contains(name) || name.utf8.last == UInt8(ascii: "_") && modules.contains(name) { name += "_" }
    return name
  }

  /// Whether an earlier module of the same target has a modifier of this name.
  func isTaken(_ modifier: Modifier) -> Bool {
    taken[modifier.module.index].contains("." + modifier.field.heading.memberName)
  }

  /// The names that each declaration wants in its target. A modifier's starts with a dot.
  static func claims(of module: Module, in schema: Schema) -> [(heading: Heading, names: [String])] {
    schema.declarations(in: module).map { ($0, $1.map { module.prefix + $0 }) }
      + module.modifiers.map { schema[$0].field.heading }.map { ($0, ["." + $0.memberName]) }
  }

  private static func names(of module: Module, in schema: Schema) -> Set<String> {
    Set(GeneratedNames.of(module).map { module.prefix + $0 } + claims(of: module, in: schema).flatMap(\.names))
  }
}
