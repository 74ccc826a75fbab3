import UIGenCodeGen
import UIGenSchemaModel

/// Writes the two ways to take a module's nodes apart: a sealed class for `when`, and the renderer's interface.
struct KotlinRendererEmitter {
  private let scope: KotlinScope

  init(_ scope: KotlinScope) {
    self.scope = scope
  }

  private var module: Module { _read { yield scope.module } }
  private var sealedName: String { KotlinTreeNames(scope.context).sealedNode(of: scope.moduleID) }
  private var rendererName: String { scope.topLevelName(module.rendererName) }

  func emit(to out: inout Printer) {
    Self(scope.hiding(["Companion"]).generic()).emitSealedClass(to: &out)
    Self(scope.hiding(["Output"]).generic()).emitInterface(to: &out)
  }

  /// Writes the method by which a node finds its renderer's. A `when` over many components would be too long for one.
  func emitDispatch(to component: Component, _ out: inout Printer) {
    out.blankLine()
    out.assignment(
      "override \(dispatchSignature) =", "renderer.\(KotlinTreeNames.rendererMethod(for: component, in: module))(this)")
  }

  private var dispatchSignature: String {
    let renderer = scope.hiding(["Output"]).reference(to: rendererName, of: scope.moduleID, isType: true)
    return "fun <Output> renderWith(renderer: \(renderer)<\(scope.message), Output>): Output"
  }

  private var anyNode: String { "node: \(scope.runtime("ViewNode"))<\(scope.message)>" }

  private func emitSealedClass(to out: inout Printer) {
    let type = "\(sealedName)<\(scope.message)>"
    out.kdoc(["A node of any component of `\(module.name)` that Android has. A `when` over it is exhaustive."])
    out.definition(
      "public sealed class \(sealedName)<out \(scope.boundMessage)>(",
      ["parts: \(scope.runtime("NodeParts"))<\(scope.message)>"],
      ") : \(scope.runtime("ComponentNode"))<\(scope.message)>(parts)"
    ) { out in
      out.line("internal abstract " + dispatchSignature)
      out.blankLine()
      out.block("public companion object {") { out in
        out.kdoc(
          ["Reads a node back as its component. Null for any other component, and for a placeholder."],
          tags: ["@throws WireException if a property doesn't fit."])
        out.assignment(
          "public fun <\(scope.boundMessage)> from(\(anyNode)): \(type)? =",
          "\(scope.catalog(of: scope.moduleID)).componentNode(node) as? \(sealedName)")
      }
    }
  }

  private func emitInterface(to out: inout Printer) {
    let (entry, fault) = (KotlinTreeNames.rendererEntry(of: module), scope.runtime("WireException"))
    out.blankLine()
    out.kdoc(
      [
        "Draws the components of `\(module.name)`. Its methods have no defaults, so a new component is a compile error."
      ],
      tags: ["@param Output What a node becomes, such as a `View`, or a `@Composable () -> Unit`."])
    out.block("public interface \(rendererName)<in \(scope.boundMessage), out Output> {") { out in
      for id in module.components where scope.schema[id].heading.isOnAndroid {
        let method = KotlinTreeNames.rendererMethod(for: scope.schema[id], in: module)
        out.blankLine()
        out.arguments(
          "public fun \(method)(", ["node: \(scope.reference(to: id, isType: true))<\(scope.message)>"], "): Output")
      }
      out.blankLine()
      out.kdoc([
        "Draws any other component, a placeholder, or a node that doesn't fit. For the last two, [fault] says why."
      ])
      out.arguments("public fun fallback(", [anyNode, "fault: \(fault)?"], "): Output")
      out.blankLine()
      out.kdoc(["Reads a node back as its component, and passes it to that component's method or to [fallback]."])
      out.definition("public fun \(entry)(", [anyNode], "): Output") { out in
        out.block("val typed = try {", closing: "} catch (fault: \(fault)) {") {
          $0.line("\(scope.reference(to: sealedName, of: scope.moduleID)).from(node)")
        }
        out.indented { $0.line("return fallback(node, fault)") }
        out.line("}")
        out.line("return if (typed == null) fallback(node, node.fault) else typed.renderWith(this)")
      }
    }
  }
}
