import UIGenSchemaModel

/// Writes the Swift for one module's declarations. Each kind of declaration has an extension in a file of its own.
struct SwiftEmitter: Sendable {
  let context: SwiftContext
  let schema: Schema
  let moduleID: ModuleID
  /// The access modifier and its space; empty for `internal`.
  let access: String
  /// Other names for the top-level types that the enclosing namespace hides.
  private var unshadowed: [TypeID: String] = [:]
  /// The imported modules whose types take no qualifier: they share this target, or something else has their name.
  private let unqualifiedModules: Set<ModuleID>

  init(context: SwiftContext, module: ModuleID) {
    self.context = context
    schema = context.schema
    moduleID = module
    access = context.options.access == .internal ? "" : context.options.access.rawValue + " "
    let dependencies = context.dependencies[module.index]
    unqualifiedModules = Set(
      dependencies.filter { id in
        let name = context.targets[id.index]
        return name == context.targets[module.index] || SwiftNames.isShadowed(module: name)
          || dependencies.contains { context.typesByName[$0.index][name] != nil }
      })
  }

  var module: Module { schema[moduleID] }

  /// The Swift name for one of this module's top-level names.
  func topLevelName(_ name: String) -> String { context.topLevelName(name, in: moduleID) }

  /// The name for a type inside a namespace.
  func nestedName(_ name: String) -> String { context.nestedName(name, in: moduleID) }

  /// How this module refers to a top-level name of any module.
  func qualified(_ name: String, of module: ModuleID) -> String {
    module == moduleID || unqualifiedModules.contains(module) ? name : context.targets[module.index] + "." + name
  }

  /// How this module refers to a declared type, without generic arguments.
  func reference(to id: TypeID) -> String {
    if !unshadowed.isEmpty, let name = unshadowed[id] { return name }
    return qualified(Self.workingName(context.typeNames[id.index], of: schema[id].heading), of: schema[id].module)
  }

  /// How this module refers to a component's node, without generic arguments.
  func reference(to id: ComponentID) -> String {
    let name = context.topLevelName(schema[id].nodeName, in: schema[id].module)
    return qualified(Self.workingName(name, of: schema[id].heading), of: schema[id].module)
  }

  /// The name under which a type is declared and generated code uses it.
  ///
  /// Swift warns of a deprecated type even in its own module. So it goes by a hidden name, and users by an alias.
  static func workingName(_ name: String, of heading: Heading) -> String {
    heading.deprecation == nil ? name : SwiftNames.hidden(name)
  }

  /// Writes a top-level type's documentation and, if it is deprecated, its alias. Returns the name to declare.
  func introduce(_ name: String, _ heading: Heading, notes: [String] = [], to out: inout Printer) -> String {
    out.documentation(of: heading, notes: notes)
    guard heading.deprecation != nil else { return name }
    let hidden = SwiftNames.hidden(name)
    out.deprecation(of: heading)
    out.line("\(access)typealias \(name) = \(hidden)")
    out.blankLine()
    return hidden
  }

  /// Writes an enum without cases, to hold the types `nestedNames`. Inside it, use the emitter that `body` is given:
  /// it can still name the top-level types that those hide.
  func namespace(
    _ name: String, holding nestedNames: [String], doc: [String], to out: inout Printer,
    _ body: (SwiftEmitter, inout Printer) -> Void
  ) {
    var inner = self
    for nested in nestedNames {
      for module in [moduleID] + context.dependencies[moduleID.index] {
        guard let id = context.typesByName[module.index][nested], inner.reference(to: id) == nested else { continue }
        let alias = "_\(name)_\(nested)"
        inner.unshadowed[id] = alias
        out.line("\(access)typealias \(alias) = \(nested)")
        out.blankLine()
      }
    }
    out.documentation(doc)
    out.block("\(access)nonisolated enum \(name) {") { body(inner, &$0) }
  }
}
