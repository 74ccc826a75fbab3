/// A tree exactly as it is on the wire. It knows no schema, and writes back everything that it read.
public struct RawNode: WireCodable {
  /// A pair of a key and a value.
  public struct Attribute: Hashable, Sendable {
    public var key: String
    /// What follows the key in its pair: nothing for `["bold"]`, and as a rule one value.
    fileprivate var rest: [WireValue]

    /// The pair's value; `true` for a key that stands alone.
    public var value: WireValue {
      get { rest.first ?? true }
      set { rest.replaceSubrange(0..<min(1, rest.count), with: [newValue]) }
    }

    public init(_ key: String, _ value: WireValue) {
      self.init(key: key, rest: [value])
    }

    fileprivate init(key: String, rest: [WireValue]) {
      self.key = key
      self.rest = rest
    }
  }

  /// The component's name.
  public var type: String
  /// In order. A key may repeat.
  public var attributes: [Attribute]
  public var children: [RawNode]
  /// Keys that no node is known to have, and a `children` that is empty or `null`.
  private var otherMembers = WireObject()

  public init(type: String, attributes: [Attribute] = [], children: [RawNode] = []) {
    self.type = type
    self.attributes = attributes
    self.children = children
  }

  /// The tree that a typed node gives on the wire.
  public init(_ node: some NodeConvertible) throws {
    try self.init(json: node.node.jsonString())
  }

  /// The value of the first attribute with this key.
  public subscript(key: String) -> WireValue? { attributes.first { $0.key.hasSameBytes(as: key) }?.value }

  public init(_from reader: _UIGen1.Reader) throws {
    try self.init(body: reader.nodeBody())
  }

  private init(body: _UIGen1.Reader) throws {
    type = try body.read("type")
    attributes = try body.required("attributes").pairs { key, rest in
      Attribute(key: key, rest: try rest.map { try WireValue(_from: $0.value) })
    }
    children = try body.nodeChildren(RawNode.init(body:))
    for (key, value) in body.members where !(key == "type" || key == "attributes") {
      if key == "children", !children.isEmpty { continue }
      otherMembers.members.append((key.string, try WireValue(_from: value)))
    }
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    writer.writeNode(writeBody)
  }

  private func writeBody(to writer: inout _UIGen1.Writer) {
    writer.beginObject()
    writer.write("type", type)
    writer.write(key: _UIGen1.Bytes("attributes"))
    writer.open("[")
    for attribute in attributes {
      writer.beginPair(attribute.key)
      for value in attribute.rest {
        writer.beginElement()
        writer.write(value: value)
      }
      writer.close("]")
    }
    writer.close("]")
    if !children.isEmpty { writer.writeChildren(children) { $1.writeBody(to: &$0) } }
    for (key, value) in otherMembers where children.isEmpty || key != "children" {
      key.withBytes { writer.write(key: $0) }
      writer.write(value: value)
    }
    writer.endObject()
  }
}
