extension _UIGen1 {
  /// How the data of one kind of bridge or channel message is read, written and redacted.
  public struct Payload<Value: Sendable>: Sendable {
    fileprivate let read: @Sendable (_ json: String, _ hostKeys: [String]) throws -> Value
    /// Gives nil where no data is declared.
    let encode: @Sendable (Value) throws -> String?
    var redaction = Redaction()

    /// - Parameter hostKeys: Those that the host adds to the data.
    func decode(_ json: String, besides hostKeys: [String] = []) throws -> Value { try read(json, hostKeys) }
  }
}

extension _UIGen1.Payload where Value == Void {
  /// No data is sent, and any that comes is ignored.
  public static var empty: Self { Self(read: { _, _ in }, encode: { nil }) }
}

extension _UIGen1.Payload where Value: WireCodable {
  public static func of(_ type: Value.Type = Value.self, sensitive: [String] = [], holdingSensitive: [String] = [])
    -> Self
  {
    of(type, sensitive: sensitive, holdingSensitive: holdingSensitive, plain: nil)
  }

  /// - Parameter plain: The other fields, so that those which aren't declared can be hidden even in faulty data.
  public static func of(
    _ type: Value.Type = Value.self, sensitive: [String] = [], holdingSensitive: [String] = [], plain: [String]?
  ) -> Self {
    let read = { @Sendable (json: String, hostKeys: [String]) throws -> Value in
      do {
        return try Value(json: json, besides: hostKeys)
      } catch var error as WireError {
        // The type doesn't know of a `sensitive` on an alias of it.
        if sensitive.contains(where: { (error.pointer + "/").hasPrefix("/\($0)/") }) {
          error.found = "a sensitive value that doesn't fit"
        }
        throw error
      }
    }
    let encode = { @Sendable (value: Value) throws -> String? in
      let json = try value.jsonString()
      // Only reading checks bounds, and the page would refuse a value past them.
      _ = try read(json, [])
      return json
    }
    let redaction = Redaction(sensitiveKeys: sensitive, enclosingKeys: holdingSensitive, plainKeys: plain, type: type)
    return Self(read: read, encode: encode, redaction: redaction)
  }
}
