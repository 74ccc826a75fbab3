extension _UIGen1 {
  /// Writes compact JSON for generated code. It never throws: the first fault is kept for whoever asked.
  public struct Writer {
    /// What a schema says of a value that matters once it is written.
    public struct Role: OptionSet, Sendable {
      public let rawValue: UInt8

      public init(rawValue: UInt8) {
        self.rawValue = rawValue
      }

      /// The value appears in no log.
      public static let sensitive = Role(rawValue: 1)
      /// The value is a `message`, or an optional, list or map of them.
      public static let message = Role(rawValue: 2)
    }

    enum Fault {
      case tooDeep, tooManyEmbeddings, intOutOfRange, dateOutOfRange

      var error: WireError {
        switch self {
        case .tooDeep: .tooDeep
        case .tooManyEmbeddings: .tooManyEmbeddings
        case .intOutOfRange: WireError(.outOfRange, expected: "a whole number within ±(2^53 − 1)", found: "another")
        case .dateOutOfRange: WireError(.outOfRange, expected: "a date in the years 0 to 9999", found: "another")
        }
      }
    }

    /// `run` owns the buffer, which can't be copied as a writer can.
    let outputAddress: UnsafeMutablePointer<Buffer<UInt8>>
    var output: Buffer<UInt8> {
      @inline(__always) unsafeAddress { UnsafePointer(outputAddress) }
      @inline(__always) unsafeMutableAddress { outputAddress }
    }
    var fault: Fault?
    /// Whether the value is being written by itself. A node is wrapped everywhere else.
    var isRoot = true
    var depth = 0
    var greatestDepth = 0
    let depthLimit: Int
    /// How many strings are around the JSON that is being written.
    var embeddingCount = 0
    /// Where the last absent optional ended.
    var endOfAbsentValue = -1

    /// Nil unless a `Fragment` is being made.
    var marks: [Fragment.Mark]?
    /// The type of the tree's messages, when an attribute is being written.
    var messageType: (any WireCodable.Type)?
    var isInMessageField = false
    var sensitiveContextKeys: [String] = []
    /// The keys that count as `sensitive` inside an `any`.
    var secretKeys: Set<String> = []
    /// If it isn't nil, a struct's fields go here, and none is written.
    var gatheredFields: Slots?

    /// Runs `write`, again on a larger stack if the value proves deep, and hands the outcome to `finish`.
    static func run<Value>(_ write: (inout Writer) -> Void, finish: (Writer) throws -> Value) rethrows -> Value {
      var output = Buffer<UInt8>(capacity: 512)
      return try withUnsafeMutablePointer(to: &output) { address in
        var writer = Writer(outputAddress: address, depthLimit: LargeStack.threshold)
        write(&writer)
        if writer.fault == .tooDeep {
          writer = Writer(outputAddress: address, depthLimit: Scanner.depthLimit)
          writer.output.truncate(to: 0)
          LargeStack.run { write(&writer) }
        }
        return try finish(writer)
      }
    }

    func throwIfFailed() throws {
      if let fault { throw fault.error }
    }
  }
}

extension _UIGen1.Writer {
  public mutating func beginObject() { open("{") }
  public mutating func endObject() { close("}") }

  /// Writes a field of the open object, unless it is an absent optional.
  public mutating func write(_ key: StaticString, _ value: some WireConvertible) {
    if gathers(value) { return }
    let start = output.count
    write(key: _UIGen1.Bytes(key))
    write(value: value)
    dropIfAbsent(from: start)
  }

  public mutating func write(_ key: StaticString, _ value: some WireConvertible, as role: Role) {
    if gathers(value) { return }
    let start = output.count
    write(key: _UIGen1.Bytes(key))
    write(value: value, as: role)
    dropIfAbsent(from: start)
  }

  @inline(__always) mutating func gathers(_ field: some WireConvertible) -> Bool {
    if case .none = gatheredFields { return false }
    gatheredFields?.values.append(Slot(field))
    return true
  }

