/// The attributes of a node or a style. They keep their order, and a key may repeat.
///
/// Modifiers work on it as on a node: `NodeAttributes<AppMessage>().padding(8).opacity(0.5)`.
public struct NodeAttributes<Message: WireCodable>: WireCodable, NodeModifiable, ExpressibleByArrayLiteral {
  /// The attributes, in order.
  public var all: [NodeAttribute<Message>]

  public init(_ attributes: [NodeAttribute<Message>] = []) {
    all = attributes
  }

  public init(arrayLiteral attributes: NodeAttribute<Message>...) {
    all = attributes
  }

  /// The first attribute with this key, which is the one that a host looks up.
  public func first(forKey key: String) -> NodeAttribute<Message>? {
    all.first { $0.key.hasSameBytes(as: key) }
  }

  /// Reads the first attribute with this key as a type of the schema. One that is absent or `null` gives `nil`.
  public func decode<Value: WireConvertible>(_ key: String, as type: Value.Type) throws -> Value? {
    try first(forKey: key)?.decode(as: Value?.self)
  }

  /// Reads the first attribute with this key as a `nullable<T>?`. Only one that is absent gives `nil`.
  public func decode<Value>(_ key: String, as type: Nullable<Value>.Type) throws -> Nullable<Value>? {
    try first(forKey: key)?.decode(as: type)
  }

  /// Reads a modifier whose Swift type doesn't tell its form on the wire. One that is absent or `null` gives `nil`.
  public func decode<Value>(_ modifier: ModifierKey<Message, Value>) throws -> Value? {
    guard let attribute = first(forKey: modifier.key) else { return nil }
    return try attribute.fragment.read { try $0.value(form: .optional(modifier.form)) }
  }

  public mutating func append(_ attribute: NodeAttribute<Message>) {
    all.append(attribute)
  }

  /// The same attributes with every message transformed.
  public func map<NewMessage>(_ transform: (Message) throws -> NewMessage) rethrows -> NodeAttributes<NewMessage> {
    try map(transform) { _ in nil }
  }

  func map<NewMessage>(_ transform: (Message) throws -> NewMessage, wrapping: Wrapping) rethrows -> NodeAttributes<
    NewMessage
  > {
    let mapped = try all.map { attribute in
      let fragment = try attribute.fragment.map(transform) { unread in
        if let wrapped = wrapping(unread) { return wrapped }
        guard Message.self != NewMessage.self else { return unread }
        let what = unread.isMessage ? "a message" : "a value"
        MessageError.hook(
          MessageError(
            .invalidMessage,
            "the attribute \(WireError.quoting(attribute.key)) has \(what) that this build doesn't know, so `map` left it as it was"
          ))
        return unread
      }
      return NodeAttribute<NewMessage>(key: attribute.key, fragment: fragment, isBare: attribute.isBare)
    }
    return NodeAttributes<NewMessage>(mapped)
  }

  public init(_from reader: _UIGen1.Reader) throws {
    guard !reader.document.isSkimming else {
      try reader.once(as: Self.self) { try SkimmedNode.checkAttributes(at: reader) }
      all = []
      return
    }
    self = try reader.once(as: Self.self) { try Self(reader: reader, component: nil) }
  }

  /// Without a component, as in a style, an attribute may be that of any.
  init(reader: _UIGen1.Reader, component: String?) throws {
    all = try reader.pairs { key, rest in
      var rest = rest
      guard let value = rest.next()?.value else { return NodeAttribute(key: key, fragment: .true, isBare: true) }
      return try NodeAttribute(key, reading: value) {
        try value.probe(asAttribute: key, of: component, messageType: Message.self)
      }
    }
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    writer.open("[")
    for attribute in all {
      writer.beginPair(attribute.key)
      if !attribute.isBare {
        writer.beginElement()
        writer.write(fragment: attribute.fragment)
      }
      writer.close("]")
    }
    writer.close("]")
  }
}

/// Names a modifier whose Swift type doesn't tell its form on the wire, such as a `Date` that is sent as a day.
public struct ModifierKey<Message: WireCodable, Output: WireConvertible>: Sendable {
  fileprivate let key: String
  fileprivate let form: _UIGen1.Form<Output>

  /// For generated code.
  public init(_key: String, form: _UIGen1.Form<Output>) {
    key = _key
    self.form = form
  }
}

extension Fragment {
  static let `true` = Fragment(true)
}
