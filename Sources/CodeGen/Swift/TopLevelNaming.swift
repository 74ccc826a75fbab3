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

  init(schema: Schema, dependencies: [[ModuleID]], targets: [String]) {
    prefixes = schema.modules.map(\.prefix)
    moduleNames = schema.modules.map(\.name)
    let neighbours = Dictionary(grouping: schema.modules.indices) { targets[$0] }
    visibleModules = schema.modules.indices.map { index in
      let visible = dependencies[index].map(\.index) + neighbours[targets[index], default: []]
      return Set(visible.flatMap { [schema.modules[$0].name, targets[$0]] })
    }
    var standIns = moduleNames
    var standInsByTarget: [String: Set<String>] = [:]
    for index in schema.modules.indices where targets[index] != moduleNames[index] {
      var name = SwiftNames.type(prefixes[index] + moduleNames[index], besides: [])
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
    var name = prefixes[module.index] + name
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

  /// A module's top-level names, before its `prefix` and any renaming.
  static func declaredNames(of module: Module, in schema: Schema) -> [String] {
    var names = GeneratedNames.of(module) + module.types.map { schema[$0].heading.typeName }
    // A component's bare name is JavaScript's alone.
    for id in module.components { names += GeneratedNames.of(schema[id]).filter { $0 != schema[id].heading.typeName } }
    for id in module.bridges { names += GeneratedNames.of(schema[id]) }
    for id in module.channels { names += GeneratedNames.of(schema[id]) }
    return names
  }

  private static func names(of module: Module, in schema: Schema) -> Set<String> {
    let modifiers = module.modifiers.map { "." + schema[$0].field.heading.memberName }
    return Set(declaredNames(of: module, in: schema).map { module.prefix + $0 } + modifiers)
  }
}
