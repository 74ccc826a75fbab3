import UIGenCodeGen
import UIGenSchemaModel

extension SwiftEmitter {
  /// Writes a component's node, its events' contexts and its commands.
  func emitComponent(_ id: ComponentID, to out: inout Printer) {
    let component = schema[id]
    emitNode(of: component, to: &out)
    emitContexts(of: component, to: &out)
    guard !component.commands.isEmpty else { return }
    out.blankLine()
    out.line(
      "/// The commands that a host can give to `\(topLevelName(component.nodeName))`, through a `CommandQueue`.")
    emitCases(topLevelName(component.commandName), component.commands, to: &out)
  }

  /// The name of an event's context, for documentation.
  func contextType(of event: Entry, in component: Component) -> String? {
    guard event.payload != nil else { return nil }
    let namespace = context.topLevelName(component.contextName, in: component.module)
    return String(line: "\(namespace).\(context.nestedName(event.heading.typeName, in: component.module))")
  }

  private func emitNode(of component: Component, to out: inout Printer) {
    let fields = swiftFields(component.properties, as: .property)
    let isSlotted = context.sizes.isSlotted(component)
    let slots = isSlotted ? SlotEmitter(access: access) : nil
    let properties = fields.variables.enumerated().map { storage(of: $1, slot: isSlotted ? $0 : nil) }
    let events = component.events.enumerated().map {
      NodeEvent($1, context: contextType(of: $1, in: component), slot: isSlotted ? properties.count + $0 : nil)
    }
    let hasChildren = component.children != .none
    let key = SwiftText.quoted(component.heading.key)
    let name = introduce(topLevelName(component.nodeName), component.heading, to: &out)
    let layout = module.nodes.flat.map(reference(to:))
    let protocols =
      (layout == nil ? "UIGenRuntime.ComponentNode" : "UIGenRuntime.FlatComponentNode")
      + (isSlotted
        ? SlotEmitter.conformance : fields.contains { $0.layers.isSensitive } ? ", _UIGen1.Redacting" : "")

    out.block("\(access)nonisolated struct \(name)\(Self.genericClause): \(protocols) {") { out in
      for property in properties { emitProperty(property, to: &out) }
      for event in events { emitProperty(event, to: &out) }
      if hasChildren {
        if case .only(let ids) = component.children {
          let names = ids.map { "`\(context.topLevelName(schema[$0].nodeName, in: schema[$0].module))`" }
          out.line("/// Only these fit: \(names.joined(separator: ", ")).")
        }
        out.line("\(access)var children: [UIGenRuntime.ViewNode<Message>]")
      }
      out.line("\(access)var modifiers: UIGenRuntime.NodeAttributes<Message>")
      slots?.emitSlots(count: properties.count + events.count, to: &out)
      if let layout {
        // No property's storage has this name, since none is called `node`.
        out.line("private var _node: _UIGen1.FlatShape?")
        out.blankLine()
        out.line("\(access)static var _component: _UIGen1.FlatComponent { .init(\(key), in: \(layout)) }")
      }

      emitInitializer(properties: properties, events: events, hasChildren: hasChildren, to: &out)

      out.blankLine()
      out.block("\(access)init(node: UIGenRuntime.ViewNode<Message>) throws {") { out in
        let binding = fields.isEmpty && events.isEmpty ? "let" : "var"
        out.line(
          "\(binding) reader = try _UIGen1.NodeReader(node, as: \(key)\(hasChildren ? ", takesChildren: true" : ""))")
        for field in fields where field.constant != nil { out.line("try " + field.reading(from: "reader")) }
        if isSlotted {
          out.line("try reader.read(Self.self, into: &_slots)")
        } else {
          emitReading(properties, events, to: &out)
        }
        if hasChildren { out.line("self.children = node.children") }
        out.line("self.modifiers = reader.remainder")
        if layout != nil { out.line("self._node = reader.shape") }
      }

      out.blankLine()
      out.block("\(access)var node: UIGenRuntime.ViewNode<Message> {") { out in
        let binding = fields.isEmpty && events.isEmpty ? "let" : "var"
        let arguments = layout == nil ? key : "Self._component, keeping: _node"
        out.line("\(binding) writer = _UIGen1.NodeWriter<Message>(\(arguments))")
        for field in fields where field.constant != nil { out.line(field.writing("")) }
        if isSlotted { out.line("writer.writeFields(of: self)") } else { emitWriting(properties, events, to: &out) }
        out.line("return writer.finish(modifiers: modifiers\(hasChildren ? ", children: children" : ""))")
      }

      guard let slots else { return }
      slots.emitList(to: &out) { out in
        for property in properties { slots.emitEntry(for: property, to: &out) }
        for event in events { slots.emitEntry(forEvent: event.name, key: event.heading.key, to: &out) }
      }
    }
  }

