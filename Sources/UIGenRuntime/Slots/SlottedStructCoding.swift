extension _UIGen1.Reader {
  /// Reads the fields of the object here, but for its constants.
  public func read(_ type: (some _UIGen1.Slotted).Type, into slots: inout _UIGen1.Slots) throws {
    slots = try FieldFinder.with(self) { finder in
      let visitor = StructReading(_UIGen1.Slots(taking: &slots), finder: finder)
      type._list(visitor)
      return try visitor.finish()
    }
  }
}

extension _UIGen1.Slotted where Self: WireCodable {
  public func _write(to writer: inout _UIGen1.Writer) {
    writer.beginObject()
    withUnsafeMutablePointer(to: &writer) { Self._list(StructWriting(_slots, to: $0)) }
    writer.endObject()
  }
}

/// Fills the slots, up to the first fault. A list of fields that can't throw is much less code.
class FieldReading: _UIGen1.FieldVisitor {
  @exclusivity(unchecked) private final var failure: (any Error)?

  @inline(__always) final func fill(_ read: () throws -> Slot) {
    guard case .none = failure else { return }
    let index = nextIndex()
    do {
      let slot = try read()
      if !slot.isEmpty { slots.values[index] = slot }
    } catch {
      failure = error
    }
  }

  final func finish() throws -> _UIGen1.Slots {
    if let failure { throw failure }
    return slots
  }
}

private final class StructReading: FieldReading {
  private let finder: FieldFinder
  private var reader: _UIGen1.Reader { finder.object }

  init(_ slots: consuming _UIGen1.Slots, finder: FieldFinder) {
    self.finder = finder
    super.init(slots)
  }

  override func visit<Value: WireConvertible>(_ field: Field, _: Value.Type) {
    fill {
      let place = try finder.field(field.key)
      if field.isOptional, place == nil || place?.kind == .null { return .empty }
      return try read(Value.self, at: place ?? reader.required(field.key), keeping: field.rules)
    }
  }

  override func visit<Value: WireConvertible>(_ field: Field, default fallback: () -> Value) {
    fill {
      guard let place = try finder.field(field.key), place.kind != .null else { return Slot(fallback()) }
      return try read(Value.self, at: place, keeping: field.rules)
    }
  }

  /// The commonest types go straight into a slot, and not through generic code.
  private func read<Value: WireConvertible>(_: Value.Type, at place: _UIGen1.Reader, keeping rules: [_UIGen1.Rule])
    throws -> Slot
  {
    try place.keeping(rules) {
      if Value.self == String.self { return .string(try String(_from: place)) }
      if Value.self == Int.self { return .int(try Int(_from: place)) }
      if Value.self == Double.self { return .double(try Double(_from: place)) }
      return Slot(try Value(_from: place))
    }
  }

  override func visit<Value>(_ field: Field, _ coding: Coding<Value>) {
    fill { coding.slot(try reader.read(field.key, form: coding.form, keeping: field.rules)) }
  }

  override func visit<Value>(_ field: Field, _ coding: Coding<Value>, default fallback: () -> Value) {
    fill { coding.slot(try reader.read(field.key, form: coding.form, default: fallback, keeping: field.rules)) }
  }
}

private final class StructWriting: _UIGen1.FieldVisitor {
  private let writer: UnsafeMutablePointer<_UIGen1.Writer>

  init(_ slots: _UIGen1.Slots, to writer: UnsafeMutablePointer<_UIGen1.Writer>) {
    self.writer = writer
    super.init(slots)
  }

  override func visit<Value: WireConvertible>(_ field: Field, _: Value.Type) {
    switch slots.values[nextIndex()] {
    case .empty: break
    case .string(let value): write(field.key, value, as: field.writingRole)
    case .int(let value): write(field.key, value, as: field.writingRole)
    case .double(let value): write(field.key, value, as: field.writingRole)
    case .bool(let value): write(field.key, value, as: field.writingRole)
    case .other(let value): write(field.key, value, as: field.writingRole)
    }
  }

  override func visit<Value>(_ field: Field, _ coding: Coding<Value>) {
    writer.pointee.write(field.key, coding.value(slots.values[nextIndex()]), form: coding.form, as: field.writingRole)
  }

  override func constant(_ key: StaticString, _ value: some WireConvertible, as role: _UIGen1.Writer.Role) {
    write(key, value, as: role)
  }

  private func write(_ key: StaticString, _ value: some WireConvertible, as role: _UIGen1.Writer.Role) {
    if role.isEmpty { writer.pointee.write(key, value) } else { writer.pointee.write(key, value, as: role) }
  }
}
