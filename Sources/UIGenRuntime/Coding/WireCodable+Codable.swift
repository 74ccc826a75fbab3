// Synthesised `Codable` is slow to compile and knows no bounds, so every type takes it from here.

extension WireCodable {
  public init(from decoder: any Decoder) throws {
    self = try Self.decoded(from: decoder)
  }

  public func encode(to encoder: any Encoder) throws {
    try WireValue(encoding: self).encode(to: encoder)
  }

  fileprivate static func decoded(from decoder: any Decoder) throws -> Self {
    let catalogs = decoder.userInfo[.nodeCatalogs] as? [NodeCatalog] ?? []
    do {
      return try WireValue(from: decoder).decode(as: Self.self, using: catalogs)
    } catch let error as WireError {
      throw DecodingError.dataCorrupted(
        DecodingError.Context(
          codingPath: decoder.codingPath, debugDescription: error.description, underlyingError: error))
    }
  }
}

// The standard library has coders for raw-representable types too; only a closer match settles the choice.

extension WireCodable where Self: RawRepresentable, RawValue == String {
  public init(from decoder: any Decoder) throws {
    self = try Self.decoded(from: decoder)
  }

  public func encode(to encoder: any Encoder) throws {
    try rawValue.encode(to: encoder)
  }
}

extension WireCodable where Self: RawRepresentable, RawValue == Int {
  public init(from decoder: any Decoder) throws {
    self = try Self.decoded(from: decoder)
  }

  public func encode(to encoder: any Encoder) throws {
    try rawValue.encode(to: encoder)
  }
}

extension CodingUserInfoKey {
  /// Where a decoder's `userInfo` can hold the `[NodeCatalog]` by which nodes find their messages.
  public static let nodeCatalogs = CodingUserInfoKey(rawValue: "uigen.nodeCatalogs").unsafelyUnwrapped
}
