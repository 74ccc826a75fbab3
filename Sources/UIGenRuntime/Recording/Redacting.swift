extension _UIGen1 {
  /// A generated type that holds a `sensitive` value. `print`, `dump` and interpolation show it without that.
  public protocol Redacting: CustomReflectable {
    var _mirror: Mirror { get }
  }

  public typealias Shown = KeyValuePairs<String, any WireConvertible>

  public static func mirror(_ value: some Redacting, _ fields: Shown) -> Mirror {
    Mirror(value, children: fields.map { ($0.key, $0.value) }, displayStyle: .struct)
  }

  /// For a case whose associated values have labels, or that has none.
  public static func mirror(_ value: some Redacting, case name: String, fields: Shown = [:]) -> Mirror {
    Mirror(value, children: fields.isEmpty ? [] : [(name, AssociatedValues(fields: fields))], displayStyle: .enum)
  }

  public static func mirror(_ value: some Redacting, case name: String, _ payload: any WireConvertible) -> Mirror {
    Mirror(value, children: [(name, payload)], displayStyle: .enum)
  }

  private struct AssociatedValues: CustomReflectable {
    let fields: Shown

    var customMirror: Mirror { Mirror(self, children: fields.map { ($0.key, $0.value) }, displayStyle: .tuple) }
  }
}

extension _UIGen1.Redacting {
  public var customMirror: Mirror { _mirror }
}

extension _UIGen1.Redacting where Self: ComponentNode {
  public var _mirror: Mirror { Mirror(self, children: ["node": node], displayStyle: .struct) }
}

extension Fragment: CustomReflectable {
  var customMirror: Mirror { Mirror(self, children: ["json": redactedJSON], displayStyle: .struct) }
}

/// An optional, a list or a map.
private protocol WireContainer {
  static var elementType: Any.Type { get }
}

extension Optional: WireContainer {
  fileprivate static var elementType: Any.Type { Wrapped.self }
}

extension Nullable: WireContainer {
  fileprivate static var elementType: Any.Type { Wrapped.self }
}

extension Array: WireContainer {
  fileprivate static var elementType: Any.Type { Element.self }
}

extension Dictionary: WireContainer {
  fileprivate static var elementType: Any.Type { Value.self }
}

func holdsSecrets(_ type: Any.Type) -> Bool {
  (type as? any WireContainer.Type).map { holdsSecrets($0.elementType) } ?? (type is any _UIGen1.Redacting.Type)
}
