import UIGenCodeGen

/// The declarations of one sort, which share a file unless there are too many lines.
struct KotlinSection: Sendable {
  /// The file's name, without `.kt`.
  var name: String
  /// How many pieces it has. A piece is never split between files, and may share its file with any other or with none.
  var count: Int
  var emit: @Sendable (_ piece: Int, _ scope: KotlinScope, _ out: inout Printer) -> Void
}

extension KotlinSection {
  /// A section with a piece for each item.
  init<Item: Sendable>(
    _ name: String, _ items: [Item], emit: @escaping @Sendable (Item, KotlinScope, inout Printer) -> Void
  ) {
    self.init(name: name, count: items.count) { emit(items[$0], $1, &$2) }
  }
}

/// The finished text of one declaration and what belongs to it.
struct KotlinPiece: Sendable {
  let bytes: [UInt8]
  let lineCount: Int
  let imports: Set<KotlinImports.Line>

  init(in scope: KotlinScope, _ emit: (inout Printer) -> Void) {
    var out = Printer(.kotlin)
    emit(&out)
    bytes = out.bytes
    lineCount = out.lineCount
    imports = scope.imports.lines
  }
}
