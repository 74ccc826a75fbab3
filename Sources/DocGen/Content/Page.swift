/// One page of the reference, in no particular format.
struct Page {
  /// Relative to the site's root, without an extension.
  var path: String
  var title: String
  var kind: Kind
  /// The page of the module that declares it.
  var module: (name: String, path: String)?
  var tags: [Tag] = []
  /// The first sentence of its `doc`.
  var summary = ""
  var body: [Block] = []

  /// Those of declarations are in the order that a module lists them.
  enum Kind: String, CaseIterable {
    case guide, module, component, modifier, message, bridge, channel, type

    var title: String { rawValue.prefix(1).uppercased() + rawValue.dropFirst() }
  }
}

enum Block {
  case paragraph(Text)
  /// A heading inside a `doc`. It is no part of the page's outline.
  case subheading(Text)
  case list([[Block]], start: Int? = nil)
  case quote([Block])
  case code(String, language: String)
  case table(header: [Text], rows: [[Text]])
  case rule
  /// A deprecation.
  case warning(Text)
  case section(Section)
  /// Fields or values, under the word for one of them.
  case members([Member], noun: String)
  /// Links to other pages, each with a summary.
  case cards([Card])
  /// One example, as each language spells it.
  case example([Snippet])
  case diagram(SequenceDiagram)
}

struct Section {
  var title: String
  var anchor: String
  /// For a section about one event, case or request: that word. Its title is then a name on the wire.
  var noun: String?
  var tags: [Tag] = []
  var summary = ""
  var body: [Block]
}

struct Member {
  var name: String
  var anchor: String
  var type: Text = ""
  var tags: [Tag] = []
  var summary = ""
  var body: [Block] = []
}

struct Card {
  var title: String
  var link: Link
  var summary: String
  var tags: [Tag] = []
}

/// A short fact: `required`, `since 1.2`, `default 0`.
struct Tag {
  var text: Text
  var tone: Tone

  enum Tone: String {
    case plain, required, since, deprecated, sensitive
  }

  init(_ text: Text, _ tone: Tone = .plain) {
    self.text = text
    self.tone = tone
  }
}

struct Snippet {
  var language: Language
  /// Several where a conversation takes several records.
  var listings: [(caption: String?, code: String)]

  enum Language: String {
    case json, swift, kotlin, js

    var title: String {
      switch self {
      case .json: "On the wire"
      case .swift: "Swift"
      case .kotlin: "Kotlin"
      case .js: "JavaScript"
      }
    }
  }
}

extension Page {
  /// What goes before a path from the site's root, in a link on this page.
  var root: String { path.utf8.contains(0x2F) ? "../" : "" }

  /// The way from this page to another file of the site.
  func relativePath(to other: String) -> String {
    let folder = path.prefix { $0 != "/" } + "/"
    return !root.isEmpty && other.starts(with: folder) ? String(other.dropFirst(folder.count)) : root + other
  }
}

extension [Block] {
  var sections: [Section] {
    compactMap { if case .section(let section) = $0 { section } else { nil } }
  }
}
