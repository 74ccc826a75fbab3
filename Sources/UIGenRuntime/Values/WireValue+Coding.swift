extension WireValue: WireCodable {
  /// The JSON of a typed value.
  public init(encoding value: some WireCodable) throws {
    try self.init(json: value.jsonString())
  }

  /// Reads the value as a generated type.
  ///
  /// - Parameters:
  ///   - type: The type to read.
  ///   - catalogs: For a type that holds nodes, the catalogues that tell which attributes hold messages.
  /// - Throws: A `WireError`.
  public func decode<Value: WireCodable>(as type: Value.Type, using catalogs: [NodeCatalog] = []) throws -> Value {
    try Value(json: jsonString(), using: catalogs)
  }

  public init(_from reader: _UIGen1.Reader) throws {
    switch reader.kind {
    case .null: self = .null
    case .bool: self = .bool(reader.token.isTrue)
    case .number: self = .number(try Double(_from: reader))
    case .string: self = .string(reader.token.text.string)
    case .array: self = .array(try reader.elements(WireValue.init(_from:)))
    case .object: self = .object(try WireObject(_from: reader))
    }
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    switch self {
    case .null: writer.writeNull()
    case .bool(let value): value._write(to: &writer)
    case .number(let value): value._write(to: &writer)
    case .string(let value):
      writer.marking(asSensitive: !writer.secretKeys.isEmpty && value.maySpellJSON) { value._write(to: &$0) }
    case .array(let values): values._write(to: &writer)
    case .object(let object): object._write(to: &writer)
    }
  }
}

extension WireValue: CustomStringConvertible {
  /// The value as compact JSON.
  public var description: String { Fragment(self).json }
}

extension WireValue {
  // Objects pass as dictionaries, which no key strategy of a coder touches.

  public init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    if container.decodeNil() {
      self = .null
    } else if let value = try? container.decode(String.self) {
      self = .string(value)
    } else if let value = try? container.decode(Bool.self) {
      self = .bool(value)
    } else if let value = try? container.decode(Double.self) {
      self = .number(value)
    } else if (try? decoder.unkeyedContainer()) != nil {
      self = .array(try container.decode([WireValue].self))
    } else {
      self = .object(WireObject(try container.decode([String: WireValue].self).sorted { $0.key < $1.key }))
    }
  }

  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    switch self {
    case .null: try container.encodeNil()
    case .bool(let value): try container.encode(value)
    case .number(let value):
      if let name = _UIGen1.Rules.specialName(of: value) { return try container.encode(name.description) }
      if let whole = intValue { try container.encode(whole) } else { try container.encode(value) }
    case .string(let value): try container.encode(value)
    case .array(let values): try container.encode(values)
    case .object(let object): try container.encode(Dictionary(object.members) { first, _ in first })
    }
  }
}

extension WireObject: WireCodable {
  public init(_from reader: _UIGen1.Reader) throws {
    try reader.requireObject()
    members = try reader.members.map { ($0.key.string, try WireValue(_from: $0.value)) }
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    let keys = writer.secretKeys
    write(to: &writer) { !keys.isEmpty && keys.contains($0) }
  }

  func write(to writer: inout _UIGen1.Writer, markingAsSensitive isSensitive: (String) -> Bool) {
    writer.beginObject()
    for (key, value) in members {
      key.withBytes { writer.write(key: $0) }
      writer.marking(asSensitive: isSensitive(key)) { $0.write(value: value) }
    }
    writer.endObject()
  }
}

extension WireObject: CustomStringConvertible {
  /// The object as compact JSON.
  public var description: String { Fragment(self).json }
}
