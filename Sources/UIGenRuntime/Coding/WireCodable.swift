/// A value that has a form on the wire: a generated type, a built-in one, or an optional, list or map of such.
///
/// The requirements are for generated code to meet.
public protocol WireConvertible: Hashable, Sendable {
  init(_from reader: _UIGen1.Reader) throws
  func _write(to writer: inout _UIGen1.Writer)
}

/// A value that can be a JSON document by itself. Every generated struct, enum and message is one.
///
/// Its `Codable` form is the same JSON, whatever strategies the encoder or decoder has been given.
public protocol WireCodable: WireConvertible, Codable {}

extension WireCodable {
  /// Decodes UTF-8 JSON, checking it against the schema, bounds included.
  ///
  /// - Parameters:
  ///   - json: The bytes of one JSON value, such as a `Data`.
  ///   - catalogs: For a value that holds nodes, the catalogues that tell which attributes hold messages.
  /// - Throws: A `WireError`.
  public init(json: some Collection<UInt8>, using catalogs: [NodeCatalog] = []) throws {
    self = try _UIGen1.Bytes.borrowing(json) { try Document.read($0, using: catalogs, Self.init(_from:)) }
  }

  /// Decodes JSON text, checking it against the schema, bounds included.
  public init(json: String, using catalogs: [NodeCatalog] = []) throws {
    self = try json.withBytes { try Document.read($0, using: catalogs, Self.init(_from:)) }
  }

  /// Decodes data to which a host adds keys of its own, which even a closed struct lets pass.
  init(json: String, besides hostKeys: [String]) throws {
    self = try json.withBytes { bytes in
      try Document.read(bytes) { reader in try reader.exempting(hostKeys) { try Self(_from: reader) } }
    }
  }

  /// The value as compact JSON text.
  ///
  /// - Throws: A `WireError`, for nesting over 512 deep, an `Int` past ±(2^53 − 1) or a year outside 0 to 9999.
  public func jsonString() throws -> String {
    try _UIGen1.Writer.run(_write) { writer in
      try writer.throwIfFailed()
      return writer.output.string
    }
  }

  /// The value as compact JSON text for a log, with `"$redacted"` in the place of each `sensitive` value.
  ///
  /// - Parameter catalogs: Where an `Outbound`'s event isn't known, these tell which context keys to redact.
  public func redactedJSONString(using catalogs: [NodeCatalog] = []) throws -> String {
    let fragment = Fragment { writer in
      writer.sensitiveContextKeys = catalogs.flatMap(\.sensitiveContextKeys)
      _write(to: &writer)
    }
    if let error = fragment.fault?.error { throw error }
    return fragment.redactedJSON
  }
}
