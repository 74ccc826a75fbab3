import UIGenCore

/// Binds JSON that may hold nodes and messages, such as one example of the docs.
package final class TreeBinder: Binder<WireValue> {
  /// What names on the wire mean, among modules that one app can use together.
  package struct Scope {
    /// The root messages.
    package let messages: [TypeID]
    package let components: [ExactString: ComponentID]
    let modifiers: [ExactString: ModifierID]
    /// Each case has an example, so a search through the cases for each would be quadratic.
    private(set) var casePositions: [TypeID: [ExactString: Int]] = [:]

    package init(_ modules: [ModuleID], in schema: Schema) {
      let members = Set(modules)
      messages = schema.rootMessages.filter { members.contains(schema[$0].module) }
      let components = modules.flatMap { schema[$0].components }.map { (ExactString(schema[$0].heading.key), $0) }
      let modifiers = modules.flatMap { schema[$0].modifiers }.map { (ExactString(schema[$0].field.heading.key), $0) }
      self.components = Dictionary(components) { first, _ in first }
      self.modifiers = Dictionary(modifiers) { first, _ in first }
      for id in modules.flatMap({ schema[$0].types }) {
        guard case .cases(let declared) = schema[id].kind else { continue }
        let keys = declared.cases.map { ExactString($0.heading.key) }
        casePositions[id] = Dictionary(zip(keys, keys.indices)) { first, _ in first }
      }
    }
  }

  private let scope: Scope
  /// The message that the nodes send, once one has been read. A tree has one type of message.
  package private(set) var message: TypeID?

  package init(_ schema: Schema, scope: Scope, depthLimit: Int) {
    self.scope = scope
    super.init(schema, limit: Size(values: .max, depth: depthLimit))
  }

  package func bind(_ json: WireValue, as type: TypeExpression) throws -> TypedValue {
    try bind(json, as: schema.resolve(type), .reader)
  }

  /// Nil if there is no payload. No data counts as `{}`.
  ///
  /// - Parameter keys: Those that the payload's place adds to it, which even a closed struct takes.
  package func bind(data: WireValue?, as payload: Payload?, beside keys: [String] = []) throws -> TypedValue? {
    let own = data?.objectValue.map { WireValue.object($0.filter { !keys.contains($0.key) }) }
    return try payload.map { try bind(own ?? data ?? [:], as: $0, .reader) }
  }

  package func bind(command json: WireValue, of component: Component) throws -> TypedValue.Choice {
    guard let choice = try choice(json, among: component.commands, tag: nil, isOpen: false, .reader) else {
      throw undeclared("command")
    }
    return choice
  }

  /// - Parameter known: The component, if the scope may have several of its name.
  package func bind(_ node: WireNode?, as known: ComponentID? = nil) throws(BindingFailure) -> TypedValue.Node {
    guard let node, let id = known ?? scope.components[ExactString(node.type)] else { throw undeclared("component") }
    let component = schema[id]
    let attributes = WireValue.object(node.attributes)
    let properties = try members(component.properties, of: attributes, .reader)
    var events: [(Int, TypedValue)] = []
    for (index, event) in component.events.enumerated() {
      if let json = attributes[event.heading.key] { events.append((index, try bindMessage(json))) }
    }
    let own = Set((component.properties.map(\.heading) + component.events.map(\.heading)).map { ExactString($0.key) })
    let childType = schema.childType(of: id) ?? NodeType(layout: node.layout)
    return TypedValue.Node(
      component: id, properties: properties, events: events,
      modifiers: try bind(modifiers: node.attributes.filter { !own.contains(ExactString($0.key)) }),
      children: try node.children.map { child throws(BindingFailure) in try bind(child, at: childType) }, wire: node)
  }

  /// A root or a child.
  package func bind(_ json: WireValue, at place: NodeType) throws(BindingFailure) -> TypedValue.Node {
    try bind(WireNode(json, as: place, in: schema, components: scope.components), at: place)
  }

  private func bind(_ node: WireNode?, at place: NodeType) throws(BindingFailure) -> TypedValue.Node {
    guard let admitted = place.components else { return try bind(node) }
    guard let id = admitted.first(where: { ExactString(schema[$0].heading.key) == node.map { ExactString($0.type) } })
    else { throw undeclared("component of this place") }
    return try bind(node, as: id)
  }

  package func attribute(_ id: ModifierID, _ value: TypedValue) -> TypedValue.Attribute {
    TypedValue.Attribute(modifier: id, key: schema[id].field.heading.key, value: value)
  }

  override func casePositions(of id: TypeID) -> [ExactString: Int]? { scope.casePositions[id] }

  override func bindParsed(_ json: WireValue, as type: ResolvedType) throws(BindingFailure) -> TypedValue {
    try bind(json, as: type, .reader)
  }

  override func bindTreePart(_ json: WireValue, as type: TypeExpression) throws(BindingFailure) -> TypedValue {
    if type == .message { return try bindMessage(json) }
    if case .node(let place) = type {
      return .node(try place.layout == .pairs ? bind(WireNode(wrapped: json), at: place) : bind(json, at: place))
    }
    guard let pairs = json.attributePairs else { throw undeclared("attributes") }
    return .attributes(try bind(modifiers: pairs))
  }

  /// Where no message is declared, any value will do.
  private func bindMessage(_ json: WireValue) throws(BindingFailure) -> TypedValue {
    guard !scope.messages.isEmpty else { return .any(json) }
    for root in message.map({ [$0] }) ?? scope.messages {
      guard let value = try? bind(json, as: .named(root)), case .choice = value else { continue }
      message = root
      return value
    }
    throw undeclared("message")
  }

  private func bind(modifiers pairs: Members) throws(BindingFailure) -> [TypedValue.Attribute] {
    try pairs.map { key, json throws(BindingFailure) in
      guard let id = scope.modifiers[ExactString(key)] else { throw undeclared("modifier") }
      return attribute(id, try bind(json, as: schema.resolve(schema[id].field), .reader))
    }
  }

  private func undeclared(_ noun: String) -> BindingFailure { .fault("it is no known \(noun)", nil) }
}
