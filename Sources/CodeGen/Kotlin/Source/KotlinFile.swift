import UIGenCodeGen

/// Comments, annotations, a package and its imports, and then the pieces.
struct KotlinFile {
  /// A fresh one, at the file's top level.
  let scope: KotlinScope
  var banner: String?
  /// The module's.
  var doc: String?
  /// Each without its `@file:`.
  var annotations: [String] = []
  let pieces: [KotlinPiece]

  var bytes: [UInt8] {
    var code: [UInt8] = []
    code.reserveCapacity(pieces.reduce(0) { $0 + $1.bytes.count + 1 })
    for piece in pieces where !piece.bytes.isEmpty {
      code.append(0x0A)
      code += piece.bytes
    }

    var out = Printer(.kotlin)
    if let banner { out.unbrokenLine("\(banner)") }
    if let doc { out.comment([""] + SourceText.commentLines(doc), marker: "//") }
    out.blankLine()
    for annotation in annotations { out.line("@file:" + annotation) }
    out.blankLine()
    if !scope.package.name.isEmpty { out.line("package " + scope.package.name) }
    out.blankLine()
    let imports = pieces.reduce(into: scope.imports.lines) { $0.formUnion($1.imports) }
    for line in imports.used(in: annotations.joined(separator: " ").utf8 + code) { out.line(line) }
    return out.bytes + code
  }
}
