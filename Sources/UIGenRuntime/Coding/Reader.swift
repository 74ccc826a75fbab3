extension _UIGen1.Reader {
  /// Reads the value here.
  public func value<Value: WireConvertible>() throws -> Value {
    var inner = self
    inner.isRoot = false
    return try Value(_from: inner)
  }

  /// Reads the value here, and holds it to `rules`.
  public func value<Value: WireConvertible>(_ rules: _UIGen1.Rule...) throws -> Value {
    try value(keeping: rules)
  }

  /// Reads a required field of the object here.
  public func read<Value: WireConvertible>(_ key: StaticString) throws -> Value {
    try Value(_from: required(key))
  }

  public func read<Value: WireConvertible>(_ key: StaticString, _ rules: _UIGen1.Rule...) throws -> Value {
    try required(key).value(keeping: rules)
  }

  /// Reads a field that may be absent or `null`.
  public func readIfPresent<Value: WireConvertible>(_ key: StaticString) throws -> Value? {
    guard let field = try field(key), field.kind != .null else { return nil }
    return try Value(_from: field)
  }

  public func readIfPresent<Value: WireConvertible>(_ key: StaticString, _ rules: _UIGen1.Rule...) throws -> Value? {
    guard let field = try field(key), field.kind != .null else { return nil }
    return try field.value(keeping: rules) as Value
  }

  /// Reads a field that takes its default when it is absent or `null`.
  public func read<Value: WireConvertible>(
    _ key: StaticString, default fallback: @autoclosure () -> Value, _ rules: _UIGen1.Rule...
  ) throws -> Value {
    guard let field = try field(key), field.kind != .null else { return fallback() }
    return try field.value(keeping: rules)
  }

  /// Requires a field to hold its `const`.
  public func require<Value: WireConvertible>(_ key: StaticString, toBe constant: Value) throws {
    let field = try required(key)
    guard try constant.isSameOnWire(as: Value(_from: field)) else {
      throw field.failure(.unknownValue, expected: Fragment(constant).json)
    }
  }

  /// Requires an object, for a type that reads no field from it.
  public func requireObject() throws {
    try require(.object, "an object")
  }

  @inline(__always) func require(_ kind: _UIGen1.Scanner.Kind, _ expected: StaticString) throws {
    if _slowPath(self.kind != kind) { throw wrongType(for: kind, expected) }
  }

  private func wrongType(for kind: _UIGen1.Scanner.Kind, _ expected: StaticString) -> Failure {
    var failure = failure(.wrongType, expected: expected.description)
    // Text in the place of a container may be its JSON, secrets and all.
    if self.kind == .string, kind == .object || kind == .array { failure.found = "a string" }
    return failure
  }

  /// The first field of this key.
  func field(_ key: StaticString) throws -> Self? {
    try require(.object, "an object")
    if _slowPath(document.isProbing) { return probedField(key) }
    for member in members where member.key == key { return member.value }
    return nil
  }

  @inline(never) private func probedField(_ key: StaticString) -> Self? {
    document.notes.append((index, .hasFields))
    let field = members.first { $0.key == key }?.value
    if let field { document.notes.append((field.index, .declared)) }
    return field
  }

  func required(_ key: StaticString) throws -> Self {
    if let field = try field(key) { return field }
    throw Failure(
      code: .missingField, token: index, expected: { "the field " + WireError.quoting(key.description) },
      found: "an object without it")
  }

  /// Reads a string through a function that knows its format.
  func formatted<Value>(as expected: StaticString, _ parse: (_UIGen1.Bytes) -> Value?) throws -> Value {
    try require(.string, expected)
    guard let value = token.text.withUTF8(parse) else { throw failure(.invalidFormat, expected: expected.description) }
    return value
  }
}

extension WireConvertible {
  /// Equality without Unicode normalisation.
  func isSameOnWire(as other: Self) -> Bool {
    guard self == other else { return false }
    guard Self.self == String.self, let left = self as? String, let right = other as? String else { return true }
    return left.hasSameBytes(as: right)
  }
}
