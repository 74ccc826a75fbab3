/// Anything that can stand in a tree: a generated node, a `ViewNode`, or a view of your own that builds one.
public protocol NodeConvertible<Message> {
  associatedtype Message: WireCodable

  /// The tree that this stands for.
  var node: ViewNode<Message> { get }
}

extension NodeConvertible {
  /// The tree with every message transformed, such as into the message of the app that shows it.
  public func map<NewMessage>(_ transform: (Message) throws -> NewMessage) rethrows -> ViewNode<NewMessage> {
    try node.map(transform)
  }
}

/// Anything that takes modifiers: a node, or the attributes of a style.
public protocol NodeModifiable<Message> {
  associatedtype Message: WireCodable

  /// Adds an attribute after all others.
  mutating func append(_ attribute: NodeAttribute<Message>)
}

extension NodeModifiable {
  /// A copy with one more attribute, for a key that no schema of this build declares.
  public func appending(_ attribute: NodeAttribute<Message>) -> Self {
    var copy = self
    copy.append(attribute)
    return copy
  }

  /// Names the node, for events, commands and reconciling.
  public func id(_ id: String) -> Self { appending(NodeAttribute("id", id)) }

  // These two give way to a flat module's modifiers of the same names.

  /// Applies a style of the layout that the node is in.
  @_disfavoredOverload
  public func style(_ name: String) -> Self { appending(NodeAttribute("style", name)) }

  /// Makes a style start from another.
  @_disfavoredOverload
  public func inherit(_ name: String) -> Self { appending(NodeAttribute("inherit", name)) }

  /// For generated modifiers.
  public func _appending(_ key: String, _ value: some WireConvertible, as role: _UIGen1.Writer.Role = []) -> Self {
    appending(NodeAttribute(key, value, role: role))
  }

  public func _appending<Value>(
    _ key: String, _ value: Value, form: _UIGen1.Form<Value>, as role: _UIGen1.Writer.Role = []
  ) -> Self {
    appending(NodeAttribute(key, value, form: form, role: role))
  }
}

/// The generated node of a component, with a typed property for each of its properties and events.
public protocol ComponentNode<Message>: NodeConvertible, NodeModifiable, Hashable, Encodable, Sendable {
  /// Every attribute that is none of the component's own: modifiers, `id`, and any that this build doesn't know.
  var modifiers: NodeAttributes<Message> { get set }

  /// Reads the component back from a tree.
  ///
  /// - Throws: A `WireError`, if the node is of another component or a property doesn't fit.
  init(node: ViewNode<Message>) throws
}

extension ComponentNode {
  public mutating func append(_ attribute: NodeAttribute<Message>) {
    modifiers.append(attribute)
  }

  /// The node's tree as compact JSON text.
  public func jsonString() throws -> String { try node.jsonString() }

  public func encode(to encoder: any Encoder) throws { try node.encode(to: encoder) }

  public static func == (left: Self, right: Self) -> Bool { left.node == right.node }

  public func hash(into hasher: inout Hasher) { hasher.combine(node) }
}
