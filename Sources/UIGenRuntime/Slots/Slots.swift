extension _UIGen1 {
  /// The fields of a wide struct or node, out of line and copied on write.
  ///
  /// The compiler writes code to copy, compare and destroy each stored property, and again for each struct around it.
  /// That is most of a large schema's machine code, and a type that stores only this needs none.
  public struct Slots: Hashable, Sendable {
    var values: [Slot]

    public init(count: Int) {
      values = Array(repeating: .empty, count: count)
    }

    /// Leaves `other` empty, so that filling these copies nothing.
    init(taking other: inout Slots) {
      values = other.values
      other.values = []
    }

    // `_modify` takes the value out meanwhile, so that appending to a list doesn't copy it.

    public subscript<Value: WireConvertible>(index: Int) -> Value {
      get { values[index].value() }
      set { values[index] = Slot(newValue) }
      _modify {
        var value: Value = values[index].take().value()
        defer { values[index] = Slot(value) }
        yield &value
      }
    }

    public subscript<Value: WireConvertible>(optional index: Int) -> Value? {
      get { values[index].optionalValue() }
      set { values[index] = Slot(unwrapping: newValue) }
      _modify {
        var value: Value? = values[index].take().optionalValue()
        defer { values[index] = Slot(unwrapping: value) }
        yield &value
      }
    }
  }
}
