import UIGenCodeGen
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
  func convenient(_ value: TypedValue, for field: Field) -> Listing {
    if case .node(let node) = value, !schema.resolve(field).isOptional { expression(node) } else { expression(value) }
  }

  /// The arguments of a modifier's shortest overload that can't be taken for another.
  private func arguments(_ value: TypedValue, for field: Field) -> [Listing] {
    switch value {
    case .plain(.bool(true), .bool): return []
    case .record(_, let record) where !record.arguments.isEmpty: return arguments(record, takingAnyNode: true)
    case .branch(let id, let branch, let inner):
      guard case .oneOf(let branches) = schema[id].kind, !schema.resolve(branch).isOptional,
        branches.count(where: { mayTake(inner, as: schema.resolve($0).base) }) == 1
      else { return ["\(name(of: id))\(expression(value))"] }
      if case .record(_, let record) = inner, !record.arguments.isEmpty { return arguments(inner, for: branch) }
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
      return record.arguments.allSatisfy { labels.contains(record.fields[$0.index].heading.memberName) }
    case (.record, _), (_, .fields), (.plain, .enumeration): return false
    case (.plain(_, let own), nil) where [.string, .bool].contains(own):
      return type == own || type == .any || type == .message
    case (.plain, nil): return type != .string && type != .bool
    case (.enumValue, nil): return type == .any || type == .message
    default: return true
    }
  }
}