  private func emitReading(_ properties: [Storage], _ events: [NodeEvent], to out: inout Printer) {
    for property in properties {
      let method = property.isPlainOptional ? "readIfPresent" : "read"
      out.line(property.assigning("try reader.\(method)(\(property.field.key)\(property.layers.readingArguments))"))
    }
    for event in events { out.line("self.\(event.storage) = reader.readEvent(\(event.key))") }
  }

  private func emitWriting(_ properties: [Storage], _ events: [NodeEvent], to out: inout Printer) {
    for property in properties {
      let method = property.isPlainOptional ? "writeIfPresent" : "write"
      out.line("writer.\(method)(\(property.field.key), \(property.value)\(property.layers.writingArguments))")
    }
    for event in events { out.line("writer.writeEvent(\(event.key), \(event.storage))") }
  }

  private func storage(of property: SwiftField, slot: Int?) -> Storage {
    guard property.defaultValue != nil else { return Storage(property, slot: slot) }
    let type = TypeExpression.optional(property.typeExpression)
    let layers = layers(of: type, constraints: property.field.constraints, isSensitive: property.field.isSensitive)
    return Storage(property, unset: (spell(type), layers), slot: slot)
  }

  private func emitProperty(_ event: NodeEvent, to out: inout Printer) {
    if event.slot == nil { out.blankLine() }
    out.documentation(of: event.heading, notes: event.context.map { [String(line: "Its context is `\($0)`.")] } ?? [])
    out.deprecation(of: event.heading)
    let opening = String(line: "\(access)var \(event.name.escaped): Message? {")
    if let slot = event.slot?.expression {
      return SlotEmitter.emitProperty(opening, ["get { \(slot) }", "set { \(slot) = newValue }"], to: &out)
    }
    out.block(opening) { out in
      out.line("get { \(event.storage).message }")
      out.line("set { \(event.storage) = .init(newValue) }")
    }
    out.line("private var \(event.storage): _UIGen1.Event<Message>")
    out.blankLine()
  }

  private func emitInitializer(properties: [Storage], events: [NodeEvent], hasChildren: Bool, to out: inout Printer) {
    var parameters = properties.map { property in
      let field = property.field
      let (type, value) = property.mayBeLeftOut ? (property.type, " = nil") : (field.convenientType, "")
      return String(line: "\(field.field.isPositional ? "_ " : "")\(field.name.escaped): \(type)\(value)")
    }
    parameters += events.map { String(line: "\($0.name.escaped): Message? = nil") }
    if hasChildren {
      parameters.append(
        "@UIGenRuntime.ViewNodeBuilder<Message> children: () -> [UIGenRuntime.ViewNode<Message>] = { [] }")
    }
    out.blankLine()
    out.documentation(SwiftField.documentation(of: properties.map(\.field)))
    out.function("\(access)init(", parameters) { out in
      for property in properties { out.line(property.assigning(property.field.convenientValue)) }
      for event in events { out.line(event.assignment) }
      if hasChildren { out.line("self.children = children()") }
      out.line("self.modifiers = .init()")
    }
  }

  private func emitContexts(of component: Component, to out: inout Printer) {
    let contexts = component.events.compactMap { event in
      event.payload.map { (heading: event.heading, name: nestedName(event.heading.typeName), payload: $0) }
    }
    guard !contexts.isEmpty else { return }
    out.blankLine()
    let doc = String(
      line: "What the events of `\(topLevelName(component.nodeName))` report. Read one with `Outbound.context(as:)`.")
    namespace(topLevelName(component.contextName), holding: contexts.map(\.name), doc: [doc], to: &out) { inner, out in
      for (heading, name, payload) in contexts {
        out.blankLine()
        out.documentation(of: heading)
        inner.emitPayload(payload, named: name, to: &out)
      }
    }
  }
}

private struct NodeEvent {
  let heading: Heading
  let name: SwiftNames.Member
  let key: String
  let context: String?
  let slot: Slot?
  let storage: String

  init(_ event: Entry, context: String?, slot: Int?) {
    heading = event.heading
    name = SwiftNames.member(event.heading, as: .property)
    key = SwiftText.quoted(event.heading.key)
    storage = SwiftNames.hidden(name.plain)
    self.context = context
    self.slot = slot.map { Slot(index: $0, isOptional: true) }
  }

  /// The statement that stores the parameter of its name.
  var assignment: Printer.Line {
    slot.map { "\($0.expression) = \(name.escaped)" } ?? "self.\(storage) = .init(\(name.escaped))"
  }
}

extension Storage {
  fileprivate var mayBeLeftOut: Bool { field.isOptional || fallback != nil }
  /// A form says by itself whether its value may be left out.
  fileprivate var isPlainOptional: Bool { mayBeLeftOut && layers.form == nil }
}
