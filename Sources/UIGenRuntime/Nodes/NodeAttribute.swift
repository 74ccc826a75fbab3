/// One pair of a node's attributes: a property, an event or a modifier.
public struct NodeAttribute<Message: WireCodable>: Hashable, Sendable {
  /// The key on the wire.
  public let key: String
  let fragment: Fragment
  /// Whether it came as a key alone, which means `true`, and so is written as one.
  let isBare: Bool

  init(key: String, fragment: Fragment, isBare: Bool = false) {
    self.key = key
    self.fragment = fragment
    self.isBare = isBare
  }

  /// An attribute of any type that a schema can express.
  public init(_ key: String, _ value: some WireConvertible) {
    self.init(key, value, role: [])
  }

  /// An attribute that holds a message, which `map` will reach.
  public init(_ key: String, message: Message) {
    self.init(key, message, role: .message)
  }

  init(_ key: String, _ value: some WireConvertible, role: _UIGen1.Writer.Role) {
    let fragment = Fragment { writer in
      writer.messageType = Message.self
      writer.write(value: value, as: role)
    }
    self.init(key: key, fragment: fragment)
  }

  init<Value>(_ key: String, _ value: Value, form: _UIGen1.Form<Value>, role: _UIGen1.Writer.Role) {
    let fragment = Fragment { writer in
      writer.messageType = Message.self
      writer.write(value: value, form: form, as: role)
    }
    self.init(key: key, fragment: fragment)
  }

  /// Copies a value out of a document, with the notes that `probe` takes on it.
  @inline(__always) init(_ key: String, reading value: _UIGen1.Reader, probe: () throws -> Void) rethrows {
    let start = value.document.notes.count
    try probe()
    // A node inside a probed attribute only takes notes; the attribute around it is copied whole.
    self.init(key: key, fragment: Message.self == _UIGen1.Probe.self ? .true : value.fragment(takingNotesSince: start))
  }

  /// The value as it is on the wire.
  public var value: WireValue { (try? WireValue(json: fragment.json)) ?? .null }

  /// The message, if that is what the attribute holds and this build knows its case.
  public var message: Message? {
    guard fragment.json != "null" else { return nil }
    return fragment.wholeMessage as? Message ?? (try? decode(as: Message.self))
  }

  /// Reads the value as a type of the schema.
  ///
  /// - Throws: A `WireError`, whose pointer starts at the value.
  public func decode<Value: WireConvertible>(as type: Value.Type) throws -> Value {
    try fragment.decode(as: type)
  }

  /// The value as the name of a node or a style. Hosts turn the number 7 into `7.0`.
  var name: String? {
    switch value {
    case .string(let text): text
    case .number(let number): number.description
    case .bool(let flag): flag.description
    default: nil
    }
  }

  public static func == (left: Self, right: Self) -> Bool {
    left.key.hasSameBytes(as: right.key) && left.fragment == right.fragment
  }

  public func hash(into hasher: inout Hasher) {
    hasher.combine(key)
    hasher.combine(fragment)
  }
}
