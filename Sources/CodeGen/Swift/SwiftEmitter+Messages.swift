import UIGenSchemaModel

extension SwiftEmitter {
  /// Writes the helpers between a message and those that its cases embed.
  func emitEmbeddings(of name: String, _ cases: Cases, id: TypeID, to out: inout Printer) {
    let embeddings = cases.cases.compactMap { entry in
      schema.embeddedMessage(of: entry).map {
        (heading: entry.heading, name: SwiftNames.member(entry.heading, as: .enumCase), inner: $0)
      }
    }
    guard !embeddings.isEmpty else { return }
    let uses = Dictionary(embeddings.map { ($0.inner, 1) }, uniquingKeysWith: +)
    let unambiguous = embeddings.filter { uses[$0.inner] == 1 }
    let hasOtherCases = cases.cases.count > 1 || cases.isOpen

    out.blankLine()
    out.block("nonisolated extension \(name) {") { out in
      for (heading, name, inner) in unambiguous {
        out.blankLine()
        out.line("/// Wraps a message as `.\(name.plain)`.")
        out.deprecation(of: heading)
        out.block("\(access)init(_ message: \(reference(to: inner))) {") { $0.line("self = .\(name.plain)(message)") }
      }
      for (heading, name, inner) in embeddings {
        out.blankLine()
        out.line("/// The embedded message, if this is `.\(name.plain)`.")
        out.deprecation(of: heading)
        out.block("\(access)var \(name.escaped): \(reference(to: inner))? {") { out in
          out.switch("self") { out in
            out.line("case .\(name.plain)(let message): message")
            if hasOtherCases { out.line("default: nil") }
          }
        }
      }
    }

    for (heading, caseName, inner) in unambiguous {
      out.blankLine()
      out.block("nonisolated extension UIGenRuntime.NodeConvertible where Message == \(reference(to: inner)) {") {
        out in
        out.line("/// The tree with each message wrapped as `\(context.typeNames[id.index]).\(caseName.plain)`.")
        out.deprecation(of: heading)
        out.function("\(access)func map(", ["to _: \(name).Type"], ") -> UIGenRuntime.ViewNode<\(name)>") { out in
          out.line("node.map { .\(caseName.plain)($0) }")
        }
      }
    }
  }
}
