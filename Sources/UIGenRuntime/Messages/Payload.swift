extension _UIGen1 {
  /// How the data of one kind of bridge or channel message is read, written and redacted.
  public struct Payload<Value: Sendable>: Sendable {
    fileprivate let read: @Sendable (_ json: String, _ hostKeys: [String]) throws -> Value
    /// Gives nil where no data is declared.
    let encode: @Sendable (Value) throws -> String?
    var redaction = Redaction()
    /// What a channel's message without data stands for.
    fileprivate var absence = Absence.json("{}")
    /// Whether `null` is a value of its own. Otherwise it counts as absent.
    fileprivate var keepsNull = false

    fileprivate enum Absence {
      case json(String)
      case value(Value)
      case refused
      /// No data is declared, so any that comes is as good as none.
      case always(Value)
    }

    /// - Parameter hostKeys: Those that the host adds to the data.
    func decode(_ json: String, besides hostKeys: [String] = []) throws -> Value { try read(json, hostKeys) }

    /// - Throws: A `WireError` that points from the root of the message.
    func decode(_ data: IncomingData) throws -> Value {
      if case .always(let value) = absence { return value }
      do {
        if let json = try data.value.get(), keepsNull || json != .null { return try decode(json.jsonString()) }
        switch absence {
        case .json(let json): return try decode(json)
        case .value(let value), .always(let value): return value
        case .refused: throw WireError(.missingField, expected: "data", found: "none")
        }
      } catch let error as WireError {
        throw error.prefixed(by: data.pointer)
      }
    }

    /// Nil for no data.
    func data(of value: Value) throws -> WireValue? { try encode(value).map { try WireValue(json: $0) } }
  }
}

extension _UIGen1.Payload where Value == Void {
  /// No data is sent, and any that comes is ignored.
  public static var empty: Self { Self(read: { _, _ in }, encode: { nil }, absence: .always(())) }

  /// A payload that is declared, but has no fields.
  public static var noFields: Self { Self(read: { json, _ in _ = try WireObject(json: json) }, encode: { "{}" }) }
}

extension _UIGen1.Payload where Value: WireConvertible {
  /// A payload that isn't made of fields, as only a declared envelope has.
  ///
  /// - Parameters:
  ///   - type: Its Swift type.
  ///   - form: It also tells whether the data may be absent, or `null`.
  ///   - rules: What a reader holds it to.
  ///   - role: Whether all of it is `sensitive`.
  ///   - absent: The JSON that stands for absent data, if any does.
  public static func value(
    _ type: Value.Type = Value.self, form: _UIGen1.Form<Value> = .plain, _ rules: _UIGen1.Rule...,
    as role: _UIGen1.Writer.Role = [], absent: WireValue? = nil
  ) -> Self {
    let read = { @Sendable (json: String) throws -> Value in
      try json.withBytes { bytes in try Document.read(bytes) { try $0.value(form: form, keeping: rules) } }
    }
    let write = { @Sendable (value: Value, secretKeys: Set<String>) in
      Fragment { writer in
        writer.secretKeys = secretKeys
        writer.write(value: value, form: form, as: role)
      }
    }
    let encode = { @Sendable (value: Value) throws -> String? in
      guard !form.isAbsent(value) else { return nil }
      let fragment = write(value, [])
      if let fault = fragment.fault { throw fault.error }
      // Only reading checks bounds, and the page would refuse a value past them.
      _ = try read(fragment.json)
      return fragment.json
    }
    let whole = Redaction.WholeValue(holdsSecrets: role.contains(.sensitive) || holdsSecrets(type)) {
      write(try read($0), $1)
    }
    return Self(
      read: { json, _ in try read(json) }, encode: encode, redaction: Redaction(wholeValue: whole),
      absence: form.absent.map { .value($0) } ?? absent.map { .json($0.description) } ?? .refused,
      keepsNull: form.keepsNull)
  }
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
