/// A tree of components whose events send `Message`. Every generated node erases to it, and can be read back from it.
public struct ViewNode<Message: WireCodable>: WireCodable, NodeConvertible, NodeModifiable {
  /// The component's name on the wire. It is empty for a placeholder.
  public var type: String
  /// Properties, events and modifiers, in order. A key may repeat.
  public var attributes: NodeAttributes<Message>
  public var children: [ViewNode]
  var origin = NodeOrigin.pairs

  public init(type: String, attributes: NodeAttributes<Message> = [], children: [ViewNode] = []) {
    self.type = type
    self.attributes = attributes
    self.children = children
  }

  /// A node in the layout of a catalogue's module, as for a component that this build doesn't know.
  public init(
    type: String, attributes: NodeAttributes<Message> = [], children: [ViewNode] = [], layoutOf catalog: NodeCatalog
  ) {
    self.init(type: type, attributes: attributes, children: children)
    if let layout = catalog.layout { origin = .flat(layout.shape(of: type)) }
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
    node.origin = origin
    return node
  }

  public static func == (left: ViewNode, right: ViewNode) -> Bool {
    left.type.hasSameBytes(as: right.type) && left.attributes == right.attributes && left.children == right.children
      && left.origin.addsTheSame(as: right.origin)
  }

  public func hash(into hasher: inout Hasher) {
    hasher.combine(type)
    hasher.combine(attributes)
    hasher.combine(children)
  }

  public init(_from reader: _UIGen1.Reader) throws {
    self = try NodeDecoder.node(at: reader, in: NodePlace(layout: reader.flatLayout))
  }

  init(body: _UIGen1.Reader) throws {
    try self.init(body: body, child: ViewNode.init(body:))
  }

  /// Reads a node of pairs.
  @inline(__always) init(body: _UIGen1.Reader, child: (_UIGen1.Reader) throws -> ViewNode) throws {
    type = try body.read("type")
    attributes = try NodeAttributes(reader: body.required("attributes"), component: type)
    children = try body.nodeChildren(child)
    if try children.isEmpty && body.field("children")?.kind == .array { origin = .pairsListingNoChildren }
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    write(to: &writer, in: NodePlace())
  }

  func write(to writer: inout _UIGen1.Writer, in place: NodePlace) {
    switch origin {
    case .flat(let shape):
      writeFlat(shape, to: &writer, hasTag: !shape.omitsTag(of: type, in: place, isRoot: writer.isRoot))
    case .placeholder(let placeholder) where !placeholder.needsWrapper:
      placeholder.write(to: &writer)
    default:
      writer.writeNode(writeBody)
    }
  }

  /// Writes the node without a wrapper.
  func writeBody(to writer: inout _UIGen1.Writer) {
    var listsNoChildren = false
    switch origin {
    case .pairs, .skimmed: break
    case .pairsListingNoChildren: listsNoChildren = true
    case .flat(let shape): return writeFlat(shape, to: &writer, hasTag: true)
    case .placeholder(let placeholder): return placeholder.write(to: &writer)
    }
    writer.beginObject()
    writer.write("type", type)
    writer.write(key: _UIGen1.Bytes("attributes"))
    attributes._write(to: &writer)
    if !children.isEmpty || listsNoChildren { writer.writeChildren(children) { $1.writeBody(to: &$0) } }
    writer.endObject()
  }
}
