/// The value of one field, of a type that only the generated code knows. An optional field's is unwrapped.
///
/// A bare `any WireConvertible` would do the same, and take twice the time to read or write a struct.
enum Slot: Sendable {
  case empty
  case string(String)
  case int(Int)
  case double(Double)
  case bool(Bool)
  indirect case other(any WireConvertible)

  @inline(__always) init<Value: WireConvertible>(_ value: Value) {
    if Value.self == String.self {
      self = .string(cast(value))
    } else if Value.self == Int.self {
      self = .int(cast(value))
    } else if Value.self == Double.self {
      self = .double(cast(value))
    } else if Value.self == Bool.self {
      self = .bool(cast(value))
    } else {
      self = .other(value)
    }
  }

  init(unwrapping value: (some WireConvertible)?) {
    if let value { self.init(value) } else { self = .empty }
  }

  var isEmpty: Bool { if case .empty = self { true } else { false } }

  func value<Value>() -> Value {
    switch self {
    case .empty: preconditionFailure("An initialiser has left a field of type \(Value.self) unset.")
    case .string(let value): cast(value)
    case .int(let value): cast(value)
    case .double(let value): cast(value)
    case .bool(let value): cast(value)
    case .other(let value): cast(value)
    }
  }

  func optionalValue<Value>() -> Value? { isEmpty ? nil : .some(value()) }

  /// Empties the slot, so that its value has no second owner.
  mutating func take() -> Slot {
    defer { self = .empty }
    return self
  }
}

extension Slot: Hashable {
  static func == (left: Slot, right: Slot) -> Bool {
    switch left {
    case .empty: right.isEmpty
    case .string(let value): right.holds(value)
    case .int(let value): right.holds(value)
    case .double(let value): right.holds(value)
    case .bool(let value): right.holds(value)
    case .other(let value): right.holds(value)
    }
  }

  func hash(into hasher: inout Hasher) {
    switch self {
    case .empty: hasher.combine(0 as UInt8)
    case .string(let value): hasher.combine(value)
    case .int(let value): hasher.combine(value)
    case .double(let value): hasher.combine(value)
    case .bool(let value): hasher.combine(value)
    case .other(let value): value.hash(into: &hasher)
    }
  }

  private func holds<Value: WireConvertible>(_ other: Value) -> Bool { !isEmpty && other == value() as Value }
}

/// Between two names for one type. `as!` takes many times as long.
@inline(__always) private func cast<Value: WireConvertible, Wanted>(_ value: Value) -> Wanted {
  precondition(Value.self == Wanted.self)
  return unsafeBitCast(value, to: Wanted.self)
}
