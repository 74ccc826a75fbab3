import UIGenSchemaModel

/// A value as a node's constructor or a modifier takes it. Where the schema has a node, any `NodeConvertible` will do.
struct KotlinNodeParameter {
  let name: String
  let typeExpression: TypeExpression
  /// What follows its type: empty, or ` = ` and a default.
  var defaultClause: String
  private let resolved: ResolvedType
  private let scope: KotlinScope

  init(_ name: String, _ type: TypeExpression, defaultClause: String, in scope: KotlinScope) {
    self.name = name
    self.defaultClause = defaultClause
    self.scope = scope
    typeExpression = type
    resolved = scope.schema.resolve(type)
  }

  init(_ field: KotlinField, in scope: KotlinScope) {
    self.init(field.name, field.typeExpression, defaultClause: field.defaultClause, in: scope)
  }

  var declaration: String {
    guard takesAnyNode else { return "\(name): \(scope.spell(typeExpression))\(defaultClause)" }
    return "\(name): \(scope.runtime("NodeConvertible"))<\(scope.message)>\(nullability)\(defaultClause)"
  }

  /// An expression for its value, of the schema's type.
  var value: String { takesAnyNode ? "\(name)\(nullability).node" : name }

  /// Its type without arguments, aliases and `?`. Two overloads must differ in these.
  var erasure: Erasure {
    if isThreeState { return .threeState }
    var type = resolved
    while let content = scope.schema.content(of: type) { type = content }
    return switch type.base {
    case .scalar(let scalar): .scalar(scope.spell(scalar))
    case .list: .list
    case .map: .map
    case .node: .node
    default: .other(type.base)
    }
  }

  enum Erasure: Hashable {
    case threeState, list, map, node
    case scalar(String)
    case other(TypeExpression)
  }

  private var isThreeState: Bool { resolved.isOptional && resolved.isNullable }
  private var takesAnyNode: Bool { resolved.base.nodeType != nil && !isThreeState }
  private var nullability: String { resolved.takesNull ? "?" : "" }
}
