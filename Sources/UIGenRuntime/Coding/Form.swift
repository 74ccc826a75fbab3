extension _UIGen1 {
  /// How a value looks on the wire, where its Swift type doesn't tell: a `Date` may be a day, and a `nil` a `null`.
  public struct Form<Value: WireConvertible>: Sendable {
    let read: @Sendable (Reader) throws -> Value
    let write: @Sendable (Value, inout Writer) -> Void
    /// The value that stands for a missing key. Nil if the key is required.
    var absent: Value?
    /// Whether `null` is a value of its own, which no default replaces.
    var keepsNull = false

    /// The form that the type has by itself.
    public static var plain: Form { Form(read: { try $0.value() }, write: { $1.write(value: $0) }) }

    /// `T?`
    public static func optional<Wrapped>(_ form: Form<Wrapped>) -> Form where Value == Wrapped? {
      var optional = nullable(form)
      optional.absent = .some(nil)
      optional.keepsNull = false
      return optional
    }

    /// `nullable<T>`
    public static func nullable<Wrapped>(_ form: Form<Wrapped> = .plain) -> Form where Value == Wrapped? {
      Form(
        read: { $0.kind == .null ? nil : try form.read($0) },
        write: { value, writer in
          if let value { form.write(value, &writer) } else { writer.writeNull() }
        }, keepsNull: true)
    }

    /// `nullable<T>?`
    public static func optionalNullable<Wrapped>(_ form: Form<Wrapped> = .plain) -> Form
    where Value == Nullable<Wrapped>? {
      let inner = Form<Wrapped?>.nullable(form)
      return Form(
        read: { Nullable(try inner.read($0)) }, write: { inner.write($0?.value, &$1) }, absent: .some(nil),
        keepsNull: true)
    }

    public static func list<Element>(_ form: Form<Element>) -> Form where Value == [Element] {
      Form(
        read: { reader in
          try reader.require(.array, "an array")
          return try reader.elements(form.read)
        },
        write: { elements, writer in
          writer.open("[")
          for element in elements where writer.fault != .tooDeep {
            writer.beginElement()
            form.write(element, &writer)
          }
          writer.close("]")
        })
    }

    public static func map<Item>(_ form: Form<Item>) -> Form where Value == [String: Item] {
      Form(
        read: { reader in
          try reader.requireObject()
          return Dictionary(try reader.members.map { ($0.key.string, try form.read($0.value)) }) { $1 }
        },
        write: { items, writer in
          writer.beginObject()
          for (key, item) in items.sorted(by: { $0.key < $1.key }) where writer.fault != .tooDeep {
            key.withBytes { writer.write(key: $0) }
            form.write(item, &writer)
          }
          writer.endObject()
        })
    }

    /// A string that holds the value's JSON. The `rules` are for that value.
    public static func json(_ form: Form = .plain, rules: [Rule] = []) -> Form {
      Form(
        read: { reader in try reader.embedded { try $0.value(form: form, keeping: rules) } },
        write: { value, writer in writer.embed { form.write(value, &$0) } })
    }

    func isAbsent(_ value: Value) -> Bool { absent.map { $0 == value } ?? false }
  }
}

extension _UIGen1.Reader {
  /// Reads the value here.
  public func value<Value>(form: _UIGen1.Form<Value>, _ rules: _UIGen1.Rule...) throws -> Value {
    try value(form: form, keeping: rules)
  }

  /// Reads a field of the object here. The form says whether it may be absent.
  public func read<Value>(_ key: StaticString, form: _UIGen1.Form<Value>, _ rules: _UIGen1.Rule...) throws -> Value {
    try read(key, form: form, keeping: rules)
  }

  func read<Value>(_ key: StaticString, form: _UIGen1.Form<Value>, keeping rules: [_UIGen1.Rule]) throws -> Value {
    guard let absent = form.absent else { return try required(key).value(form: form, keeping: rules) }
    guard let field = try field(key) else { return absent }
    return try field.value(form: form, keeping: rules)
  }

  /// Reads a field that takes its default when it is absent, or is a `null` that the form doesn't keep.
  public func read<Value>(
    _ key: StaticString, form: _UIGen1.Form<Value>, default fallback: @autoclosure () -> Value,
    _ rules: _UIGen1.Rule...
  ) throws -> Value {
    try read(key, form: form, default: fallback, keeping: rules)
  }

  func read<Value>(
    _ key: StaticString, form: _UIGen1.Form<Value>, default fallback: () -> Value, keeping rules: [_UIGen1.Rule]
  ) throws -> Value {
    guard let field = try field(key), field.kind != .null || form.keepsNull else { return fallback() }
    return try field.value(form: form, keeping: rules)
  }

  func value<Value>(form: _UIGen1.Form<Value>, keeping rules: [_UIGen1.Rule]) throws -> Value {
    var inner = self
    inner.isRoot = false
    return try keeping(rules) { try form.read(inner) }
  }
}

extension _UIGen1.Writer {
  /// Writes a field of the open object, unless the form says that it is absent.
  public mutating func write<Value>(
    _ key: StaticString, _ value: Value, form: _UIGen1.Form<Value>, as role: Role = []
  ) {
    guard !gathers(value), !form.isAbsent(value) else { return }
    write(key: _UIGen1.Bytes(key))
    write(value: value, form: form, as: role)
  }

  /// Writes an untagged case and its payload.
  public mutating func writeCase<Value>(
    _ name: StaticString, _ payload: Value, form: _UIGen1.Form<Value>, as role: Role = []
  ) {
    beginObject()
    write(key: _UIGen1.Bytes(name))
    write(value: payload, form: form, as: role)
    endObject()
  }

  /// Writes the value of a `oneOf`.
  public mutating func writeBranch<Value>(_ value: Value, form: _UIGen1.Form<Value>, as role: Role = []) {
    write(value: value, form: form, as: role)
  }

  mutating func write<Value>(value: Value, form: _UIGen1.Form<Value>, as role: Role) {
    isRoot = false
    guard fault != .tooDeep else { return }
    isInMessageField = marks != nil && role.contains(.message)
    marking(asSensitive: role.contains(.sensitive)) { form.write(value, &$0) }
    isInMessageField = false
    endOfAbsentValue = -1
  }
}
