import UIGenCodeGen
import UIGenSchemaModel

/// Writes the stub `BridgeComponents`: the factories for a host, or else a class that does the host's job.
struct KotlinComponentList {
  struct Entry {
    let bridge: KotlinBridge
    /// The name of its stub.
    let stub: String
  }

  static let name = "BridgeComponents"

  private let entries: [Entry]
  private let scope: KotlinScope

  init(_ entries: [Entry], in scope: KotlinScope) {
    // Modules that don't import each other may each have a bridge of one name.
    let shared = Dictionary(grouping: entries, by: \.bridge.namespace).filter { $1.count > 1 }.keys
    self.entries = entries
    self.scope = scope.hiding(shared + entries.map(\.stub) + [Self.name])
  }

  func emit(for host: KotlinBridgeHost?, to out: inout Printer) {
    guard let host else { return emitRouter(to: &out) }
    let (factory, component) = (host.type("BridgeComponentFactory", in: scope), host.type("BridgeComponent", in: scope))
    out.block("object \(Self.name) {") { out in
      let opening: String
      switch host {
      case .hotwire:
        let destination = scope.hotwireDestination
        out.kdoc(["Spread these into the one call of `Hotwire.registerBridgeComponents`, beside any others."])
        opening =
          "val all: \(scope.kotlin("Array"))<\(factory)<\(destination), \(component)<\(destination)>>> = arrayOf("
      case .strada:
        let parameter = "<D : \(host.type("BridgeDestination", in: scope))>"
        out.kdoc(["Give these to each `BridgeDelegate` and to `Strada.userAgentSubstring`, beside any others."])
        opening = "fun \(parameter) all(): \(scope.kotlin("List"))<\(factory)<D, \(component)<D>>> = listOf("
      }
      out.block(opening, closing: ")") { out in
        for entry in entries { out.line("\(factory)(\(entry.bridge.name(in: scope)), ::\(entry.stub)),") }
      }
    }
  }

  private func emitRouter(to out: inout Printer) {
    out.kdoc(["The components of one screen."])
    out.block("class \(Self.name) {") { out in
      for entry in entries { out.line("private val \(property(for: entry)) = \(entry.stub)()") }
      out.blankLine()
      let parameters = [
        "envelope: " + scope.runtime("BridgeEnvelope"), "connection: " + scope.runtime("BridgeConnection"),
      ]
      out.definition("fun dispatch(", parameters) { out in
        out.block("when (envelope.component) {") { out in
          var seen: Set<[UInt8]> = []
          for entry in entries {
            let namespace = scope.reference(to: entry.bridge.namespace, of: entry.bridge.declaration.module)
            guard seen.insert(Array(entry.bridge.heading.key.utf8)).inserted else {
              out.line("// \(entry.stub) gets nothing, since an earlier component has its name on the wire.")
              continue
            }
            let call = "\(namespace).dispatch(envelope, \(property(for: entry)), connection)"
            out.assignment(entry.bridge.name(in: scope) + " ->", call)
          }
          out.line("else -> connection.reportUnknownComponent(envelope)")
        }
      }
    }
  }

  private func property(for entry: Entry) -> String {
    let name = KotlinNames.unescaped(entry.stub)
    let lowered = name.prefix(1).lowercased() + name.dropFirst()
    return KotlinNames.escaped(lowered == name ? "the" + name : lowered)
  }
}

extension KotlinScope {
  var hotwireDestination: String { library("dev.hotwire.navigation.destinations", "HotwireDestination") }
}
