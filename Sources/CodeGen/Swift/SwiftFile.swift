import UIGenCodeGen
import UIGenCore
import UIGenSchemaModel

/// The finished text of one declaration and what belongs to it.
struct SwiftPiece: Sendable {
  let section: Int
  let bytes: [UInt8]
  let lineCount: Int
  /// Foundation is slow to import, so only the files that name it do.
  let usesFoundation: Bool

  init(section: Int, printer: Printer) {
    self.section = section
    bytes = printer.bytes
    lineCount = printer.lineCount
    usesFoundation = _UIGen1.Bytes.borrowing(bytes) { $0.find("Foundation.") != nil || $0.find("_UIGen1.url(") != nil }
  }
}

/// A header, and the pieces that follow it.
struct SwiftFile {
  let context: SwiftContext
  /// The modules of its folder, which share one Swift target.
  let modules: [ModuleID]
  /// Without its folder and its `.swift`.
  let name: String
  /// The first file of a folder also speaks for the module as a whole.
  let isFirst: Bool
  let pieces: ArraySlice<SwiftPiece>
  let extraImports: [(module: String, type: String)]

  private var schema: Schema { context.schema }

  var bytes: [UInt8] {
    var out = Printer(.swift)
    let sources = modules.flatMap { schema[$0].files }.map { schema.files[$0].name }
    out.unbrokenLine("\(Banner.lineComment(naming: sources))")
    for doc in modules.compactMap({ schema[$0].doc }) where isFirst {
      out.comment([""] + SourceText.commentLines(doc), marker: "//")
    }
    if !pieces.isEmpty { emitImports(to: &out) }
    if isFirst, !context.options.isSingleModule {
      out.blankLine()
      out.line("// Gives the modules that import this one a public type to name.")
      for id in modules { out.line("public nonisolated enum \(marker(of: id)) {}") }
    }

    var bytes = out.bytes
    bytes.reserveCapacity(pieces.reduce(bytes.count) { $0 + $1.bytes.count + 1 })
    for piece in pieces where !piece.bytes.isEmpty {
      bytes.append(0x0A)
      bytes += piece.bytes
    }
    return bytes
  }

  /// A public import draws a warning unless something public uses it, and any other kind is an error if something does.
  private func emitImports(to out: inout Printer) {
    var imports = Dictionary(extraImports + [("UIGenRuntime", "_UIGen1")]) { first, _ in first }
    if pieces.contains(where: \.usesFoundation) { imports["Foundation"] = "Foundation.Date" }
    for id in modules.flatMap({ context.dependencies[$0.index] }) {
      imports[context.targets[id.index]] = marker(of: id)
    }
    imports[context.targets[modules[0].index]] = nil

    let sorted = imports.sorted { $0.key < $1.key }
    out.blankLine()
    for (module, _) in sorted { out.line("public import " + module) }
    out.blankLine()
    out.line("// Uses each import in public, so that the file compiles cleanly whatever the target's settings.")
    let declaration = "@usableFromInline typealias _ImportsOf\(String(name.map { $0 == "+" ? "_" : $0 })) = "
    out.list(declaration + (sorted.count > 1 ? "(" : ""), sorted.map(\.value), sorted.count > 1 ? ")" : "")
  }

  private func marker(of module: ModuleID) -> String { "_ModuleOf" + schema[module].name }
}
