import UIGenCodeGen
import UIGenSchemaModel

/// What one output file can see, and what it has had to import so far.
final class ModuleScope {
  let id: ModuleID
  let module: Module
  let names: JavaScriptNames
  let schema: Schema
  let topLevel: Set<String>
  private var imported: Set<ModuleID> = []

  init(module id: ModuleID, names: JavaScriptNames) {
    self.id = id
    self.names = names
    schema = names.schema
    module = schema[id]
    topLevel = names.topLevel[id.index]
  }

  /// Imports a module, and gives the name to reach it by.
  func alias(of other: ModuleID) -> String {
    imported.insert(other)
    let name = schema[other].name
    // Every keyword starts in lower case.
    let isFree = name.first?.isUppercase == true && !topLevel.contains(name) && !Self.globals.contains(name)
    // What a script imports from the runtime starts with `$` too.
    let isRuntimes = !isFree && EmbeddedJavaScriptRuntime.parts.contains { $0.offers.contains("$" + name) }
    return isFree ? name : (isRuntimes ? "$$" : "$") + name
  }

  private static let globals: Set<String> = ["Date", "Omit", "Promise", "Uint8Array"]

  var hasCatalog: Bool { !module.components.isEmpty || !module.modifiers.isEmpty }

  /// The modules with a catalogue that this one imports, directly or not.
  var importedCatalogs: [ModuleID] {
    var (reached, pending) = (Set<ModuleID>(), module.imports)
    while let next = pending.popLast() {
      if reached.insert(next).inserted { pending += schema[next].imports }
    }
    return reached.sorted().filter { !schema[$0].components.isEmpty || !schema[$0].modifiers.isEmpty }
  }

  enum FileKind { case script, declarations }

  /// The whole file, once its body has shown what it needs.
  func file(_ kind: FileKind, body: Printer, importingFrom prefix: String, runtimeNames: Set<String> = []) -> [UInt8] {
    let keyword = kind == .script ? "import" : "import type"
    var printer = Printer(indentWidth: 2)
    let sources = module.files.map { schema.files[$0].name }
    let origin = sources.count == 1 ? sources[0] : "the schemas of \(module.name)"
    printer.line(JavaScriptSyntax.commentLines(Banner.lineComment(from: origin)).joined(separator: " "))
    if kind == .script { printer.line(JavaScriptGenerator.uncheckedScriptComment) }
    if let doc = module.doc {
      printer.comment([""] + JavaScriptSyntax.commentLines(doc), marker: "//")
    }
    printer.blankLine()
    guard !body.bytes.isEmpty else {
      printer.line("export {};")
      return printer.bytes
    }
    let path = { (name: String) in JavaScriptSyntax.string(prefix + name + ".js") }
    for other in imported.sorted() {
      printer.line("\(keyword) * as \(alias(of: other)) from \(path(schema[other].name));")
    }
    if kind == .declarations { printer.line("import type * as uigen from \(path(JavaScriptGenerator.runtimeName));") }
    for statement in RuntimePart.imports(of: runtimeNames, prefix: prefix) { statement.print(to: &printer) }
    printer.line("")
    return printer.bytes + body.bytes
  }

  /// The property that holds a case's tag: its key, unless a field's identifier is the same.
  func tagProperty(of cases: Cases) -> String? {
    guard var name = cases.tag else { return nil }
    let taken = cases.cases.flatMap { entry -> [String] in
      switch schema.layout(of: entry, tag: name) {
      case .name, .wrapped, .tagAlone: []
      case .merged(_, _, let fields): JavaScriptNames.properties(fields.map(\.heading))
      case .beside(_, let key, _, _): [key]
      }
    }
    while taken.contains(name) { name += "_" }
    return name
  }
}
