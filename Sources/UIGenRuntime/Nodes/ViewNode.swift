/// A tree of components whose events send `Message`. Every generated node erases to it, and can be read back from it.
public struct ViewNode<Message: WireCodable>: WireCodable, NodeConvertible, NodeModifiable {
  /// The component's name on the wire.
  public var type: String
  /// Properties, events and modifiers, in order. A key may repeat.
  public var attributes: NodeAttributes<Message>
  public var children: [ViewNode]
  /// Whether it came with `"children": []`, and so is written with it.
  private var listsNoChildren = false

  public init(type: String, attributes: NodeAttributes<Message> = [], children: [ViewNode] = []) {
    self.type = type
    self.attributes = attributes
    self.children = children
  }

  /// Finds the messages in a raw tree.
  ///
  /// Components, attributes and message cases that the catalogues or `Message` don't know stay as they are.
  ///
  /// - Throws: A `WireError`, if a known attribute that holds messages or nodes doesn't fit its type.
  public init(_ raw: RawNode, using catalogs: [NodeCatalog]) throws {
    try self.init(json: raw.jsonString(), using: catalogs)
  }

  public var node: ViewNode { self }

  /// The node's `id` attribute, as the host reports it in events.
  public var nodeId: String? { attributes.first(forKey: "id")?.name }

  public mutating func append(_ attribute: NodeAttribute<Message>) {
    attributes.append(attribute)
  }

  /// The same tree with every message transformed: those of children, of nodes in attributes, and inside structs.
  ///
  /// A message whose case this build doesn't know stays as it is, and `MessageError.hook` hears of it. A generated
  /// `map(to:)` wraps those too.
  public func map<NewMessage>(_ transform: (Message) throws -> NewMessage) rethrows -> ViewNode<NewMessage> {
    try map(transform) { _ in nil }
  }

  func map<NewMessage>(_ transform: (Message) throws -> NewMessage, wrapping: Wrapping) rethrows -> ViewNode<NewMessage>
  {
    var node = try ViewNode<NewMessage>(
      type: type, attributes: attributes.map(transform, wrapping: wrapping),
      children: children.map { try $0.map(transform, wrapping: wrapping) })
    node.listsNoChildren = listsNoChildren
    return node
  }

  public static func == (left: ViewNode, right: ViewNode) -> Bool {
    left.type.hasSameBytes(as: right.type) && left.attributes == right.attributes && left.children == right.children
  }

  public func hash(into hasher: inout Hasher) {
    hasher.combine(type)
    hasher.combine(attributes)
    hasher.combine(children)
  }

  public init(_from reader: _UIGen1.Reader) throws {
    try self.init(body: reader.nodeBody())
  }

  init(body: _UIGen1.Reader) throws {
    type = try body.read("type")
    attributes = try NodeAttributes(reader: body.required("attributes"), component: type)
    children = try body.nodeChildren(ViewNode.init(body:))
    listsNoChildren = try children.isEmpty && body.field("children")?.kind == .array
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    writer.writeNode(writeBody)
  }

  func writeBody(to writer: inout _UIGen1.Writer) {
    writer.beginObject()
    writer.write("type", type)
    writer.write(key: _UIGen1.Bytes("attributes"))
    attributes._write(to: &writer)
    if !children.isEmpty || listsNoChildren { writer.writeChildren(children) { $1.writeBody(to: &$0) } }
    writer.endObject()
  }
}
