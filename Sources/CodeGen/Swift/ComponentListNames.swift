import UIGenCodeGen
import UIGenSchemaModel

/// Gives the components of each alias of a `node<A|B>` one constant, so that no place spells them again.
struct ComponentListNames {
  /// For each module, the lists that it declares, in order.
  private(set) var declared: [[(name: String, components: [ComponentID])]] = []
  /// For each module, the names of its own lists and of its imports'.
  private var visible: [[[ComponentID]: String]] = []

  init(schema: Schema, typeNames: [String]) {
    for module in schema.modules {
      var names: [[ComponentID]: String] = [:]
      for id in module.imports { names.merge(visible[id.index]) { first, _ in first } }
      var own: [(name: String, components: [ComponentID])] = []
      for id in module.types {
        guard case .alias(let alias) = schema[id].kind, let components = alias.type.nodeType?.components,
          components.count > 1, names[components] == nil
        else { continue }
        let name = "any\(typeNames[id.index])Of\(module.name)"
        names[components] = name
        own.append((name, components))
      }
      declared.append(own)
      visible.append(names)
    }
  }

  /// The static member of `_UIGen1.Components`, if the module sees one.
  func name(of components: [ComponentID], in module: ModuleID) -> String? { visible[module.index][components] }
}

extension SwiftEmitter {
  func emitComponentList(_ list: (name: String, components: [ComponentID]), to out: inout Printer) {
    out.block("nonisolated extension _UIGen1.Components {") { out in
      out.filledList("\(access)static let \(list.name): Self = [", keys(of: list.components), "]")
    }
  }

  /// The argument that says what a place admits.
  func restriction(to components: [ComponentID]) -> String {
    let name = context.componentLists.name(of: components, in: moduleID)
    return "only: " + (name.map { "." + $0 } ?? "[\(keys(of: components).joined(separator: ", "))]")
  }

  private func keys(of components: [ComponentID]) -> [String] {
    components.map { SwiftText.quoted(schema[$0].heading.key) }
  }
}