  /// Writes the fields of a struct into the open object.
  public mutating func writeFields(of value: some WireConvertible, as role: Role = []) {
    // The struct's opening brace takes the place of ours, or of the comma.
    let isFirst = output.last == UInt8(ascii: "{")
    if isFirst { output.truncate(to: output.count - 1) }
    let start = output.count
    depth -= 1
    if role.contains(.sensitive) {
      let fields = try? Fragment(value).decode(as: WireObject.self)
      (fields ?? [:]).write(to: &self) { _ in true }
    } else {
      write(value: value)
    }
    depth += 1
    guard fault != .tooDeep else { return }
    let isEmpty = output.count == start + 2
    if !isFirst { output[start] = UInt8(ascii: ",") }
    output.truncate(to: isEmpty && !isFirst ? start : output.count - 1)
  }

  /// Writes the fields of a struct into the open object, but for the tag, which that has already.
  public mutating func writeFields(of value: some WireConvertible, besides tag: StaticString, as role: Role = []) {
    let start = output.count
    writeFields(of: value, as: role)
    guard fault != .tooDeep, let member = try? range(ofMember: tag, from: start) else { return }
    output.remove(member)
    endOfAbsentValue = -1
    guard var later = marks.take() else { return }
    var kept: [Fragment.Mark] = []
    while let mark = later.last, mark.range.lowerBound > member.lowerBound {
      later.removeLast()
      if mark.range.lowerBound > member.upperBound { kept.append(mark.moved(by: -member.count, deeperBy: 0)) }
    }
    later += kept.reversed()
    marks = later
  }

  /// The bytes of a member of the open object, with the comma before it.
  private func range(ofMember key: StaticString, from start: Int) throws -> Range<Int>? {
    var scanner = _UIGen1.Scanner(output.bytes, offset: start)
    while scanner.offset < output.count {
      let comma = scanner.offset
      let isWanted = try scanner.nextKey().map { $0 == key }
      try scanner.skipValue()
      if isWanted == true { return comma..<scanner.offset }
    }
    return nil
  }

  /// Writes an untagged case that has no payload.
  public mutating func writeCase(_ name: StaticString) {
    output.append(quoting: _UIGen1.Bytes(name))
  }

  /// Writes an untagged case and its payload.
  public mutating func writeCase(_ name: StaticString, _ payload: some WireConvertible, as role: Role = []) {
    beginObject()
    write(key: _UIGen1.Bytes(name))
    write(value: payload, as: role)
    endObject()
  }

  /// Opens an untagged case, for the fields of its payload.
  public mutating func beginCase(_ name: StaticString) {
    beginObject()
    write(key: _UIGen1.Bytes(name))
    beginObject()
  }

  public mutating func endCase() {
    endObject()
    endObject()
  }

  /// Writes the value of a `oneOf`. If that is an absent optional, the field that holds it is still there.
  public mutating func writeBranch(_ value: some WireConvertible, as role: Role = []) {
    write(value: value, as: role)
    endOfAbsentValue = -1
  }

  /// Writes a value where one is due.
  public mutating func write<Value: WireConvertible>(value: Value) {
    isRoot = false
    guard fault != .tooDeep else { return }
    if _slowPath(isInMessageField), messageType == Value.self, let message = value as? any WireCodable {
      return write(message: message)
    }
    value._write(to: &self)
  }

  public mutating func write(value: some WireConvertible, as role: Role) {
    guard marks != nil else { return write(value: value) }
    isInMessageField = role.contains(.message)
    marking(asSensitive: role.contains(.sensitive)) { $0.write(value: value) }
    isInMessageField = false
  }

  @inline(__always) mutating func open(_ bracket: Unicode.Scalar) {
    output.append(bracket)
    depth &+= 1
    if depth > greatestDepth { reach(depth) }
  }

  @inline(__always) mutating func close(_ bracket: Unicode.Scalar) {
    output.append(bracket)
    depth &-= 1
  }

  mutating func reach(_ depth: Int) {
    greatestDepth = max(greatestDepth, depth)
    if depth > depthLimit { fault = .tooDeep }
  }

  @inline(__always) mutating func write(key: _UIGen1.Bytes) {
    if output.last != UInt8(ascii: "{") { output.append(",") }
    output.append(quoting: key)
    output.append(":")
  }

  /// Comes before each element of an array.
  @inline(__always) mutating func beginElement() {
    if output.last != UInt8(ascii: "[") { output.append(",") }
  }

  mutating func writeNull() { output.append(_UIGen1.Bytes("null")) }

  @inline(__always) private mutating func dropIfAbsent(from start: Int) {
    guard endOfAbsentValue == output.count else { return }
    output.truncate(to: start)
    endOfAbsentValue = -1
  }
}
