extension _UIGen1 {
  /// An event's message, out of line. A node whose size doesn't depend on `Message` compiles much faster.
  public struct Event<Message: WireCodable>: Sendable {
    private let box: Box<Message>?

    public init(_ message: Message?) {
      box = message.map(Box.holding)
    }

    public var message: Message? { box?.value }
  }

  /// Gathers a generated node's properties into a `ViewNode`.
  public struct NodeWriter<Message: WireCodable> {
    private var node: ViewNode<Message>

    public init(_ type: StaticString) {
      node = ViewNode(type: type.description)
    }

    public mutating func write(_ key: StaticString, _ value: some WireConvertible) {
      node.append(NodeAttribute(key.description, value))
    }

    public mutating func write(_ key: StaticString, _ value: some WireConvertible, as role: Writer.Role) {
      node.append(NodeAttribute(key.description, value, role: role))
    }

    public mutating func writeIfPresent(_ key: StaticString, _ value: (some WireConvertible)?) {
      if let value { write(key, value) }
    }

    public mutating func writeIfPresent(_ key: StaticString, _ value: (some WireConvertible)?, as role: Writer.Role) {
      if let value { write(key, value, as: role) }
    }

    public mutating func writeEvent(_ key: StaticString, _ event: Event<Message>) {
      if let message = event.message { node.append(NodeAttribute(key.description, message: message)) }
    }

    public func finish(modifiers: NodeAttributes<Message>, children: [ViewNode<Message>] = []) -> ViewNode<Message> {
      ViewNode(type: node.type, attributes: NodeAttributes(node.attributes.all + modifiers.all), children: children)
    }
  }

  /// Takes a generated node's properties out of a `ViewNode`.
  public struct NodeReader<Message: WireCodable> {
    private let attributes: [NodeAttribute<Message>]
    private var isTaken: [Bool]

    public init(_ node: ViewNode<Message>, as type: StaticString, takesChildren: Bool = false) throws {
      guard node.type.withBytes({ $0 == type }) else {
        throw WireError(
          .unknownValue, pointer: "/type", expected: WireError.quoting(type.description),
          found: WireError.quoting(node.type))
      }
      if !takesChildren, let child = node.children.first {
        throw WireError(
          .badChild, pointer: "/children/0", expected: "no child in \(WireError.quoting(type.description))",
          found: WireError.quoting(child.type))
      }
      attributes = node.attributes.all
      isTaken = Array(repeating: false, count: attributes.count)
    }

    /// The attributes that no property or event took.
    public var remainder: NodeAttributes<Message> {
      NodeAttributes(attributes.indices.filter { !isTaken[$0] }.map { attributes[$0] })
    }

    public mutating func read<Value: WireConvertible>(_ key: StaticString) throws -> Value {
      try take(at: requiredPosition(of: key), keeping: [])
    }

    public mutating func read<Value: WireConvertible>(_ key: StaticString, _ rules: Rule...) throws -> Value {
      try take(at: requiredPosition(of: key), keeping: rules)
    }

    public mutating func readIfPresent<Value: WireConvertible>(_ key: StaticString) throws -> Value? {
      guard let position = position(of: key) else { return nil }
      return try take(at: position, keeping: [])
    }

    public mutating func readIfPresent<Value: WireConvertible>(_ key: StaticString, _ rules: Rule...) throws -> Value? {
      guard let position = position(of: key) else { return nil }
      return try take(at: position, keeping: rules)
    }

    /// Requires a property to hold its `const`.
    public mutating func require<Value: WireConvertible>(_ key: StaticString, toBe constant: Value) throws {
      let position = try requiredPosition(of: key)
      guard try constant.isSameOnWire(as: take(at: position, keeping: [])) else {
        throw WireError(
          .unknownValue, pointer: "/attributes/\(position)/1", expected: Fragment(constant).json, found: "another value"
        )
      }
    }

    /// An event whose message this build doesn't know is left among the remaining attributes.
    public mutating func readEvent(_ key: StaticString) -> Event<Message> {
      guard let position = position(of: key), let message = attributes[position].message else { return Event(nil) }
      isTaken[position] = true
      return Event(message)
    }

    private func position(of key: StaticString) -> Int? {
      attributes.firstIndex { $0.key.withBytes { $0 == key } }
    }

    private func requiredPosition(of key: StaticString) throws -> Int {
      if let position = position(of: key) { return position }
      throw WireError(
        .missingField, pointer: "/attributes", expected: "the property " + WireError.quoting(key.description),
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
