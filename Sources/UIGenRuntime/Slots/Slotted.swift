extension _UIGen1 {
  /// A generated struct or node that keeps its fields in `Slots`. It prints as if they were stored properties.
  public protocol Slotted: CustomReflectable {
    var _slots: Slots { get }
    static func _list(_ fields: FieldVisitor)
  }

  /// Names a type in an expression, where a property of the same name would hide it.
  public typealias Itself<Value> = Value
}

extension _UIGen1.Slotted {
  /// - Parameter message: What a node's events hold.
  fileprivate func mirror<Message: WireCodable>(
    message: Message.Type = WireValue.self, adding others: [(String, Any)] = []
  ) -> Mirror {
    let visitor = FieldShowing<Message>(_slots)
    Self._list(visitor)
    return Mirror(self, children: (visitor.children + others).map { ($0, $1) }, displayStyle: .struct)
  }
}

extension _UIGen1.Slotted where Self: WireCodable {
  public static func == (left: Self, right: Self) -> Bool { left._slots == right._slots }

  public func hash(into hasher: inout Hasher) { _slots.hash(into: &hasher) }

  public var customMirror: Mirror { mirror() }
}

extension _UIGen1.Slotted where Self: WireCodable & _UIGen1.Redacting {
  public var _mirror: Mirror { mirror() }

  /// Settles the choice between the two that it would have.
  public var customMirror: Mirror { mirror() }
}

extension _UIGen1.Slotted where Self: ComponentNode {
  public var customMirror: Mirror {
    let children = node.children
    return mirror(
      message: Message.self, adding: (children.isEmpty ? [] : [("children", children)]) + [("modifiers", modifiers)])
  }
}

private final class FieldShowing<Message: WireCodable>: _UIGen1.FieldVisitor {
  var children: [(String, Any)] = []

  override func visit<Value: WireConvertible>(_ field: Field, _: Value.Type) {
    let slot = slots.values[nextIndex()]
    show(field, field.isOptional ? (slot.optionalValue() as Value?) as Any : slot.value() as Value)
  }

  override func visit<Value>(_ field: Field, _ coding: Coding<Value>) {
    show(field, coding.value(slots.values[nextIndex()]))
  }

  override func event(_ key: StaticString, named name: StaticString?) {
    visit(Field(key: key, name: name, isOptional: true), Message.self)
  }

  private func show(_ field: Field, _ value: Any) {
    children.append(((field.name ?? field.key).description, field.isSensitive ? "$redacted" : value))
  }
}
