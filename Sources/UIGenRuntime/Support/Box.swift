extension _UIGen1 {
  /// Holds a value out of line, so that a struct can have a field of its own type.
  public indirect enum Box<Value: Hashable & Sendable>: Hashable, Sendable {
    case holding(Value)

    public var value: Value {
      switch self {
      case .holding(let value): value
      }
    }
  }
}
