import UIGenCodeGen
import UIGenSchemaModel

extension SwiftEmitter {
  /// Writes the helpers between a message and those that its cases embed.
  func emitEmbeddings(of name: String, _ cases: Cases, id: TypeID, to out: inout Printer) {
    let embeddings = cases.cases.compactMap { entry in
      schema.embeddedMessage(of: entry).map {
        (entry: entry, name: SwiftNames.member(entry.heading, as: .enumCase), inner: $0)
      }
    }
    guard !embeddings.isEmpty else { return }
    let uses = Dictionary(embeddings.map { ($0.inner, 1) }, uniquingKeysWith: +)
    let unambiguous = embeddings.filter { uses[$0.inner] == 1 }
    let hasOtherCases = cases.cases.count > 1 || cases.isOpen

    out.blankLine()
    out.block("nonisolated extension \(name) {") { out in
      for (entry, name, inner) in unambiguous {
        out.blankLine()
        out.line("/// Wraps a message as `.\(name.plain)`.")
        out.deprecation(of: entry.heading)
        out.block("\(access)init(_ message: \(reference(to: inner))) {") { $0.line("self = .\(name.plain)(message)") }
      }
      for (entry, name, inner) in embeddings {
        out.blankLine()
        out.line("/// The embedded message, if this is `.\(name.plain)`.")
        out.deprecation(of: entry.heading)
        out.block("\(access)var \(name.escaped): \(reference(to: inner))? {") { out in
          out.switch("self") { out in
            out.line("case .\(name.plain)(let message): message")
            if hasOtherCases { out.line("default: nil") }
          }
        }
      }
    }

    for (entry, caseName, inner) in unambiguous {
      out.blankLine()
      out.block("nonisolated extension UIGenRuntime.NodeConvertible where Message == \(reference(to: inner)) {") {
        out in
        out.line("/// The tree with each message wrapped as `\(context.typeNames[id.index]).\(caseName.plain)`.")
        out.deprecation(of: entry.heading)
        out.function("\(access)func map(", ["to _: \(name).Type"], ") -> UIGenRuntime.ViewNode<\(name)>") { out in
          out.line("_map(\(wrapping(of: entry, tag: cases.tag))) { .\(caseName.plain)($0) }")
        }
      }
    }
  }

  /// The arguments that say how a case looks around the JSON of the message that it embeds.
  private func wrapping(of entry: Entry, tag: String?) -> String {
    let name = SwiftText.quoted(entry.heading.key)
    guard case .beside(let tag, let key, _, _) = schema.layout(of: entry, tag: tag)
    else { return "under: " + name }
    return "under: \(SwiftText.quoted(key)), tag: (\(SwiftText.quoted(tag)), \(name))"
  }
}
