import UIGenDiagnostics
import UIGenSchemaModel

/// The pages that belong to no module.
extension Reference {
  func overview(title: String, of modules: [Page]) -> Page {
    let summary = "What the app, its web pages and its server may send to each other."
    let introduction: Text = """
      \(summary) Each declaration has a page with its rules, an example on the wire, and the same example in Swift and \
      in JavaScript.
      """
    let cards = Section(title: "Modules", anchor: "modules", body: [.cards(modules.map(Card.init))])
    return Page(
      path: SiteMap.home, title: title, kind: .guide, summary: summary,
      body: [.paragraph(introduction), .section(cards)])
  }

  static var builtInTypes: Page {
    let scalars = Scalar.allCases.map { ($0.row.name, $0.row.doc) }
    let others: [(String, String)] = [
      ("any", "Any JSON value. It may be `null`, but not absent."),
      ("message", "One of the app's messages, which comes back when the event happens."),
      ("node", #"A component inside a value, as `{"$type": "node", "value": …}`."#),
      ("attributes", "A list of `[key, value]` pairs, as on a component."),
      ("list", "`list<T>` is an array of `T`."),
      ("map", "`map<T>` is an object with any keys, and a `T` under each."),
    ]
    let members = (scalars + others).map { name, doc in
      let body = BlockParser.parse(doc) { _ in nil }
      return Member(name: name, anchor: name, summary: body.summary, body: body)
    }
    let introduction: Text = """
      How the types that need no declaration look in JSON. A \(code: "?") after a type means that the value may also \
      be \(code: "null") or absent. Readers ignore fields that they don't know.
      """
    let body: [Block] = [.paragraph(introduction), .members(members, noun: "built-in type")]
    return Page(path: SiteMap.builtIns, title: "Built-in types", kind: .guide, summary: body.summary, body: body)
  }

  static func versions(_ changes: [PageWriter.Change]) -> Page {
    var anchors = Slugs()
    func section(_ title: String, _ changes: [PageWriter.Change]) -> [Block] {
      let list = Block.list(changes.map { [.paragraph($0.subject)] })
      return changes.isEmpty ? [] : [.section(Section(title: title, anchor: anchors.make(title), body: [list]))]
    }
    let byVersion = Dictionary(grouping: changes.filter { $0.since != nil }) { $0.since?.numbers ?? [] }
    let summary = "What each version of the app was the first to know, and what is deprecated."
    var body = [Block.paragraph(Text(summary))]
    for (_, changes) in byVersion.sorted(by: { $1.key.lexicographicallyPrecedes($0.key) }) {
      body += section("Version \(changes[0].since?.description ?? "")", changes)
    }
    body += section("Deprecated", changes.filter(\.isDeprecated))
    return Page(path: SiteMap.versions, title: "App versions", kind: .guide, summary: summary, body: body)
  }
}

extension PageWriter {
  /// A module's own page.
  convenience init(_ reference: Reference, module id: ModuleID, listing declarations: [Page]) {
    let module = reference.schema[id]
    self.init(
      reference, module: id, page: Page(path: reference.map.modules[id.index], title: module.name, kind: .module))
    page.body = prose(module.doc)
    page.summary = page.body.summary
    if !module.imports.isEmpty {
      let imports = module.imports.map { use(schema[$0].name, at: reference.map.modules[$0.index]) }
      page.body.append(.paragraph("It imports \(Text(listing: imports, joinedBy: "and"))."))
    }
    for kind in Page.Kind.allCases {
      let cards = declarations.filter { $0.kind == kind }.map(Card.init)
      guard !cards.isEmpty else { continue }
      page.tags.append(Tag(Text(counted(cards.count, kind.rawValue))))
      page.body += section(kind.title + "s", [.cards(cards)])
    }
  }
}

extension Card {
  fileprivate init(_ page: Page) {
    self.init(title: page.title, link: .page(page.path), summary: page.summary, tags: page.tags)
  }
}
