extension _UIGen1 {
  /// Gathers a generated node's properties into a `ViewNode`.
  public struct NodeWriter<Message: WireCodable> {
    private var node: ViewNode<Message>

    public init(_ type: String) {
      node = ViewNode(type: type)
    }

    public mutating func write(_ key: String, _ value: some WireConvertible) {
      node.append(NodeAttribute(key, value))
    }

    public mutating func write(_ key: String, _ value: some WireConvertible, as role: Writer.Role) {
      node.append(NodeAttribute(key, value, role: role))
    }

    public mutating func writeIfPresent(_ key: String, _ value: (some WireConvertible)?) {
      if let value { write(key, value) }
    }

    public mutating func writeIfPresent(_ key: String, _ value: (some WireConvertible)?, as role: Writer.Role) {
      if let value { write(key, value, as: role) }
    }

    public mutating func writeEvent(_ key: String, _ message: Message?) {
      if let message { node.append(NodeAttribute(key, message: message)) }
    }

    public func finish(modifiers: NodeAttributes<Message>, children: [ViewNode<Message>] = []) -> ViewNode<Message> {
      ViewNode(type: node.type, attributes: NodeAttributes(node.attributes.all + modifiers.all), children: children)
    }
  }

  /// Takes a generated node's properties out of a `ViewNode`.
  public struct NodeReader<Message: WireCodable> {
    private let attributes: [NodeAttribute<Message>]
    private var isTaken: [Bool]

    public init(_ node: ViewNode<Message>, as type: String, takesChildren: Bool = false) throws {
      guard node.type.hasSameBytes(as: type) else {
        throw WireError(
          .unknownValue, pointer: "/type", expected: WireError.quoting(type), found: WireError.quoting(node.type))
      }
      if !takesChildren, let child = node.children.first {
        throw WireError(
          .badChild, pointer: "/children/0", expected: "no child in \(WireError.quoting(type))",
          found: WireError.quoting(child.type))
      }
      attributes = node.attributes.all
      isTaken = Array(repeating: false, count: attributes.count)
    }

    /// The attributes that no property or event took.
    public var remainder: NodeAttributes<Message> {
      NodeAttributes(attributes.indices.filter { !isTaken[$0] }.map { attributes[$0] })
    }

    public mutating func read<Value: WireConvertible>(_ key: String) throws -> Value {
      try take(at: requiredPosition(of: key), keeping: [])
    }

    public mutating func read<Value: WireConvertible>(_ key: String, _ rules: Rule...) throws -> Value {
      try take(at: requiredPosition(of: key), keeping: rules)
    }

    public mutating func readIfPresent<Value: WireConvertible>(_ key: String) throws -> Value? {
      guard let position = position(of: key) else { return nil }
      return try take(at: position, keeping: [])
    }

    public mutating func readIfPresent<Value: WireConvertible>(_ key: String, _ rules: Rule...) throws -> Value? {
      guard let position = position(of: key) else { return nil }
      return try take(at: position, keeping: rules)
    }

    /// Requires a property to hold its `const`.
    public mutating func require<Value: WireConvertible>(_ key: String, toBe constant: Value) throws {
      let position = try requiredPosition(of: key)
      guard try constant.isSameOnWire(as: take(at: position, keeping: [])) else {
        throw WireError(
          .unknownValue, pointer: "/attributes/\(position)/1", expected: Fragment(constant).json, found: "another value"
        )
      }
    }

    /// An event whose message this build doesn't know is left among the remaining attributes.
    public mutating func readEvent(_ key: String) -> Message? {
      guard let position = position(of: key), let message = attributes[position].message else { return nil }
      isTaken[position] = true
      return message
    }

    private func position(of key: String) -> Int? {
      attributes.firstIndex { $0.key.hasSameBytes(as: key) }
    }

    private func requiredPosition(of key: String) throws -> Int {
      if let position = position(of: key) { return position }
      throw WireError(
        .missingField, pointer: "/attributes", expected: "the property " + WireError.quoting(key),
        found: "a node without it")
    }

    private mutating func take<Value: WireConvertible>(at position: Int, keeping rules: [Rule]) throws -> Value {
      isTaken[position] = true
      do {
        return try attributes[position].fragment.decode(as: Value.self, keeping: rules)
      } catch let error as WireError {
        throw error.prefixed(by: "/attributes/\(position)/1")
      }
    }
  }
}
