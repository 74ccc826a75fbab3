import UIGenCodeGen
import UIGenSchemaModel

/// Writes what `--host swiftui` adds to one module: a renderer protocol, the view that calls it, and the ways for
/// events and commands.
struct SwiftUIEmitter: Sendable {
  private let emitter: SwiftEmitter
  private let names: SwiftUINames
  private let components: [ComponentID]

  private static let anyContext = "UIGenRuntime.ViewNodeContext<UIGenRuntime.ViewNode<Message>>"

  /// By name: the build plugin may put these pieces beside others, where `Settings` means a schema's module.
  static let importedTypes: [(kind: String, name: String, use: String)] = [
    ("protocol", "View", "any SwiftUI.View"), ("protocol", "ViewModifier", "any SwiftUI.ViewModifier"),
    ("struct", "AnyView", "SwiftUI.AnyView"), ("struct", "ViewBuilder", "SwiftUI.ViewBuilder"),
    ("struct", "ForEach", "SwiftUI.ForEach<[Swift.Int], Swift.Int, SwiftUI.AnyView>"),
    ("struct", "State", "SwiftUI.State<Swift.Int>"),
  ]

  init(_ emitter: SwiftEmitter, names: SwiftUINames) {
    self.emitter = emitter
    self.names = names
    components = emitter.module.components.filter { emitter.schema[$0].heading.isOnIOS }
  }

  private var schema: Schema { emitter.schema }
  private var access: String { emitter.access }
  private var moduleName: String { emitter.module.name }

  var sections: [SwiftSection] { [senders, views] }

  private var senders: SwiftSection {
    SwiftSection(
      "Senders", components.filter { schema[$0].events.contains(where: \.heading.isOnIOS) }, emit: emitSenders)
  }

  private var views: SwiftSection {
    let commanded = components.filter { !schema[$0].commands.isEmpty }
    var pieces: [@Sendable (inout Printer) -> Void] = components.isEmpty ? [] : [emitProtocol, emitDispatch, emitView]
    if !commanded.isEmpty { pieces.append(emitCommandModifier) }
    pieces += commanded.map { id in { @Sendable in emitOnCommand(of: id, to: &$0) } }
    let imports = Self.importedTypes.map { ("\($0.kind) SwiftUI.\($0.name)", $0.use) }
    return SwiftSection("SwiftUI", pieces, imports: imports) { $0(&$1) }
  }

  /// Named after the module, since one renderer may serve several.
  private var entry: String { "viewOf" + moduleName.prefix(1).uppercased() + moduleName.dropFirst() }

  private func method(for id: ComponentID) -> String { "make" + schema[id].heading.typeName }

  private func contextType(for id: ComponentID) -> String {
    "UIGenRuntime.ViewNodeContext<\(emitter.reference(to: id))<Message>>"
  }

  private func emitProtocol(to out: inout Printer) {
    out.documentation([
      "Draws the components of `\(moduleName)` for `\(names.view)`.",
      "No method has a default, so a new component is a compile error.",
    ])
    out.line("@MainActor")
    out.block("\(access)protocol \(names.renderer)<Message> {") { out in
      out.line("associatedtype Message: UIGenRuntime.WireCodable")
      func emitMethod(_ name: String, _ parameters: [String], doc: [String], body: String) {
        out.blankLine()
        out.line("associatedtype \(body): SwiftUI.View")
        out.documentation(doc)
        out.list("@SwiftUI.ViewBuilder func \(name)(", parameters, ") -> " + body)
      }
      for id in components {
        let heading = schema[id].heading
        emitMethod(
          method(for: id), ["_ context: " + contextType(for: id)],
          doc: (heading.doc.map { [$0] } ?? []) + heading.deprecationNotes,
          body: moduleName + heading.typeName + "Body")
      }
      emitMethod(
        "fallback", ["_ context: " + Self.anyContext],
        doc: ["Draws a node of any other component, or one that doesn't fit, which has a `fault`."],
        body: "FallbackBody")
      emitMethod(
        "modify", ["_ content: SwiftUI.AnyView", "context: " + Self.anyContext],
        doc: ["Applies a node's modifiers to what another method made of it."], body: "ModifiedBody")
    }
  }

  private func emitDispatch(to out: inout Printer) {
    out.block("extension \(names.renderer) {") { out in
      out.documentation([
        "Passes a node to its component's method, or to `fallback` if it doesn't fit.",
        "- Returns: Nil, if the component isn't one of `\(moduleName)`, or the context has a `fault` already.",
      ])
      out.function("\(access)func \(entry)(", ["_ context: " + Self.anyContext], ") -> SwiftUI.AnyView?") { out in
        out.line("guard context.fault == nil else { return nil }")
        out.block("do {", closing: "} catch {") { out in
          out.switch("_UIGen1.Exact(context.node.type)") { out in
            for id in components {
              let label = "case \(SwiftText.quoted(schema[id].heading.key)):"
              out.case(label, "return try SwiftUI.AnyView(\(method(for: id))(context._typed()))")
            }
            out.line("default: return nil")
          }
        }
        out.indented { $0.line("return SwiftUI.AnyView(fallback(context._failing(with: error)))") }
        out.line("}")
      }
    }
  }

