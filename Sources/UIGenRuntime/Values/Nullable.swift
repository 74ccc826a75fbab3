/// A value or an explicit `null`. A schema's `nullable<T>?` is a `Nullable<T>?`, whose `nil` leaves the key out.
public enum Nullable<Wrapped: WireConvertible>: WireConvertible {
  case null
  case value(Wrapped)

  /// Makes `nil` a `null`.
  public init(_ value: Wrapped?) {
    self = value.map(Self.value) ?? .null
  }

  /// The value, or `nil` for `null`.
  public var value: Wrapped? { if case .value(let value) = self { value } else { nil } }

  /// Transforms the value, and keeps a `null`.
  public func map<NewWrapped>(_ transform: (Wrapped) throws -> NewWrapped) rethrows -> Nullable<NewWrapped> {
    try Nullable<NewWrapped>(value.map(transform))
  }

  public init(_from reader: _UIGen1.Reader) throws {
    self = reader.kind == .null ? .null : .value(try Wrapped(_from: reader))
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    if let value { writer.write(value: value) } else { writer.writeNull() }
  }
}

// A literal stands for a value. There is none for `null`, as `nil` means an absent key wherever a `Nullable?` is due.

extension Nullable: ExpressibleByBooleanLiteral where Wrapped == Bool {
  public init(booleanLiteral value: Bool) { self = .value(value) }
}

extension Nullable: ExpressibleByIntegerLiteral where Wrapped: ExpressibleByIntegerLiteral {
  public init(integerLiteral value: Wrapped.IntegerLiteralType) { self = .value(Wrapped(integerLiteral: value)) }
}

extension Nullable: ExpressibleByFloatLiteral where Wrapped == Double {
  public init(floatLiteral value: Double) { self = .value(value) }
}

extension Nullable: ExpressibleByStringInterpolation, ExpressibleByStringLiteral,
  ExpressibleByExtendedGraphemeClusterLiteral, ExpressibleByUnicodeScalarLiteral
where Wrapped == String {
  public init(stringLiteral value: String) { self = .value(value) }
}
