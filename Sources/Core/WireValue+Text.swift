// The runtime codes these types through its readers and writers, which know of nodes and messages. The tool needs neither.

extension WireValue {
  /// Reads one JSON value. Nil for anything else, and for a number that a double can't hold.
  package init?(json: some Collection<UInt8>) {
    let value = _UIGen1.Bytes.borrowing(json) { bytes -> WireValue? in
      var scanner = _UIGen1.Scanner(bytes)
      guard let value = try? Self.read(from: &scanner), (try? scanner.finish()) != nil else { return nil }
      return value
    }
    guard let value else { return nil }
    self = value
  }

  private static func read(from scanner: inout _UIGen1.Scanner) throws -> WireValue {
    switch try scanner.peek() {
    case .null:
      try scanner.readNull()
      return .null
    case .bool:
      return .bool(try scanner.readBool())
    case .number:
      let number = try scanner.readNumber()
      guard number.isFinite else { throw _UIGen1.SyntaxError(.invalidNumber, at: scanner.offset) }
      return .number(number)
    case .string:
      return .string(try scanner.readString().string)
    case .array:
      var elements: [WireValue] = []
      try scanner.enter()
      while try scanner.nextElement() { elements.append(try read(from: &scanner)) }
      return .array(elements)
    case .object:
      var object = WireObject()
      try scanner.enter()
      while let key = try scanner.nextKey() { object.members.append((key.string, try read(from: &scanner))) }
      return .object(object)
    }
  }
}

extension WireValue: CustomStringConvertible {
  /// The value as compact JSON.
  public var description: String {
    var output = Buffer<UInt8>(capacity: 64)
    write(to: &output)
    return output.string
  }

  private func write(to output: inout Buffer<UInt8>) {
    switch self {
    case .null: output.append(_UIGen1.Bytes("null"))
    case .bool(let value): output.append(_UIGen1.Bytes(value ? "true" : "false"))
    case .number(let value): output.append(number: value)
    case .string(let value): value.withBytes { output.append(quoting: $0) }
    case .array(let elements):
      output.append("[")
      for (index, element) in elements.enumerated() {
        if index > 0 { output.append(",") }
        element.write(to: &output)
      }
      output.append("]")
    case .object(let object):
      output.append("{")
      for (index, (key, value)) in object.enumerated() {
        if index > 0 { output.append(",") }
        key.withBytes { output.append(quoting: $0) }
        output.append(":")
        value.write(to: &output)
      }
      output.append("}")
    }
  }
}

extension WireObject: CustomStringConvertible {
  public var description: String { WireValue.object(self).description }
}
