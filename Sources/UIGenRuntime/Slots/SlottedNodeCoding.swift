extension _UIGen1.NodeReader {
  /// Reads a node's properties and events, but for its constants.
  public mutating func read(_ type: (some _UIGen1.Slotted).Type, into slots: inout _UIGen1.Slots) throws {
    slots = try withUnsafeMutablePointer(to: &self) { reader in
      let visitor = NodeReading(_UIGen1.Slots(taking: &slots), from: reader)
      type._list(visitor)
      return try visitor.finish()
    }
  }
}

extension _UIGen1.NodeWriter {
  /// Writes a node's properties and events, but for its constants.
  public mutating func writeFields<Node: _UIGen1.Slotted>(of node: Node) {
    withUnsafeMutablePointer(to: &self) { Node._list(NodeWriting(node._slots, to: $0)) }
  }
}

private final class NodeReading<Message: WireCodable>: FieldReading {
  private let reader: UnsafeMutablePointer<_UIGen1.NodeReader<Message>>

  init(_ slots: consuming _UIGen1.Slots, from reader: UnsafeMutablePointer<_UIGen1.NodeReader<Message>>) {
    self.reader = reader
    super.init(slots)
  }

  override func visit<Value: WireConvertible>(_ field: Field, _: Value.Type) {
    fill {
      guard field.isOptional else { return Slot(try reader.pointee.read(field.key, keeping: field.rules) as Value) }
      return Slot(unwrapping: try reader.pointee.readIfPresent(field.key, keeping: field.rules) as Value?)
    }
  }

  override func visit<Value>(_ field: Field, _ coding: Coding<Value>) {
    fill { coding.slot(try reader.pointee.read(field.key, form: coding.form, keeping: field.rules)) }
  }

  override func event(_ key: StaticString, named _: StaticString?) {
    fill { Slot(unwrapping: reader.pointee.readEvent(key).message) }
  }
}

private final class NodeWriting<Message: WireCodable>: _UIGen1.FieldVisitor {
  private let writer: UnsafeMutablePointer<_UIGen1.NodeWriter<Message>>

  init(_ slots: _UIGen1.Slots, to writer: UnsafeMutablePointer<_UIGen1.NodeWriter<Message>>) {
    self.writer = writer
    super.init(slots)
  }

  override func visit<Value: WireConvertible>(_ field: Field, _: Value.Type) {
    guard let value: Value = slots.values[nextIndex()].optionalValue() else { return }
    let role = field.writingRole
    if role.isEmpty { writer.pointee.write(field.key, value) } else { writer.pointee.write(field.key, value, as: role) }
  }

  override func visit<Value>(_ field: Field, _ coding: Coding<Value>) {
    writer.pointee.write(field.key, coding.value(slots.values[nextIndex()]), form: coding.form, as: field.writingRole)
  }

  override func event(_ key: StaticString, named _: StaticString?) {
    writer.pointee.writeEvent(key, _UIGen1.Event(slots[optional: nextIndex()]))
  }
}
