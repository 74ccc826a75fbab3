/// A default or a constant, read as its type. It never holds a node or a message; `attributes` can only be `.list([])`.
package enum Literal: Sendable {
  /// An absent optional, or the `null` of an `any`.
  case null
  case bool(Bool)
  case int(Int)
  /// May be infinite or not a number. Every number inside an `any` is one of these.
  case double(Double)
  case string(String)
  /// RFC 3339, as written.
  case date(String)
  case url(String)
  case uuid(String)
  /// Base64, as written.
  case bytes(String)
  /// A list, or an array inside an `any`.
  case list([Literal])
  /// A map, or an object inside an `any`.
  case map([(key: String, value: Literal)])
  /// The values of a struct or an inline payload, one for each field in order, defaults and constants filled in.
  case fields([Literal])
  /// An index into the enum's values.
  case enumValue(TypeID, Int)
  /// An index into the type's cases, and the payload if the case has one.
  indirect case `case`(TypeID, Int, Literal?)
  /// An index into the `oneOf`'s branches.
  indirect case branch(TypeID, Int, Literal)
}
