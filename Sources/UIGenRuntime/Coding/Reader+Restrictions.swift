// What `closed`, `const`, `aliases` and `ignoreCase` ask of a reader.

extension _UIGen1.Reader {
  /// Requires the object here to have no key but these, and those that its place needs.
  public func requireOnly(_ keys: [StaticString]) throws {
    try requireObject()
    let exempt = document.exemption.token == index ? document.exemption.keys : []
    for member in members where !keys.contains(where: { member.key == $0 }) {
      guard !exempt.contains(where: member.key.string.hasSameBytes) else { continue }
      var failure = member.value.failure(.wrongType, expected: "only the fields that the schema declares")
      failure.found = "another field"
      failure.isForbiddenField = true
      throw failure
    }
  }

  /// Reads a closed struct from an object that holds a case's tag too.
  public func value<Value: WireConvertible>(besides tag: String, _ rules: _UIGen1.Rule...) throws -> Value {
    try exempting([tag]) { try value(keeping: rules) }
  }

  /// Lets a closed struct that is read from the object here have these keys too.
  func exempting<Value>(_ keys: [String], _ read: () throws -> Value) rethrows -> Value {
    let outer = document.exemption
    document.exemption = (index, outer.token == index ? outer.keys + keys : keys)
    defer { document.exemption = outer }
    return try read()
  }

  /// Requires a field to hold its `const`, in any of its spellings.
  public func require(
    _ key: StaticString, toBe constant: some WireConvertible, aliases: [String] = [], ignoringCase: Bool = false,
    ifPresent isOptional: Bool = false
  ) throws {
    guard let field = try isOptional ? field(key) : required(key), !isOptional || field.kind != .null else { return }
    try field.require(constant, aliases: aliases, ignoringCase: ignoringCase)
  }

  func require<Value: WireConvertible>(_ constant: Value, aliases: [String], ignoringCase: Bool) throws {
    if try constant.isSameOnWire(as: Value(_from: self)) { return }
    if let key = constant as? String, ([key] + aliases).contains(where: { spells($0, ignoringCase: ignoringCase) }) {
      return
    }
    throw failure(.unknownValue, expected: Fragment(constant).json)
  }

  /// Reads a value of an enum that has other spellings.
  ///
  /// - Parameter aliases: Each other spelling, with the key that it stands for.
  public func enumValue<Value: WireEnum>(
    aliases: KeyValuePairs<String, String> = [:], ignoringCase: Bool = false
  ) throws -> Value where Value.RawValue == String {
    let text = try String(_from: self)
    let key = aliases.first { spells($0.key, ignoringCase: ignoringCase) }?.value
    let listed = Value.allCases.first { value in
      key.map(value.rawValue.hasSameBytes) ?? spells(value.rawValue, ignoringCase: ignoringCase)
    }
    if let listed { return listed }
    // Only an open enum takes it now.
    if let unlisted = Value(rawValue: text), unlisted.rawValue.hasSameBytes(as: text) { return unlisted }
    throw failure(.unknownValue, expected: Value.expectation)
  }

  private func spells(_ word: String, ignoringCase: Bool) -> Bool {
    func folded(_ byte: UInt8) -> UInt8 { ignoringCase && byte &- UInt8(ascii: "A") < 26 ? byte | 0x20 : byte }
    return token.text.withUTF8 { $0.elementsEqual(word.utf8) { folded($0) == folded($1) } }
  }
}
