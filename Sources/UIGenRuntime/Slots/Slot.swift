/// The value of one field, of a type that only the generated code knows. An optional field's is unwrapped.
///
/// An `any WireConvertible` would do the same, and take twice the time to read or write a struct.
enum Slot: Hashable, Sendable {
  case empty
  case string(String)
  case int(Int)
  case double(Double)
  case bool(Bool)
  case other(AnyHolder)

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
      self = .other(Holder(value))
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
    case .other(let holder): holder.value()
    }
  }

  func optionalValue<Value>() -> Value? { isEmpty ? nil : .some(value()) }

  /// Empties the slot, so that its value has no second owner.
  mutating func take() -> Slot {
    defer { self = .empty }
    return self
  }
}

/// Holds a value of any type out of line. It never changes.
class AnyHolder: Hashable, @unchecked Sendable {
  static func == (left: AnyHolder, right: AnyHolder) -> Bool { left.equals(right) }

  func value<Wanted>() -> Wanted { preconditionFailure() }
  func hash(into hasher: inout Hasher) {}
  fileprivate func equals(_ other: AnyHolder) -> Bool { false }
}

private final class Holder<Value: WireConvertible>: AnyHolder, @unchecked Sendable {
  private let held: Value

  init(_ value: Value) {
    held = value
  }

  override func value<Wanted>() -> Wanted { cast(held) }
  override func hash(into hasher: inout Hasher) { held.hash(into: &hasher) }
  override func equals(_ other: AnyHolder) -> Bool { held == other.value() as Value }
}

/// Between two names for one type. `as!` takes many times as long.
@inline(__always) private func cast<Value, Wanted>(_ value: Value) -> Wanted {
  precondition(Value.self == Wanted.self)
  return unsafeBitCast(value, to: Wanted.self)
}
