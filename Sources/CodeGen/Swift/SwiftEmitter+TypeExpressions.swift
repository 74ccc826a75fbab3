import UIGenCodeGen
import UIGenSchemaModel

extension SwiftEmitter {
  /// The Swift for a type. Library types are qualified, since an app may have a `Data` of its own.
  func spell(_ type: TypeExpression, message: String = "Message") -> String {
    switch type {
    case .scalar(let scalar): return scalar.qualifiedSwiftType
    case .any: return "UIGenRuntime.WireValue"
    case .message: return message
    case .node: return "UIGenRuntime.ViewNode<\(message)>"
    case .attributes: return "UIGenRuntime.NodeAttributes<\(message)>"
    case .optional(let wrapped):
      let inner = schema.resolve(wrapped)
      if inner.isOptional { return spell(wrapped, message: message) }
      guard inner.isNullable else { return spell(wrapped, message: message) + "?" }
      // An alias of a nullable type is a Swift optional, so it must be opened.
      let value = if case .nullable(let value) = wrapped { value } else { inner.base }
      return "UIGenRuntime.Nullable<\(spell(value, message: message))>?"
    case .nullable(let wrapped): return spell(wrapped, message: message) + "?"
    case .embedded(let content, _): return spell(content, message: message)
    case .list(let element):
      // The time that Swift takes to parse a type doubles with each array in brackets around it.
      let inner = spell(element, message: message)
      return inner.utf8.count { $0 == UInt8(ascii: "[") } < 6 ? String(line: "[\(inner)]") : "Swift.Array<\(inner)>"
    case .map(let value): return "[Swift.String: \(spell(value, message: message))]"
    case .named(let id):
      return schema.types[id.index].holdsMessages ? "\(reference(to: id))<\(message)>" : reference(to: id)
    }
  }

  /// An expression for `value` with every message in it passed through `transform`. It needs a `try`.
  func mapped(_ value: String, of type: TypeExpression) -> String {
    guard schema.holdsMessages(type) else { return value }
    let opened = layers(of: type)
    var (opening, subject, closing) = ("", value, "")
    for (index, layer) in opened.layers.enumerated() {
      // With `Optional.map` here too, type checking would take exponential time.
      if layer == .optional, index + 1 < opened.layers.count {
        subject += "?"
        continue
      }
      opening += subject + (layer == .map ? ".mapValues { try " : ".map { try ")
      (subject, closing) = ("$0", closing + " }")
    }
    let innermost = opened.core == .message ? "transform(\(subject))" : subject + ".map(transform)"
    return opening + innermost + closing
  }
}
