import UIGenCodeGen
import UIGenSchemaModel

package struct SwiftStubs: Stubs {
  package private(set) var components: [GeneratedFile] = []
  package private(set) var responders: [GeneratedFile] = []
  package private(set) var registration: GeneratedFile?

  private let host: GeneratorOptions.Host?
  /// In lower case, since each class is also a file's name.
  private var taken: Set<String> = ["bridgecomponent", "bridgeresponder"]

  package init(for schema: Schema, options: GeneratorOptions) {
    let context = SwiftContext(schema: schema, options: options)
    host = options.bridgeHost
    taken.formUnion(context.typeNames.map { $0.lowercased() } + schema.modules.map { $0.name.lowercased() })
    taken.formUnion(schema.modules.indices.map { context.standIn(for: ModuleID($0)).lowercased() })
    let emitters = schema.modules.indices.map { SwiftEmitter(context: context, module: ModuleID($0)) }
    let bridges = schema.bridges.map { (module: $0.module, names: SwiftBridge($0, emitter: emitters[$0.module.index])) }
    let channels = schema.channels.map {
      (module: $0.module, names: SwiftChannel($0, emitter: emitters[$0.module.index]))
    }
    taken.formUnion((bridges.map(\.names.component) + channels.map(\.names.namespace)).map { $0.lowercased() })

    let listName = claim("BridgeComponents")
    var listed: [(name: String, bridge: String, target: String)] = []
    for (module, bridge) in bridges where schema[module].isGenerated && bridge.heading.isOnIOS {
      let name = claim(emitters[module.index].topLevelName(bridge.heading.typeName + "Component"))
      let target = context.targets[module.index]
      listed.append((name, bridge.namespace, target))
      components.append(
        Self.file(name, importing: [host?.module ?? "", target]) { out in
          let base = host == nil ? bridge.handler : bridge.component
          Self.emitClass(name, of: base, methods: bridge.events.map(bridge.method), to: &out)
        })
    }
    for (module, channel) in channels where schema[module].isGenerated && channel.declaration.heading.isOnIOS {
      let name = claim(emitters[module.index].topLevelName(channel.declaration.heading.typeName + "Responder"))
      let target = context.targets[module.index]
      // Imported by name, the namespace wins over a type of the runtime.
      let isAmbiguous = !target.isEmpty && SwiftNames.isLibraryName(channel.namespace)
      let imports = ["UIGenRuntime", target, isAmbiguous ? "enum \(target).\(channel.namespace)" : ""]
      responders.append(
        Self.file(name, importing: imports) { out in
          out.line("/// Serve it with `\(channel.host)(\(name)(), transport: transport)`, on a `WebViewTransport`.")
          Self.emitClass(name, of: channel.handler, methods: channel.methods, to: &out)
        })
    }
    guard !listed.isEmpty else { return }
    registration = host.map { Self.list(listName, of: listed.map(\.name), for: $0) } ?? Self.router(listName, listed)
  }

  private mutating func claim(_ wanted: String) -> String {
    var name = wanted
    while !taken.insert(name.lowercased()).inserted { name += "_" }
    return name
  }

  private static func file(_ name: String, importing modules: [String], _ body: (inout Printer) -> Void)
    -> GeneratedFile
  {
    var out = Printer(.swift)
    for module in Set(modules).sorted() where !module.isEmpty { out.line("import " + module) }
    out.blankLine()
    body(&out)
    return GeneratedFile(path: name + ".swift", bytes: out.bytes)
  }

  private static func emitClass(_ name: String, of base: String, methods: [HandlerMethod], to out: inout Printer) {
    out.block("final class \(name): \(base) {") { out in
      for method in methods {
        let isRequest = method.effects.hasPrefix("async")
        out.blankLine()
        out.documentation(of: method.heading, notes: method.heading.deprecationNotes)
        out.function("func \(method.name.escaped)(", method.parameters, isRequest ? ") " + method.effects : ")") {
          let note = SwiftText.quoted("\(name).\(method.name.plain) is not written yet.")
          $0.line(isRequest ? "throw UIGenRuntime.ChannelError.unsupported(\(note))" : "Swift.print(\(note))")
        }
      }
    }
  }

  private static func list(_ listName: String, of classes: [String], for host: GeneratorOptions.Host) -> GeneratedFile {
    file(listName, importing: [host.module]) { out in
      out.block("enum \(listName) {") { out in
        let use =
          host == .hotwire ? "`Hotwire.registerBridgeComponents`" : "each `BridgeDelegate` as its `componentTypes`"
        out.line("/// Pass this to \(use).")
        out.block("static var all: [BridgeComponent.Type] {") { out in
          out.block("[", closing: "]") { for name in classes { $0.line(name + ".self,") } }
        }
      }
    }
  }

  /// Without a host's library, the list does that library's job.
  private static func router(_ listName: String, _ listed: [(name: String, bridge: String, target: String)])
    -> GeneratedFile
  {
    file(listName, importing: ["UIGenRuntime"] + listed.map(\.target)) { out in
      out.line("/// The components of one screen.")
      out.line("@MainActor")
      out.block("final class \(listName) {") { out in
        for entry in listed { out.line("private let the\(entry.name) = \(entry.name)()") }
        out.blankLine()
        out.block(
          "func dispatch(_ envelope: UIGenRuntime.BridgeEnvelope, over connection: UIGenRuntime.BridgeConnection) {"
        ) { out in
          out.switch("envelope.component") { out in
            for (name, bridge, target) in listed {
              let bridge = listed.count { $0.bridge == bridge } > 1 ? target + "." + bridge : bridge
              out.case("case \(bridge).name:", "\(bridge).dispatch(envelope, to: the\(name), over: connection)")
            }
            let message = #""no component is named \(envelope.component.debugDescription)""#
            out.case("default:", "connection.onError(.init(.unknownComponent, \(message)))")
          }
        }
      }
    }
  }
}
