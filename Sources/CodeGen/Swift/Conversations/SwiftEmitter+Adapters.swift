import UIGenCodeGen
import UIGenSchemaModel

extension GeneratorOptions.Host {
  /// The Swift module of the host's library.
  var module: String {
    switch self {
    case .hotwire: "HotwireNative"
    case .strada: "Strada"
    case .gbg: "GBGBridge"
    case .swiftuiml: "SwiftUIMLCore"
    case .swiftui: "SwiftUI"
    case .webview: "WebKit"
    }
  }
}

extension GeneratorOptions {
  /// The modules that the output names only with a `--host`, and that no declaration may then hide.
  var hostModules: Set<String> { hosts.contains(.swiftui) ? [Host.swiftui.module] : [] }
  /// The types that the output then imports by name, which hide a module or another module's type.
  var hostTypes: Set<String> { hosts.contains(.swiftui) ? Set(SwiftUIEmitter.importedTypes.map(\.name)) : [] }
}

extension SwiftEmitter {
  /// The module's bridges and channels, and a section for each `--host`.
  var conversationSections: [SwiftSection] {
    let bridges = module.bridges.filter { schema[$0].heading.isOnIOS }
    let channels = module.channels.filter { schema[$0].heading.isOnIOS }
    let adapters = GeneratorOptions.Host.allCases.filter(context.options.hosts.contains).compactMap {
      host -> SwiftSection? in
      switch host {
      case .hotwire, .strada:
        // Strada has an enum of its own name, which would hide the module if it were imported whole.
        let types = [("class", "BridgeComponent"), ("protocol", "BridgingDelegate"), ("struct", "Message")]
        let imports = types.map { kind, name in
          ("\(kind) \(host.module).\(name)", (kind == "protocol" ? "any " : "") + "\(host.module).\(name)")
        }
        return SwiftSection(host == .hotwire ? "Hotwire" : "Strada", bridges, imports: imports) {
          emitComponentBase(of: $0, for: host, to: &$1)
        }
      case .gbg:
        return SwiftSection(
          "GBG", channels.filter { schema[$0].envelope == nil }, imports: [(host.module, "GBGBridge.BridgeHost")],
          emit: emitGBGAdapter)
      case .swiftuiml:
        let hasNodes = hasCatalog(moduleID) || module.types.contains { schema[$0].isMessage }
        return SwiftSection(name: "SwiftUIML", count: hasNodes ? 1 : 0, imports: [(host.module, "SwiftUIMLCore.Node")])
        {
          emitSwiftUIMLAdapter(to: &$1)
        }
      case .swiftui:
        // `SwiftUIEmitter` has its sections.
        return nil
      case .webview:
        // The transport for WKWebView is in the runtime.
        return nil
      }
    }
    return [
      SwiftSection("Bridges", bridges, emit: emitBridge),
      SwiftSection("Channels", channels, emit: emitChannel),
    ] + adapters
  }

  private func emitComponentBase(of id: BridgeID, for host: GeneratorOptions.Host, to out: inout Printer) {
    let bridge = SwiftBridge(schema[id], emitter: self)
    let base = "_\(host.module)BaseOf_\(bridge.namespace)"
    let alias = "= \(base) & \(bridge.handler)"
    let doc = "/// Subclass this for a \(host.module) component that must handle every event of `\(bridge.namespace)`."
    if host == context.options.bridgeHost {
      out.line(doc)
      out.line("\(access)typealias \(bridge.component) \(alias)")
    } else {
      out.block("extension \(bridge.namespace) {") { out in
        out.line(doc)
        out.line("\(access)typealias \(SwiftBridge.stradaAlias) \(alias)")
      }
    }

    // A `package` class can't be subclassed from another module.
    let open = context.options.access == .internal ? "" : "open "
    out.blankLine()
    out.block("\(open)class \(base): \(host.module).BridgeComponent {") { out in
      out.line("override \(open)nonisolated class var name: Swift.String { \(bridge.namespace).name }")
      out.blankLine()
      out.block("override \(open)func onReceive(message: \(host.module).Message) {") { out in
        out.lines(
          """
          guard let handler = self as? any \(bridge.handler) else {
            return UIGenRuntime.MessageError.hook(.init(.undeliverable, "\\(Self.self) is no \(bridge.handler)"))
          }
          let screen: (any \(host.module).BridgingDelegate)? = delegate
          let connection = UIGenRuntime.BridgeConnection(webView: screen?.webView ?? screen) { [weak screen] reply in
            try await screen?.reply(with: message.replacing(event: reply.event, jsonData: reply.jsonData)) ?? false
          }
          let envelope = UIGenRuntime.BridgeEnvelope(
            id: message.id, component: message.component, event: message.event, jsonData: message.jsonData)
          \(bridge.namespace).dispatch(envelope, to: handler, over: connection)
          """)
      }
    }
  }

  private func emitSwiftUIMLAdapter(to out: inout Printer) {
    let catalogs = ([moduleID] + context.dependencies[moduleID.index]).filter(hasCatalog).map(catalogExpression)
    out.line(
      "/// Converts the trees, outbound messages and commands of `\(module.name)` to and from SwiftUIML's types.")
    let name = topLevelName(module.swiftUIMLAdapterName)
    out.block("\(access)nonisolated enum \(name): UIGenRuntime.SwiftUIMLAdapter {") { out in
      for (alias, type) in [("HostNode", "Node"), ("HostLayout", "Layout"), ("HostValue", "AttributeValue")] {
        out.line("\(access)typealias \(alias) = SwiftUIMLCore.\(type)")
      }
      out.blankLine()
      out.list("\(access)static let catalogs: [UIGenRuntime.NodeCatalog] = [", catalogs, "]")
    }
  }

  private func hasCatalog(_ id: ModuleID) -> Bool { !(schema[id].components.isEmpty && schema[id].modifiers.isEmpty) }

  private func catalogExpression(of id: ModuleID) -> String {
    let (name, target) = (schema[id].name, context.targets[id.index])
    guard target == name else { return context.standIn(for: id) + ".catalog" }
    if id == moduleID { return "catalog" }
    // A module that is named like a type can't qualify its catalogue, but its adapter has it.
    guard context.references.isShadowed(id, in: moduleID) else { return name + ".catalog" }
    return context.topLevelName(schema[id].swiftUIMLAdapterName, in: id) + ".catalogs[0]"
  }
}

extension Printer {
  /// Writes several lines at the present indentation.
  mutating func lines(_ text: String) {
    for part in text.split(separator: "\n", omittingEmptySubsequences: false) { line(String(part)) }
  }
}
