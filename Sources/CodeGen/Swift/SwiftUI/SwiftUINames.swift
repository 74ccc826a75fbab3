import UIGenCodeGen
import UIGenSchemaModel

/// The top-level names that `--host swiftui` adds to a module.
///
/// `check` doesn't reserve them, so each gives way to whatever else the schema calls so, by a trailing underscore.
struct SwiftUINames {
  let view: String
  let renderer: String
  let commandModifier: String

  /// The names for each module of the schema.
  static func all(in context: SwiftContext) -> [SwiftUINames] {
    let modules = context.schema.modules.enumerated().map { (id: ModuleID($0), module: $1) }
    var taken = Set(context.targets)
    for (id, module) in modules {
      let declared = context.schema.declaredNames(in: module).map {
        context.topLevelName($0, in: id)
      }
      taken.formUnion(declared + declared.map(SwiftNames.hidden) + [module.name, context.standIn(for: id)])
    }
    func claim(_ wanted: String) -> String {
      var name = wanted
      while !taken.insert(name).inserted { name += "_" }
      return name
    }
    return modules.map { _, module in
      SwiftUINames(
        view: claim(module.prefix + module.name + "NodeView"),
        renderer: claim(module.prefix + module.name + "ViewRenderer"),
        commandModifier: claim("_CommandModifierOf" + module.name))
    }
  }
}
