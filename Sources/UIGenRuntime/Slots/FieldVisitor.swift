extension _UIGen1 {
  /// Is told of each field of a `Slotted` type, in the order of its slots. One list so serves to read, write and print.
  ///
  /// `field` is for a type that is not optional in Swift, and `optional` for one that is. `named` gives the property's
  /// name where that isn't its key. The short overloads spare each call the code for default arguments.
  public class FieldVisitor {
    struct Field {
      let key: StaticString
      var name: StaticString?
      var isOptional = false
      var role: Writer.Role = []
      var rules: [Rule] = []

      var isSensitive: Bool { rules.contains { $0.kind == .sensitive } }
      var writingRole: Writer.Role { isSensitive ? role.union(.sensitive) : role }
    }

    /// A field's form, and how a value of its whole type goes into a slot and comes out.
    struct Coding<Value: WireConvertible> {
      let form: Form<Value>
      let slot: (Value) -> Slot
      let value: (Slot) -> Value
    }

    // No access overlaps another, and checking that would take a tenth of the time.
    @exclusivity(unchecked) final var slots: Slots
    @exclusivity(unchecked) private final var index = 0

    init(_ slots: consuming Slots) {
      self.slots = slots
    }

    /// The slot of the field that is being visited. Asking moves on to the next.
    final func nextIndex() -> Int {
      defer { index &+= 1 }
      return index
    }

    /// `Value` is the type of what the slot holds.
    func visit<Value: WireConvertible>(_ field: Field, _: Value.Type) {}

    func visit<Value: WireConvertible>(_ field: Field, default _: () -> Value) { visit(field, Value.self) }

    func visit<Value>(_ field: Field, _ coding: Coding<Value>) {}

    func visit<Value>(_ field: Field, _ coding: Coding<Value>, default _: () -> Value) { visit(field, coding) }

    /// A node's event, whose slot holds its message.
    public func event(_ key: StaticString, named name: StaticString? = nil) {}

    /// A struct's `const`, which has no slot. Generated code checks it before it reads any other field.
    public func constant(_ key: StaticString, _ value: some WireConvertible, as role: Writer.Role = []) {}
  }
}

extension _UIGen1.FieldVisitor {
  public func field(_ key: StaticString, _ type: (some WireConvertible).Type) {
    visit(Field(key: key), type)
  }

  public func field(_ key: StaticString, _ type: (some WireConvertible).Type, named name: StaticString) {
    visit(Field(key: key, name: name), type)
  }

  public func field(
    _ key: StaticString, _ type: (some WireConvertible).Type, named name: StaticString? = nil,
    as role: _UIGen1.Writer.Role = [], rules: _UIGen1.Rule...
  ) {
    visit(Field(key: key, name: name, role: role, rules: rules), type)
  }

  public func field<Value: WireConvertible>(
    _ key: StaticString, _: Value.Type, named name: StaticString? = nil, as role: _UIGen1.Writer.Role = [],
    default fallback: @autoclosure () -> Value, rules: _UIGen1.Rule...
  ) {
    visit(Field(key: key, name: name, role: role, rules: rules), default: fallback)
  }

  public func field<Value>(
    _ key: StaticString, _: Value.Type, named name: StaticString? = nil, as role: _UIGen1.Writer.Role = [],
    form: _UIGen1.Form<Value>, rules: _UIGen1.Rule...
  ) {
    visit(Field(key: key, name: name, role: role, rules: rules), Self.required(form))
  }

  public func field<Value>(
    _ key: StaticString, _: Value.Type, named name: StaticString? = nil, as role: _UIGen1.Writer.Role = [],
    form: _UIGen1.Form<Value>, default fallback: @autoclosure () -> Value, rules: _UIGen1.Rule...
  ) {
    visit(Field(key: key, name: name, role: role, rules: rules), Self.required(form), default: fallback)
  }

  public func optional<Value: WireConvertible>(_ key: StaticString, _: Value?.Type) {
    visit(Field(key: key, isOptional: true), Value.self)
  }

  public func optional<Value: WireConvertible>(_ key: StaticString, _: Value?.Type, named name: StaticString) {
    visit(Field(key: key, name: name, isOptional: true), Value.self)
  }

  public func optional<Value: WireConvertible>(
    _ key: StaticString, _: Value?.Type, named name: StaticString? = nil, as role: _UIGen1.Writer.Role = [],
    rules: _UIGen1.Rule...
  ) {
    visit(Field(key: key, name: name, isOptional: true, role: role, rules: rules), Value.self)
  }

  public func optional<Value>(
    _ key: StaticString, _: Value?.Type, named name: StaticString? = nil, as role: _UIGen1.Writer.Role = [],
    form: _UIGen1.Form<Value?>, rules: _UIGen1.Rule...
  ) {
    visit(Field(key: key, name: name, isOptional: true, role: role, rules: rules), Self.optional(form))
  }

  public func optional<Value>(
    _ key: StaticString, _: Value?.Type, named name: StaticString? = nil, as role: _UIGen1.Writer.Role = [],
    form: _UIGen1.Form<Value?> = .optional(.plain), default fallback: @autoclosure () -> Value?,
    rules: _UIGen1.Rule...
  ) {
    let field = Field(key: key, name: name, isOptional: true, role: role, rules: rules)
    visit(field, Self.optional(form), default: fallback)
  }

  private static func required<Value>(_ form: _UIGen1.Form<Value>) -> Coding<Value> {
    Coding(form: form, slot: Slot.init, value: { $0.value() })
  }

  private static func optional<Value>(_ form: _UIGen1.Form<Value?>) -> Coding<Value?> {
    Coding(form: form, slot: Slot.init(unwrapping:), value: { $0.optionalValue() })
  }
}
