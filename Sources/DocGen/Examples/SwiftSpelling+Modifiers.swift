import UIGenCore
import UIGenSchemaModel

extension SwiftSpelling {
  func calls(_ attributes: [TypedValue.Attribute]) -> Listing {
    attributes.reduce("") { calls, attribute in
      let modifier = schema[attribute.modifier]
      self.import(modifier.module)
      let arguments = modifier.field.constant == nil ? arguments(attribute.value, for: modifier.field) : []
      return "\(calls)\(Listing(".\(names.methodName(of: modifier))(", arguments, ")"))"
    }
  }

  /// Components and modifiers take any kind of node for a `node`.
  func convenient(_ value: TypedValue, for field: Field, isProperty: Bool = false) -> Listing {
    if case .node(let node) = value, !schema.resolve(field).takesNull { return expression(node) }
    return expression(value, for: field, isProperty: isProperty)
  }

  /// The arguments of a modifier's shortest overload that can't be taken for another.
  private func arguments(_ value: TypedValue, for field: Field) -> [Listing] {
    guard !schema.resolve(field).isNullable else { return [expression(value, as: field.type)] }
    switch value {
    case .scalar(true, .bool): return []
    case .record(_, let record) where record.contains(where: \.isArgument):
      return arguments(record, takingAnyNode: true)
    case .branch(let id, let chosen):
      let (branch, inner) = (chosen.field, chosen.value)
      guard case .oneOf(let branches) = schema[id].kind, !schema.resolve(branch).takesNull,
        branches.count(where: { mayTake(inner, as: schema.resolve($0).base) }) == 1
      else { return ["\(name(of: id))\(expression(value))"] }
      if case .record(_, let record) = inner, record.contains(where: \.isArgument) {
        return arguments(inner, for: branch)
      }
      return [convenient(inner, for: branch)]
    default: return [convenient(value, for: field)]
    }
  }

  /// Whether the overload for a branch of this type could take the value as it is spelt. In doubt, it could.
  private func mayTake(_ value: TypedValue, as type: TypeExpression) -> Bool {
    var kind: TypeDeclaration.Kind?
    if case .named(let id) = type { kind = schema[id].kind }
    switch (value, kind) {
    case (.record(_, let record), .fields(let fields)):
      let labels = Set(fields.map(\.heading.memberName))
      return record.allSatisfy { !$0.isArgument || labels.contains($0.field.heading.memberName) }
    case (.record, _), (_, .fields), (.scalar, .enumeration), (.any, .enumeration): return false
    case (.scalar(_, let own), nil) where own == .string || own == .bool:
      return type == .scalar(own) || type == .any || type == .message
    case (.scalar, nil), (.any, nil): return type != .string && type != .bool
    case (.enumValue, nil): return type == .any || type == .message
    default: return true
    }
  }
}
