import UIGenDiagnostics
import UIGenSchemaModel

/// The pages that belong to no module.
extension Reference {
  func overview(title: String, of modules: [Page]) -> Page {
    let summary = "What the app, its web pages and its server may send to each other."
    let introduction: Text = """
      \(summary) Each declaration has a page with its rules, an example on the wire, and the same example in Swift, \
      Kotlin and JavaScript.
      """
    let cards = Section(title: "Modules", anchor: "modules", body: [.cards(modules.map(Card.init))])
    return Page(
      path: SiteMap.home, title: title, kind: .guide, summary: summary,
      body: [.paragraph(introduction), .section(cards)])
  }

  /// - Parameter words: Those that some page links to. The rarer ones are explained only then.
  func builtInTypes(using words: Set<String>) -> Page {
    let scalars = Scalar.allCases.filter { $0.form == nil }.map { ($0.row.name, $0.row.doc) }
    let wrappedNode = #"A component inside a value, as `{"$type": "node", "value": …}`."#
    let flatNode = "A component inside a value, as the same object that it is anywhere else."
    let layouts = Set(schema.modules.map(\.nodes))
    let node =
      layouts == [.pairs]
      ? wrappedNode : layouts.contains(.pairs) ? wrappedNode + " A flat node has no such wrapper." : flatNode
    let others: [(String, String)] = [
      ("any", "Any JSON value. It may be `null`, but not absent."),
      ("message", "One of the app's messages, which comes back when the event happens."),
      ("node", node),
      ("attributes", "A list of `[key, value]` pairs, as on a component."),
      ("list", "`list<T>` is an array of `T`."),
      ("map", "`map<T>` is an object with any keys, and a `T` under each."),
    ]
    let dates = Scalar.allCases.compactMap { scalar in
      scalar.form.map { ($0.rawValue, "A form of `date`. " + scalar.row.doc) }
    }
    let rarer =
      [
        (
          "nullable",
          "`nullable<T>` is a `T` or `null`, and its key must be there. With a `?` it may be absent too, which is not the same as `null`."
        ),
        (WireForm.json.rawValue, #"A form of any type: a string that holds the value's JSON, such as `"{\"x\":1}"`."#),
      ] + dates
    let members = (scalars + others + rarer.filter { words.contains($0.0) }).map { name, doc in
      let body = BlockParser.parse(doc) { _ in nil }
      return Member(name: name, anchor: name, summary: body.summary, body: body)
    }
    let introduction: Text = """
      How the types that need no declaration look in JSON. A \(code: "?") after a type means that the value may also \
      be \(code: "null") or absent. Readers ignore fields that they don't know\(schema.types.contains(where: \.isClosed) ? ", unless the struct is closed" : "").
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
    let summary = "What each version of the app was the first to know, and what is deprecated."
    var body = [Block.paragraph(Text(summary))]
    for platform in [nil] + Platform.allCases {
      let dated = changes.compactMap { change in change.version(for: platform).map { (version: $0, change: change) } }
      let byVersion = Dictionary(grouping: dated, by: \.version.numbers).values
      for group in byVersion.sorted(by: { $0[0].version > $1[0].version }) {
        body += section("\(platform?.title ?? "Version") \(group[0].version)", group.map(\.change))
      }
    }
    for platform in Platform.allCases {
      body += section("Only on \(platform.title)", changes.filter { $0.platforms == [platform] })
    }
    body += section("Deprecated", changes.filter(\.isDeprecated))
    return Page(path: SiteMap.versions, title: "App versions", kind: .guide, summary: summary, body: body)
  }
}

extension PageWriter.Change {
  /// The version that one platform counts for itself, or for nil, the one that all share.
  fileprivate func version(for platform: Platform?) -> AppVersion? {
    switch since {
    case nil: nil
    case .everywhere(let version): platform == nil ? version : nil
    case .perPlatform(let versions): platform.flatMap { versions[$0] }
    }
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
    if module.nodes != .pairs, !module.components.isEmpty {
      page.body.append(.paragraph("Its components make \(Text("flat trees", link: .page(SiteMap.flatTrees)))."))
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
