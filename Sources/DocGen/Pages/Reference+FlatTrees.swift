import UIGenCore
import UIGenSchemaModel

extension Reference {
  /// The guide to how flat nodes look on the wire. There is none unless a module has them.
  var flatTrees: [Page] {
    let modules = schema.modules.indices.map(ModuleID.init).filter { schema[$0].nodes != .pairs }
    let layouts = modules.compactMap { schema[$0].nodes.flat }.reduce(into: [FlatLayout]()) {
      if !$0.contains($1) { $0.append($1) }
    }
    guard !layouts.isEmpty else { return [] }
    var anchors = Slugs()
    func section(_ title: String, _ body: [Block]) -> Block {
      .section(Section(title: title, anchor: anchors.make(title), body: body))
    }
    let summary = "How a tree of components looks in JSON, where each node is one object."
    let nodes = layouts.map { layout in
      section("Nodes", outline(of: layout, in: modules.filter { schema[$0].nodes == .flat(layout) }))
    }
    let rules: [Text] = [
      "Children are a list under the key that their parent's page names. Without that key there are none.",
      "A property of the type \(code: "node") holds the same object, with no wrapper. \(code: "node<A | B>") admits only those components.",
      "Where a place admits just one component, the tag may be left out.",
      "Any node may have an \(code: BuiltInAttribute.id.key), by which events and commands name it.",
      "Readers keep a key that they don't know, and the validator warns of it.",
      "Readers keep a node of an unknown component as it came, and read nothing inside it.",
    ]
    let body = [.paragraph(Text(summary))] + nodes + [section("Rules", [.list(rules.map { [.paragraph($0)] })])]
    return [Page(path: SiteMap.flatTrees, title: "Flat trees", kind: .guide, summary: summary, body: body)]
  }

  private func outline(of layout: FlatLayout, in modules: [ModuleID]) -> [Block] {
    let links = modules.map { Text(code: schema[$0].name, link: .page(map.modules[$0.index])) }
    let place: Text =
      layout.propertiesKey.map { "in the object under \(code: $0), which may be absent" } ?? "beside that tag"
    let sentence: Text = """
      In \(Text(listing: links, joinedBy: "and")), a node names its component under \(code: layout.tag). Its properties, \
      events and modifiers are keys \(place).
      """
    let components = modules.flatMap { schema[$0].components }
    let shown = components.first { schema.childType(of: $0) != nil } ?? components.first
    return [.paragraph(sentence)] + (shown.map { examples.of($0) } ?? [])
  }
}
