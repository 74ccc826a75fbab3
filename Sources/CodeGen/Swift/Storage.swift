import UIGenCodeGen
import UIGenSchemaModel

/// Where a struct or a node keeps a field: under its own name, under a hidden one, or in a slot.
struct Storage {
  let field: SwiftField
  let isBoxed: Bool
  /// The default of a node's property, which is stored as nil until it is set.
  var fallback: String? { unset == nil ? nil : field.defaultValue }
  /// The type of such a property.
  private let unset: (type: String, layers: TypeLayers)?
  private let slotIndex: Int?
  /// Whether it is behind a computed property. A deprecated field is, so that the type's own code draws no warning.
  let isHidden: Bool

  init(_ field: SwiftField, isBoxed: Bool = false, unset: (type: String, layers: TypeLayers)? = nil, slot: Int? = nil) {
    self.field = field
    self.isBoxed = isBoxed
    self.unset = unset
    slotIndex = slot
    isHidden = isBoxed || unset != nil || slot != nil || field.field.heading.deprecation != nil
  }

  var slot: Slot? { slotIndex.map { Slot(index: $0, isOptional: isOptional) } }

  var name: String { slot?.expression ?? (isHidden ? SwiftNames.hidden(field.name.plain) : field.name.plain) }

  var type: String {
    if isBoxed { return "_UIGen1.Box<\(field.type)>" }
    return unset?.type ?? field.type
  }

  /// Those of the stored value.
  var layers: TypeLayers { unset?.layers ?? field.layers }

  var isOptional: Bool { unset != nil || field.layers.layers.first == .optional }

  /// Whether the stored value tells an unset property from a `null`, which the property's own type can't.
  private var wrapsInNullable: Bool {
    layers.layers.count > field.layers.layers.count && field.layers.layers.first == .optional
  }

  /// An expression for the stored value, in a method whose own names are `writer` or `transform`.
  var value: String {
    if slotIndex != nil, unset != nil || field.field.heading.deprecation != nil { return "(\(name) as \(type))" }
    if isHidden, slotIndex == nil { return isBoxed ? name + ".value" : name }
    let name = field.name.plain
    return name == "writer" || name == "transform" ? "self." + name : field.name.escaped
  }

  func assigning(_ value: Printer.Line) -> Printer.Line {
    if slotIndex != nil { return "\(name) = \(value)" }
    return isBoxed ? "self.\(name) = .holding(\(value))" : "self.\(name) = \(value)"
  }

  @_disfavoredOverload func assigning(_ value: String) -> Printer.Line { assigning("\(value)") }

  /// Those of the computed property.
  var accessors: [String] {
    let name = name
    guard let fallback else {
      if isBoxed { return ["get { \(value) }", "set { \(name) = .holding(newValue) }"] }
      return ["get { \(name) }", "set { \(name) = newValue }"]
    }
    guard wrapsInNullable else {
      return [
        "get { \(field.layers.layers.first == .optional ? value : name) ?? \(fallback) }", "set { \(name) = newValue }",
      ]
    }
    return [
      "get { (\(value) ?? UIGenRuntime.Nullable(\(fallback))).value }",
      "set { \(name) = UIGenRuntime.Nullable(newValue) }",
    ]
  }
}
