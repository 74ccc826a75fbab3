extension String: WireConvertible {
  public init(_from reader: _UIGen1.Reader) throws {
    try reader.require(.string, "a string")
    self = reader.token.text.string
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    withBytes { writer.output.append(quoting: $0) }
  }
}

extension Bool: WireConvertible {
  public init(_from reader: _UIGen1.Reader) throws {
    try reader.require(.bool, "true or false")
    self = reader.token.isTrue
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    writer.output.append(_UIGen1.Bytes(self ? "true" : "false"))
  }
}

extension Int: WireConvertible {
  public init(_from reader: _UIGen1.Reader) throws {
    try reader.require(.number, "a whole number")
    guard let value = _UIGen1.Rules.int(reader.token.number) else {
      throw _UIGen1.Rules.isWhole(reader.token.number)
        ? reader.failure(.outOfRange, expected: "a whole number within ±(2^53 − 1)")
        : reader.failure(.wrongType, expected: "a whole number")
    }
    self = value
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    if Double(magnitude) > _UIGen1.Rules.intLimit { writer.fault = writer.fault ?? .intOutOfRange }
    writer.output.append(integer: Int64(self))
  }
}

extension Double: WireConvertible {
  public init(_from reader: _UIGen1.Reader) throws {
    if reader.kind == .string, let special = reader.token.text.withUTF8(_UIGen1.Rules.specialDouble) {
      self = special
      return
    }
    try reader.require(.number, "a number")
    self = reader.token.number
    guard isFinite else { throw reader.failure(.outOfRange, expected: "a number that a double can hold") }
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    writer.output.append(number: self)
  }
}

extension Optional: WireConvertible where Wrapped: WireConvertible {
  public init(_from reader: _UIGen1.Reader) throws {
    self = reader.kind == .null ? .none : .some(try Wrapped(_from: reader))
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    if let self { return writer.write(value: self) }
    writer.writeNull()
    writer.endOfAbsentValue = writer.output.count
  }
}

extension Array: WireConvertible where Element: WireConvertible {
  public init(_from reader: _UIGen1.Reader) throws {
    try reader.require(.array, "an array")
    self = try reader.elements(Element.init(_from:))
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    writer.open("[")
    var index = 0
    while index < count {
      writer.beginElement()
      writer.write(value: self[index])
      index &+= 1
    }
    writer.close("]")
  }
}

extension Dictionary: WireConvertible where Key == String, Value: WireConvertible {
  public init(_from reader: _UIGen1.Reader) throws {
    try reader.requireObject()
    self.init(minimumCapacity: reader.members.count)
    for member in reader.members { self[member.key.string] = .some(try Value(_from: member.value)) }
  }

  /// Keys are sorted, so that equal maps give equal bytes.
  public func _write(to writer: inout _UIGen1.Writer) {
    writer.beginObject()
    for (key, value) in sorted(by: { $0.key < $1.key }) {
      key.withBytes { writer.write(key: $0) }
      let isSecret = !writer.secretKeys.isEmpty && value is WireValue && writer.secretKeys.contains(key)
      writer.marking(asSensitive: isSecret) { $0.write(value: value) }
    }
    writer.endObject()
  }
}

extension _UIGen1.Reader {
  /// Reads each element of the array here.
  @inline(__always) func elements<Element>(_ read: (Self) throws -> Element) rethrows -> [Element] {
    guard token.span > 1 else { return [] }
    return try Array(unsafeUninitializedCapacity: members.count) { buffer, count in
      for member in members {
        (buffer.baseAddress.unsafelyUnwrapped + count).initialize(to: try read(member.value))
        count &+= 1
      }
    }
  }
}
