import UIGenSchemaModel

extension KotlinScope {
  /// The Kotlin for a type. Inside `generic()`, leave `message` out.
  func spell(_ type: TypeExpression, message: String? = nil) -> String {
    let argument = message ?? self.message
    switch type {
    case .scalar(let scalar): return spell(scalar)
    case .any: return runtime("WireValue")
    case .message: return argument
    case .node: return "\(runtime("ViewNode"))<\(argument)>"
    case .attributes: return "\(runtime("NodeAttributes"))<\(argument)>"
    case .optional(let wrapped):
      let inner = schema.resolve(wrapped)
      if inner.isOptional { return spell(wrapped, message: message) }
      guard inner.isNullable else { return spell(wrapped, message: message) + "?" }
      // An alias of a nullable type has its `?` inside, so it must be opened.
      let value = if case .nullable(let value) = wrapped { value } else { inner.base }
      return "\(runtime("Nullable"))<\(spell(value, message: message))>?"
    case .nullable(let wrapped): return spell(wrapped, message: message) + "?"
    case .embedded(let content, _): return spell(content, message: message)
    case .list(let item): return "\(kotlin("List"))<\(spell(item, message: message))>"
    case .map(let value): return "\(kotlin("Map"))<\(kotlin("String")), \(spell(value, message: message))>"
    case .named(let id): return reference(to: id, isType: true) + (schema[id].holdsMessages ? "<\(argument)>" : "")
    }
  }

  func spell(_ scalar: Scalar) -> String {
    switch scalar {
    case .string, .url: kotlin("String")
    case .bool: kotlin("Boolean")
    case .int: kotlin("Long")
    case .double: kotlin("Double")
    case .date, .day, .seconds, .milliseconds: runtime("WireDate")
    case .uuid: library("java.util", "UUID")
    case .bytes: runtime("WireBytes")
    }
  }
}
