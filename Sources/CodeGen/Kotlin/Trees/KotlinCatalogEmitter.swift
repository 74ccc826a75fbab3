import UIGenCodeGen
import UIGenSchemaModel

/// Writes the object that tells readers and recorders of a module's components and modifiers.
struct KotlinCatalogEmitter {
  /// How many components one class names. Each takes several of its 65,535 constants.
  private static let partSize = 1000
  private let scope: KotlinScope
  private let parts: [String]

  init(_ outer: KotlinScope) {
    let count = outer.module.components.count
    parts = count > Self.partSize ? (0...(count - 1) / Self.partSize).map { "Part\($0 + 1)" } : []
    scope = outer.hiding(parts)
  }

  private var schema: Schema { _read { yield scope.schema } }
  private var module: Module { _read { yield scope.module } }

  func emit(to out: inout Printer) {
    let layout = module.nodes.flat
    let arguments = [("tag", layout?.tag), ("propertiesKey", layout?.propertiesKey)].compactMap { label, key in
      key.map { "\(label) = \(KotlinText.quoted($0))" }
    }
    let imports = scope.context.dependencies[scope.moduleID.index].filter {
      layout != nil && schema[$0].nodes == module.nodes
    }
    let name = KotlinTreeNames(scope.context).catalog(of: scope.moduleID)
    out.kdoc(["What readers and recorders of trees need to know of the components and modifiers of `\(module.name)`."])
    out.definition("public object \(name) : \(scope.runtime("NodeCatalog"))(", arguments) { out in
      emitComponents(to: &out)
      emitList("modifiers", of: scope.runtime("NodeField"), module.modifiers.map(description), to: &out)
      let catalogs = imports.sorted().map { KotlinCall(scope.catalog(of: $0)) }
      emitList("imports", of: scope.runtime("NodeCatalog"), catalogs, isFilled: true, to: &out)
      let keys = schema.sensitiveContextKeys(of: module).map { KotlinCall(KotlinText.quoted($0)) }
      emitList("sensitiveContextKeys", of: scope.kotlin("String"), keys, isFilled: true, to: &out)
    }
  }

  private func emitComponents(to out: inout Printer) {
    let (item, nodes) = (scope.runtime("ComponentType"), module.components.map { scope.reference(to: $0) })
    guard !parts.isEmpty else {
      return emitList("components", of: item, nodes.map { KotlinCall($0) }, isFilled: true, to: &out)
    }
    let type = "\(scope.kotlin("List"))<\(item)>"
    out.filledList("override fun components(): \(type) = listOf(", parts.map { $0 + ".components()" }, ").flatten()")
    for (index, part) in parts.enumerated() {
      out.blankLine()
      out.block("private object \(part) {") {
        let own = nodes.dropFirst(index * Self.partSize).prefix(Self.partSize)
        $0.filledList("fun components(): \(type) = listOf(", Array(own), ")")
      }
    }
  }

  private func emitList(
    _ name: String, of item: String, _ items: [KotlinCall], isFilled: Bool = false, to out: inout Printer
  ) {
    if !items.isEmpty { out.collection(name, type: "\(scope.kotlin("List"))<\(item)>", items, isFilled: isFilled) }
  }

  private func description(of id: ModifierID) -> KotlinCall {
    let field = schema[id].field
    var type = schema.resolve(field)
    // Readers take a `null` for the default, unless it is a value of its own.
    if field.defaultValue != nil {
      type.isOptional = !type.isNullable || schema.resolve(schema.typeOnceRead(of: field)).isOptional
    }
    let components = (schema[id].components ?? []).map { KotlinText.quoted(schema[$0].heading.key) }
    return KotlinCall(
      scope.runtime("NodeField") + ".modifier(",
      [KotlinText.quoted(field.heading.key), KotlinCodecs(scope).expression(for: type)] + components)
  }
}
