import UIGenCodeGen

/// One of the files that the runtime is written as. They lie flat, since an import map's glob finds no subfolder.
struct RuntimePart {
  /// Empty for the file that has the whole public API.
  let name: String
  let imports: [(part: String, names: [String])]
  /// What generated modules may import from it.
  let offers: [String]
  let script: StaticString

  /// No module's name has a hyphen or a dot, so none can clash.
  static func fileName(of part: String) -> String {
    JavaScriptGenerator.runtimeName + (part.isEmpty ? "" : "." + part) + ".js"
  }

  /// The statements that import these names from the parts that offer them.
  static func imports(of names: Set<String>, prefix: String) -> [Phrase] {
    EmbeddedJavaScriptRuntime.parts.reversed().compactMap { part in
      let offered = part.offers.filter(names.contains)
      return offered.isEmpty ? nil : statement(importing: offered, from: part.name, prefix: prefix)
    }
  }

  func header(importPrefix: String) -> [UInt8] {
    // With a syntax it would cut a long path into a sum, which an import can't take.
    var printer = Printer(indentWidth: 2)
    printer.line(Banner.runtime)
    printer.line(JavaScriptGenerator.uncheckedScriptComment)
    printer.paragraph(
      imports.reversed().map { Self.statement(importing: $0.names, from: $0.part, prefix: importPrefix) })
    return printer.bytes + (imports.isEmpty ? [] : [UInt8(ascii: "\n")])
  }

  private static func statement(importing names: [String], from part: String, prefix: String) -> Phrase {
    Phrase("import {", names.map(Phrase.init), "} from \(JavaScriptSyntax.string(prefix + fileName(of: part)));")
  }
}
