import UIGenCodeGen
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

  init(context: SwiftContext, module: ModuleID) {
    self.context = context
    schema = context.schema
    moduleID = module
    access = context.options.access == .internal ? "" : context.options.access.rawValue + " "
  }

  var module: Module { schema[moduleID] }

  /// The Swift name for one of this module's top-level names.
  func topLevelName(_ name: String) -> String { context.topLevelName(name, in: moduleID) }

  /// The name for a type inside a namespace.
  func nestedName(_ name: String) -> String { context.nestedName(name, in: moduleID) }

  /// How this module refers to a top-level name of any module.
  private func reference(to name: String, _ heading: Heading, of module: ModuleID) -> String {
    let workingName = Self.workingName(name, of: heading)
    guard module != moduleID else { return workingName }
    return context.references.reference(to: name, declaredAs: workingName, of: module, in: moduleID)
  }

  /// How this module refers to a declared type, without generic arguments.
  func reference(to id: TypeID) -> String {
    if !unshadowed.isEmpty, let name = unshadowed[id] { return name }
    return reference(to: context.typeNames[id.index], schema.types[id.index].heading, of: schema.types[id.index].module)
  }

  /// How this module refers to a component's node, without generic arguments.
  func reference(to id: ComponentID) -> String {
    reference(
      to: context.nodeNames[id.index], schema.components[id.index].heading, of: schema.components[id.index].module)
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

  /// The types and nodes that importers may need an alias for.
  var aliasedTypes: [(name: String, heading: Heading)] {
    guard context.references.needsAliases(moduleID) else { return [] }
    return module.types.map { (context.typeNames[$0.index], schema[$0].heading) }
      + module.components.map { (context.nodeNames[$0.index], schema[$0].heading) }
  }

  func emitAlias(for type: (name: String, heading: Heading), to out: inout Printer) {
    let alias = context.references.alias(for: type.name, of: moduleID)
    out.line("\(access)typealias \(alias) = \(Self.workingName(type.name, of: type.heading))")
  }

  /// Writes an enum without cases, to hold the types `nestedNames`. Inside it, use the emitter that `body` is given:
  /// it can still name the top-level types that those hide.
  func namespace(
    _ name: String, holding nestedNames: [String], doc: [String], to out: inout Printer,
    _ body: (SwiftEmitter, inout Printer) -> Void
  ) {
    var inner = self
    let modules = [moduleID] + context.dependencies[moduleID.index]
    for nested in nestedNames {
      for module in modules {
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
