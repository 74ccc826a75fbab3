import UIGenDiagnostics
import UIGenSchemaModel

/// Fills one page, and notes on the way what it refers to. Each kind of declaration has an initialiser of its own.
final class PageWriter {
  /// Something that has a `since` or `platforms`, or is deprecated.
  struct Change {
    var subject: Text
    var since: Since?
    var platforms: [Platform]?
    var isDeprecated: Bool
  }

  let reference: Reference
  var module: ModuleID
  var page: Page
  private(set) var usedPages: Set<String> = []
  /// The words of the page of built-in types that it links to.
  private(set) var usedBuiltIns: Set<String> = []
  private(set) var changes: [Change] = []
  private var anchors = Slugs()
  /// The keys of the entries around what is being written.
  private var owners: [String] = []

  var schema: Schema { reference.schema }
  var examples: ExampleWriter { reference.examples }

  init(_ reference: Reference, module: ModuleID, page: Page) {
    (self.reference, self.module, self.page) = (reference, module, page)
  }

  /// Starts a declaration's page with its notes.
  convenience init(_ reference: Reference, _ heading: Heading, kind: Page.Kind, in module: ModuleID, path: String) {
    let owner = (reference.schema[module].name, reference.map.modules[module.index])
    self.init(
      reference, module: module, page: Page(path: path, title: printable(heading.key), kind: kind, module: owner))
    (page.tags, page.summary, page.body) = notes(of: heading, noun: kind.rawValue, anchor: nil)
  }

  func finished(usedBy users: [Page]) -> Page {
    let lines = Page.Kind.allCases.compactMap { kind -> Block? in
      let links = users.filter { $0.kind == kind }.map { user in
        let owner = user.module.flatMap { $0.path == page.module?.path ? nil : $0.name + "." } ?? ""
        return Text(code: owner + user.title, link: .page(user.path))
      }
      guard !links.isEmpty else { return nil }
      return .paragraph("The \(kind.rawValue)\(links.count == 1 ? "" : "s") \(Text(listing: links, joinedBy: "and")).")
    }
    page.body += section("Used by", lines)
    return page
  }

  /// A link to a declaration, whose page will link back.
  func use(_ name: String, at path: String, anchor: String? = nil) -> Text {
    usedPages.insert(path)
    return Text(code: name, link: .page(path, anchor: anchor))
  }

  func use(_ id: ComponentID) -> Text { use(schema[id].heading.key, at: reference.map.components[id.index]) }

  func builtIn(_ word: String) -> Text {
    usedBuiltIns.insert(word)
    return Text(word, link: .page(SiteMap.builtIns, anchor: word))
  }

  /// Writes a part of another declaration for the reader's convenience. What it refers to is still the other's.
  func quoting(from owner: ModuleID, _ blocks: () -> [Block]) -> [Block] {
    let saved = (module, usedPages, changes)
    defer { (module, usedPages, changes) = saved }
    module = owner
    return blocks()
  }

  func prose(_ markdown: String?) -> [Block] {
    guard let markdown else { return [] }
    return BlockParser.parse(markdown) { [self] name in
      reference.map.page(named: name, seenFrom: schema[module]).flatMap { $0 == page.path ? nil : .page($0) }
    }
  }

  /// Nothing if the body is empty.
  func section(_ title: String, _ body: [Block]) -> [Block] {
    body.isEmpty ? [] : [.section(Section(title: title, anchor: anchor(title), body: body))]
  }

  /// The section for one event, case, command or request.
  func entry(_ heading: Heading, noun: String, tags: [Tag] = [], _ details: () -> [Block]) -> Block {
    let anchor = anchor(heading.key, suffix: noun)
    let notes = notes(of: heading, noun: noun, anchor: anchor)
    owners.append(heading.key)
    defer { owners.removeLast() }
    return .section(
      Section(
        title: printable(heading.key), anchor: anchor, noun: noun, tags: tags + notes.tags, summary: notes.summary,
        body: notes.body + details()))
  }

  func member(_ heading: Heading, noun: String, type: Text = "", tags: [Tag] = []) -> Member {
    let anchor = anchor(heading.key, suffix: noun)
    let notes = notes(of: heading, noun: noun, anchor: anchor)
    return Member(
      name: printable(heading.key), anchor: anchor, type: type, tags: tags + notes.tags, summary: notes.summary,
      body: notes.body)
  }

  private func anchor(_ name: String, suffix: String? = nil) -> String {
    anchors.make((owners + [name]).joined(separator: " "), suffix: suffix)
  }

  private func notes(of heading: Heading, noun: String, anchor: String?) -> (
    tags: [Tag], summary: String, body: [Block]
  ) {
    let doc = prose(heading.doc)
    var tags = heading.since.map { [Tag("since \($0.description)", .since)] } ?? []
    let platforms = heading.platforms.flatMap { $0.count < Platform.allCases.count ? $0 : nil }
    if let platforms { tags.append(Tag("\(listed(platforms.map(\.title), joinedBy: "and")) only", .since)) }
    var advice = prose(heading.deprecation)
    if heading.deprecation != nil { tags.append(Tag("deprecated", .deprecated)) }
    if case .paragraph(let text) = advice.first {
      advice[0] = .warning("\(Text("Deprecated.", style: .strong)) \(text)")
    }
    if !tags.isEmpty {
      let name = Text(code: heading.key, link: .page(page.path, anchor: anchor))
      let owner = ([schema[module].name] + (anchor == nil ? [] : [page.title] + owners)).joined(separator: " › ")
      let subject: Text = "The \(noun) \(name) in \(printable(owner))"
      changes.append(
        Change(subject: subject, since: heading.since, platforms: platforms, isDeprecated: heading.deprecation != nil))
    }
    return (tags, doc.summary, doc + advice)
  }
}

extension [Block] {
  /// The first sentence of the first paragraph, cut short if it is very long.
  var summary: String {
    for case .paragraph(let text) in self {
      let words = text.plain.prefix(400).split(whereSeparator: \.isWhitespace)
      let end = words.indices.dropLast().first {
        words[$0].last == "." && !Self.isAbbreviation(words[$0]) && words[$0 + 1].first?.isLowercase == false
      }
      let sentence = words.prefix((end ?? words.count) + 1).joined(separator: " ")
      return sentence.count > 200 ? sentence.prefix(199) + "…" : sentence
    }
    return ""
  }

  /// For a word that ends in a full stop: `e.g.`, `U.S.` or `approx.`.
  private static func isAbbreviation(_ word: Substring) -> Bool {
    let parts = word.drop { !$0.isLetter && !$0.isNumber }.lowercased().split(separator: ".")
    guard parts.count == 1 else {
      return parts.count > 1 && parts.allSatisfy { $0.count == 1 && $0.first?.isLetter == true }
    }
    return ["approx", "ca", "cf", "dr", "eg", "esp", "excl", "fig", "ie", "incl", "max", "min", "resp", "viz", "vs"]
      .contains(parts[0])
  }
}
