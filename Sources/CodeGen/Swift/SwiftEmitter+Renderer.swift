import UIGenCodeGen
import UIGenSchemaModel

extension SwiftEmitter {
  /// Writes the protocol with a method for each component. It has no defaults, so a new component is a compile error.
  func emitRendererProtocol(to out: inout Printer) {
    let entry = rendererEntry
    out.line("/// Draws the components of `\(module.name)`. `\(entry)(_:)` calls the method for any node.")
    out.block("\(access)nonisolated protocol \(topLevelName(module.rendererName)) {") { out in
      out.line("associatedtype Message: UIGenRuntime.WireCodable")
      out.line("/// What a node becomes, such as a view or a piece of HTML.")
      out.line("associatedtype Output")
      out.blankLine()
      for id in module.components {
        out.line(
          "func \(rendererMethod(for: id, besides: entry))(_ node: \(reference(to: id))<Message>) throws -> Output")
      }
    }
  }

  func emitRendererDispatch(to out: inout Printer) {
    let entry = rendererEntry
    out.block("nonisolated extension \(topLevelName(module.rendererName)) {") { out in
      out.documentation([
        "Reads a node back as its component, and passes it to that component's method.",
        """
        - Returns: Nil, if the component isn't one of `\(module.name)`.
        - Throws: A `WireError`, if the node doesn't fit its component; or what the method throws.
        """,
      ])
      let parameter = "_ node: UIGenRuntime.ViewNode<Message>"
      out.function("\(access)func \(entry)(", [parameter], ") throws -> Output?") { out in
        out.switch("_UIGen1.Exact(node.type)") { out in
          for id in module.components {
            let key = SwiftText.quoted(schema[id].heading.key)
            out.line("case \(key): try \(rendererMethod(for: id, besides: entry))(.init(node: node))")
          }
          out.line("default: nil")
        }
      }
    }
  }

  /// Named after the module, since one renderer may serve several.
  private var rendererEntry: String { "render" + module.name.prefix(1).uppercased() + module.name.dropFirst() }

  private func rendererMethod(for id: ComponentID, besides entry: String) -> String {
    let name = String(line: "render\(schema.components[id.index].heading.typeName)")
    return name == entry ? name + "_" : name
  }
}
