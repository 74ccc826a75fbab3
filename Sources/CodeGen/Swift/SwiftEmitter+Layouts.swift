import UIGenCodeGen
import UIGenSchemaModel

/// A module with `nodes` has one constant for its layout, to which its nodes and its places for nodes refer.
extension SwiftEmitter {
  func emitLayout(to out: inout Printer) {
    guard let layout = module.nodes.flat else { return }
    var arguments = ["tag: " + SwiftText.quoted(layout.tag)]
    if let key = layout.propertiesKey { arguments.append("properties: " + SwiftText.quoted(key)) }
    let imports = context.dependencies[moduleID.index].filter { schema[$0].nodes == module.nodes }
    if !imports.isEmpty { arguments.append("imports: [\(imports.map(layoutReference).joined(separator: ", "))]") }
    if hasCatalog {
      let isInOwnTarget = context.targets[moduleID.index] == module.name
      arguments.append("catalog: { \(isInOwnTarget ? "" : context.standIn(for: moduleID) + ".")catalog }")
    }
    // Declared outside the extension, in which the layout's own members would hide the module's names.
    let constant = "_layoutOf" + module.name
    out.list("private nonisolated let \(constant): _UIGen1.FlatLayout = .init(", arguments, ")")
    out.blankLine()
    out.block("nonisolated extension _UIGen1.FlatLayout {") { out in
      out.line("\(access)static var \(layoutReference(of: moduleID).dropFirst()): _UIGen1.FlatLayout { \(constant) }")
    }
  }

  var hasCatalog: Bool { !(module.components.isEmpty && module.modifiers.isEmpty) }

  /// A layout is this module's own, or came with a type of one that it imports.
  func reference(to layout: FlatLayout) -> String {
    let modules = [moduleID] + context.dependencies[moduleID.index].reversed()
    return layoutReference(of: modules.first { schema[$0].nodes == .flat(layout) } ?? moduleID)
  }

  private func layoutReference(of module: ModuleID) -> String { ".nodesOf" + schema[module].name }
}
