import UIGenCodeGen
import UIGenSchemaModel

/// The declarations of one sort, which share a file unless there are too many lines.
struct SwiftSection: Sendable {
  /// What follows the module's name in the file's.
  var name: String
  /// How many pieces it has. A piece is never split between files.
  var count: Int
  /// Modules that its code uses, besides Foundation, the runtime and the schema's own, each with one of its types.
  var imports: [(module: String, type: String)] = []
  var emit: @Sendable (_ piece: Int, _ out: inout Printer) -> Void
}

extension SwiftSection {
  /// A section with a piece for each item.
  init<Item: Sendable>(
    _ name: String, _ items: [Item], imports: [(module: String, type: String)] = [],
    emit: @escaping @Sendable (Item, inout Printer) -> Void
  ) {
    self.init(name: name, count: items.count, imports: imports) { emit(items[$0], &$1) }
  }
}

extension SwiftEmitter {
  /// Everything that the module's Swift holds, in order.
  var sections: [SwiftSection] {
    let (components, modifiers) = (module.components, module.modifiers)
    let hasParts = components.count > Self.catalogPartSize
    let catalogParts = hasParts ? Array(stride(from: 0, to: components.count, by: Self.catalogPartSize)) : []
    let catalogCount = hasCatalog ? catalogParts.count + 1 : 0
    return [
      SwiftSection("Types", module.types.filter { !schema[$0].isMessage }, emit: emitType),
      SwiftSection("Messages", module.types.filter { schema[$0].isMessage }, emit: emitType),
      SwiftSection("Nodes", components, emit: emitComponent),
      SwiftSection("Modifiers", modifiers, emit: emitModifier),
      SwiftSection(name: "Catalog", count: catalogCount) { piece, out in
        piece == 0 ? emitCatalog(to: &out) : emitCatalogPart(from: catalogParts[piece - 1], to: &out)
      },
      SwiftSection(name: "Renderer", count: components.isEmpty ? 0 : 2) { piece, out in
        piece == 0 ? emitRendererProtocol(to: &out) : emitRendererDispatch(to: &out)
      },
      SwiftSection(name: "Layout", count: module.nodes == .pairs ? 0 : 1) { emitLayout(to: &$1) },
      SwiftSection("Places", context.componentLists.declared[moduleID.index], emit: emitComponentList),
      SwiftSection("Patterns", context.patterns.declared[moduleID.index], emit: emitPattern),
      SwiftSection("Aliases", aliasedTypes, emit: emitAlias),
    ] + conversationSections
  }
}
