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

    /// `shape` is that of the node which the generated one was read from, if any.
    public init(_ component: FlatComponent, keeping shape: FlatShape?) {
      node = ViewNode(type: component.name)
      node.origin = .flat(shape ?? component.layout.shape(of: component.name))
    }

    /// Writes a property, unless the form says that it is absent.
    public mutating func write<Value>(
      _ key: StaticString, _ value: Value, form: Form<Value>, as role: Writer.Role = []
    ) {
      if !form.isAbsent(value) { node.append(NodeAttribute(key.description, value, form: form, role: role)) }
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
      let attributes = NodeAttributes(node.attributes.all + modifiers.all)
      var finished = ViewNode(type: node.type, attributes: attributes, children: children)
      finished.origin = node.origin
      return finished
    }
  }

  /// Takes a generated node's properties out of a `ViewNode`.
  public struct NodeReader<Message: WireCodable> {
    private let attributes: [NodeAttribute<Message>]
    private let origin: NodeOrigin
    private var isTaken: [Bool]

    public init(_ node: ViewNode<Message>, as type: StaticString, takesChildren: Bool = false) throws {
      guard node.type.withBytes({ $0 == type }) else {
        throw node.fault
          ?? WireError(
            .unknownValue, pointer: WireError.pointerStep(node.origin.shape?.layout.tag ?? "type"),
            expected: WireError.quoting(type.description), found: WireError.quoting(node.type))
      }
      if !takesChildren, let child = node.children.first {
        throw WireError(
          .badChild, pointer: "/children/0", expected: "no child in \(WireError.quoting(type.description))",
          found: WireError.quoting(child.type))
      }
      attributes = node.attributes.all
      origin = node.origin
      isTaken = Array(repeating: false, count: attributes.count)
    }

    /// What a flat node has besides its attributes and children. Nil if its component wasn't known when it was read.
    public var shape: FlatShape? { origin.shape?.declaration == nil ? nil : origin.shape }

    /// The attributes that no property or event took.
    public var remainder: NodeAttributes<Message> {
      NodeAttributes(attributes.indices.filter { !isTaken[$0] }.map { attributes[$0] })
    }

    public mutating func read<Value: WireConvertible>(_ key: StaticString) throws -> Value {
      try read(key, keeping: [])
    }

    public mutating func read<Value: WireConvertible>(_ key: StaticString, _ rules: Rule...) throws -> Value {
      try read(key, keeping: rules)
    }

    mutating func read<Value: WireConvertible>(_ key: StaticString, keeping rules: [Rule]) throws -> Value {
      try take(at: requiredPosition(of: key), keeping: rules)
    }

    public mutating func readIfPresent<Value: WireConvertible>(_ key: StaticString) throws -> Value? {
      try readIfPresent(key, keeping: [])
    }

    public mutating func readIfPresent<Value: WireConvertible>(_ key: StaticString, _ rules: Rule...) throws -> Value? {
      try readIfPresent(key, keeping: rules)
    }

    mutating func readIfPresent<Value: WireConvertible>(_ key: StaticString, keeping rules: [Rule]) throws -> Value? {
      guard let position = position(of: key) else { return nil }
      return try take(at: position, keeping: rules)
    }

    /// The form says whether the property may be absent.
    public mutating func read<Value>(_ key: StaticString, form: Form<Value>, _ rules: Rule...) throws -> Value {
      try read(key, form: form, keeping: rules)
    }

    mutating func read<Value>(_ key: StaticString, form: Form<Value>, keeping rules: [Rule]) throws -> Value {
      if let absent = form.absent, position(of: key) == nil { return absent }
      return try take(at: requiredPosition(of: key)) { try $0.value(form: form, keeping: rules) }
    }

    /// Requires a property to hold its `const`, in any of its spellings.
    public mutating func require(
      _ key: StaticString, toBe constant: some WireConvertible, aliases: [String] = [], ignoringCase: Bool = false,
      ifPresent isOptional: Bool = false
    ) throws {
      guard let position = try isOptional ? position(of: key) : requiredPosition(of: key) else { return }
      try take(at: position) { value in
        if !isOptional || value.kind != .null {
          try value.require(constant, aliases: aliases, ignoringCase: ignoringCase)
        }
      }
    }

    /// Requires a property to hold its `const`.
    public mutating func require<Value: WireConvertible>(_ key: StaticString, toBe constant: Value) throws {
      let position = try requiredPosition(of: key)
      guard try constant.isSameOnWire(as: take(at: position, keeping: [])) else {
        throw WireError(
          .unknownValue, pointer: pointer(to: position), expected: Fragment(constant).json, found: "another value")
      }
    }

    /// An event whose message this build doesn't know is left among the remaining attributes.
    public mutating func readEvent(_ key: StaticString) -> Event<Message> {
      if case .skimmed = origin { return Event(nil) }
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
        .missingField, pointer: shapeOnWire == nil ? "/attributes" : "",
        expected: "the property " + WireError.quoting(key.description), found: "a node without it")
    }

    private var shapeOnWire: FlatShape? { if case .skimmed(let node) = origin { node.shape } else { origin.shape } }

    private func pointer(to position: Int) -> String {
      guard let shape = shapeOnWire else { return "/attributes/\(position)/1" }
      return shape.attributesPointer + WireError.pointerStep(attributes[position].key)
    }

    private mutating func take<Value: WireConvertible>(at position: Int, keeping rules: [Rule]) throws -> Value {
      try take(at: position) { try $0.value(keeping: rules) }
    }

    private mutating func take<Value>(at position: Int, _ read: (Reader) throws -> Value) throws -> Value {
      isTaken[position] = true
      if case .skimmed(let node) = origin {
        guard let value = node.members[position].value else { return try node.readBareKey(at: position, read) }
        return try read(value)
      }
      do {
        return try attributes[position].fragment.read(read)
      } catch let error as WireError {
        throw error.prefixed(by: pointer(to: position))
      }
    }
  }
}
