import UIGenCodeGen
import UIGenSchemaModel

/// Writes what a module has for trees.
enum KotlinTreeEmitter {
  static func sections(of id: ModuleID, in context: KotlinContext) -> [KotlinSection] {
    let schema = context.schema
    let module = schema[id]
    let hasCatalog = !module.components.isEmpty || !module.modifiers.isEmpty || module.nodes != .pairs
    return [
      KotlinSection("Nodes", module.components) { KotlinComponentEmitter($0, in: $1).emit(to: &$2) },
      KotlinSection("Modifiers", module.modifiers) { KotlinModifierEmitter(schema[$0], in: $1).emit(to: &$2) },
      KotlinSection(name: "Renderer", count: module.components.isEmpty ? 0 : 1) {
        KotlinRendererEmitter($1).emit(to: &$2)
      },
      KotlinSection(name: "Catalog", count: hasCatalog ? 1 : 0) { KotlinCatalogEmitter($1).emit(to: &$2) },
      KotlinSection("Embeddings", module.types.filter { schema[$0].isMessage }, emit: emitEmbeddings),
    ]
  }

  /// Writes a `mapTo` for each message that just one case of this one embeds.
  @Sendable private static func emitEmbeddings(of id: TypeID, in scope: KotlinScope, to out: inout Printer) {
    let schema = scope.schema
    guard case .cases(let cases) = schema[id].kind else { return }
    let embeddings = cases.cases.compactMap { entry in schema.embeddedMessage(of: entry).map { (entry, inner: $0) } }
    let uses = Dictionary(embeddings.map { ($0.inner, 1) }, uniquingKeysWith: +)
    let unambiguous = embeddings.filter { uses[$0.inner] == 1 }
    let outer = scope.reference(to: id, isType: true)
    for (index, (entry, inner)) in unambiguous.enumerated() {
      let name = KotlinText.quoted(entry.heading.key)
      let wrapper = scope.context.memberName(of: entry.heading, in: id)
      var place = ["key = " + name]
      if case .beside(let tag, let key, _, _) = schema.layout(of: entry, tag: cases.tag) {
        place = ["key = " + KotlinText.quoted(key), "tag = \(KotlinText.quoted(tag)) to \(name)"]
      }
      out.blankLine()
      out.kdoc([
        "The tree with each message wrapped in `\(KotlinNames.unescaped(wrapper))`, even one of an unknown case."
      ])
      out.deprecation(of: entry.heading, in: scope)
      // On the JVM they differ in nothing else.
      if index > 0 { out.line("@\(scope.library("kotlin.jvm", "JvmName"))(\"mapTo\(index + 1)\")") }
      let receiver = "\(scope.runtime("NodeConvertible"))<\(scope.reference(to: inner, isType: true))>"
      out.line("public fun \(receiver).mapTo(type: \(outer).Companion): \(scope.runtime("ViewNode"))<\(outer)> =")
      out.indented {
        $0.arguments(
          scope.runtime("TreeCodecs") + ".embed(", ["this", "type"] + place,
          ") { \(scope.reference(to: id)).\(wrapper)(it) }")
      }
    }
  }
}
