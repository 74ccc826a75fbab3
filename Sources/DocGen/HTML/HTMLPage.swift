import UIGenCodeGen

/// The frame around a page's content. The script fills the sidebar from the index, so that a page's size doesn't grow
/// with the site's.
struct HTMLPage {
  let page: Page
  let siteTitle: String

  private static let menuIcon = icon("M3 5h14M3 10h14M3 15h14")
  private static let searchIcon = icon("M13 13l4.5 4.5M14.5 8.5a6 6 0 1 1-12 0 6 6 0 0 1 12 0")
  private static let themeIcon = icon("M10 3a7 7 0 0 0 0 14zM10 3a7 7 0 0 1 0 14M8 4v12M6.5 4.5v11M5 6v8")

  var file: GeneratedFile { GeneratedFile(path: page.path + ".html", bytes: Array(document.utf8)) }

  private static func icon(_ path: String) -> String {
    "<svg viewBox=\"0 0 20 20\" width=\"20\" height=\"20\" aria-hidden=\"true\"><path d=\"\(path)\"/></svg>"
  }

  private var document: String {
    let content = HTMLContent(page: page)
    let titles =
      page.path == SiteMap.home ? [siteTitle] : [page.title, page.module?.name, siteTitle].compactMap(\.self)
    let kind = page.kind == .guide ? "" : "<span class=\"kind\">\(page.kind.title)</span>"
    let module = page.module.map { " in " + content.linked($0.name.html, to: .page($0.path)) } ?? ""
    return """
      <!doctype html>
      \(Banner.markup)
      <html lang="en" data-page="\(page.path)" data-root="\(page.root)">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="description" content="\(page.summary.html)">
      <title>\(titles.joined(separator: " · ").html)</title>
      <link rel="icon" href="\(page.root)\(SiteAssets.icon)">
      <link rel="stylesheet" href="\(page.root)\(SiteAssets.styles)">
      <script src="\(page.root)\(SiteAssets.script)"></script>
      <script src="\(page.root)\(SiteAssets.index)" defer></script>
      </head>
      <body>
      <a class="skip" href="#content">Skip to the content</a>
      \(bar)
      <nav id="sidebar" aria-label="Reference"></nav>
      <main id="content" tabindex="-1">
      <header>
      \(kind.isEmpty ? "" : "<p class=\"eyebrow\">\(kind)\(module)</p>")
      <h1>\(page.title.html)</h1>\(content.render(page.tags))
      </header>
      \(content.render(page.body, level: 2))
      </main>
      \(outline)
      \(Self.searchDialog)
      </body>
      </html>

      """
  }

  private var bar: String {
    """
    <header class="bar">
    <button id="menu-button" aria-label="Menu" aria-controls="sidebar" aria-expanded="false">\(Self.menuIcon)</button>
    <a class="brand" href="\(page.root)\(SiteMap.home).html">\(siteTitle.html)</a>
    <button id="search-button" aria-label="Search" aria-keyshortcuts="/">\(Self.searchIcon)<span>Search</span>\
    <kbd>/</kbd></button>
    <button id="theme-button" aria-label="Dark theme">\(Self.themeIcon)</button>
    </header>
    """
  }

  private var outline: String {
    func list(_ sections: [Section]) -> String {
      let items = sections.map { section in
        let entries = section.noun == nil ? list(section.body.sections) : ""
        return "<li><a href=\"#\(section.anchor)\">\(section.title.html)</a>\(entries)</li>"
      }
      return items.isEmpty ? "" : "<ul>\(items.joined())</ul>"
    }
    let sections = page.body.sections
    guard sections.count > 1 else { return "" }
    return "<nav id=\"outline\" aria-label=\"On this page\"><p>On this page</p>\(list(sections))</nav>"
  }

  private static let searchDialog = """
    <dialog id="search" aria-label="Search">
    <form method="dialog">\(searchIcon)<input id="search-input" type="search" placeholder="Search by name or description" \
    role="combobox" aria-label="Search" aria-controls="search-results" aria-expanded="true" autocomplete="off" \
    autocapitalize="off" spellcheck="false"><button>Close</button></form>
    <div id="search-results" role="listbox" aria-label="Results"></div>
    <p id="search-status" role="status"></p>
    </dialog>
    """
}