  private func emitView(to out: inout Printer) {
    out.lines(
      """
      /// Draws a tree, or some of its nodes, through a `\(names.renderer)`.
      @MainActor
      \(access)struct \(names.view)<Message: UIGenRuntime.WireCodable>: SwiftUI.View {
        private let contexts: [\(Self.anyContext)]

        /// Draws a tree. Each node without an `id` gets one made from its path.
        ///
        /// - Parameters:
        ///   - tree: What to draw.
        ///   - renderer: Makes the view of each node.
        ///   - commands: Where `onCommand(for:perform:)` listens.
        ///   - send: Takes each event, for a reducer.
        \(access)init(
          _ tree: some UIGenRuntime.NodeConvertible<Message>,
          renderer: some \(names.renderer)<Message>,
          commands: UIGenRuntime.CommandQueue? = nil,
          send: @escaping @MainActor @Sendable (UIGenRuntime.Outbound<Message>) -> Swift.Void
        ) {
          contexts = UIGenRuntime.ViewNodeContext._roots(of: tree.node, commands: commands, send: send) { context in
            let content = renderer.\(entry)(context) ?? SwiftUI.AnyView(renderer.fallback(context))
            return SwiftUI.AnyView(renderer.modify(content, context: context))
          }
        }

        /// Draws a context's `children`, or its `nodes(_:in:)`, with the renderer of their tree.
        \(access)init(_ contexts: [\(Self.anyContext)]) {
          self.contexts = contexts
        }

        /// Draws one of them.
        \(access)init(_ context: \(Self.anyContext)) {
          contexts = [context]
        }

        \(access)var body: some SwiftUI.View {
          SwiftUI.ForEach(contexts) { $0._view as? SwiftUI.AnyView }
        }
      }
      """)
  }

  private func emitSenders(of id: ComponentID, to out: inout Printer) {
    let component = schema[id]
    let scope = emitter.topLevelName(component.contextName) + "."
    out.block("extension _UIGen1.EventSender where Output == \(emitter.reference(to: id))<Message> {") { out in
      for event in component.events where event.heading.isOnIOS {
        let payload = event.payload.map { SwiftPayload(payload: $0, name: emitter.nestedName(event.heading.typeName)) }
        let arguments = emitter.arguments(for: payload, scope: scope)
        let name = SwiftNames.member(event.heading, as: .property)
        out.blankLine()
        out.documentation(of: event.heading, notes: event.heading.deprecationNotes, parameters: arguments.fields)
        out.function("@MainActor \(access)func \(name.escaped)(", arguments.parameters) {
          $0.list("self._send(", [SwiftText.quoted(event.heading.key)] + arguments.passed, ")")
        }
      }
    }
  }

  /// `task(id:_:)` would do all this, but needs iOS 15.
  private func emitCommandModifier(to out: inout Printer) {
    out.lines(
      """
      @MainActor
      struct \(names.commandModifier)<Node: UIGenRuntime.NodeConvertible, Command: UIGenRuntime.WireCodable>:
        SwiftUI.ViewModifier
      {
        private let context: UIGenRuntime.ViewNodeContext<Node>
        private let action: @MainActor @Sendable (Command) -> Swift.Void
        @SwiftUI.State private var listener = _UIGen1.CommandListener<Command>()

        init(
          _ context: UIGenRuntime.ViewNodeContext<Node>, action: @escaping @MainActor @Sendable (Command) -> Swift.Void
        ) {
          self.context = context
          self.action = action
        }

        func body(content: Self.Content) -> some SwiftUI.View {
          let listener = listener
          listener.update(for: context, action: action)
          return content.onAppear { listener.start() }.onDisappear { listener.stop() }
        }
      }
      """)
  }

  private func emitOnCommand(of id: ComponentID, to out: inout Printer) {
    let command = emitter.topLevelName(schema[id].commandName)
    out.block("extension SwiftUI.View {") { out in
      out.line("/// Runs `action` for each command to the node, and each broadcast, while this view is on screen.")
      let parameters = [
        "for context: " + contextType(for: id),
        "perform action: @escaping @MainActor @Sendable (\(command)) -> Swift.Void",
      ]
      out.function(
        "@MainActor \(access)func onCommand<Message: UIGenRuntime.WireCodable>(", parameters, ") -> some SwiftUI.View"
      ) { $0.line("modifier(\(names.commandModifier)(context, action: action))") }
    }
  }
}
