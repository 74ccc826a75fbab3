import UIGenCore

extension Schema {
  /// A default or a constant as it is on the wire.
  package func wireValue(_ literal: Literal, of type: TypeExpression) -> WireValue {
    let base = resolve(type).base
    let itemType: TypeExpression =
      switch base {
      case .list(let item), .map(let item): item
      default: .any
      }
    switch literal {
    case .null: return .null
    case .bool(let value): return .bool(value)
    case .int(let value): return .number(Double(value))
    case .double(let value): return _UIGen1.Rules.specialName(of: value).map { .string("\($0)") } ?? .number(value)
    case .string(let text), .date(let text), .url(let text), .uuid(let text), .bytes(let text): return .string(text)
    case .list(let items): return .array(items.map { wireValue($0, of: itemType) })
    case .map(let members): return .object(WireObject(members.map { ($0.key, wireValue($0.value, of: itemType)) }))
    case .fields:
      guard case .named(let id) = base, case .fields(let fields) = self[id].kind else { break }
      return .object(WireObject(members(of: literal, fields)))
    case .enumValue(let id, let index):
      guard case .enumeration(let enumeration) = self[id].kind else { break }
      return enumeration.values[index].wireValue
    case .branch(let id, let index, let value):
      guard case .oneOf(let branches) = self[id].kind else { break }
      return wireValue(value, of: branches[index].type)
    case .case(let id, let index, let payload):
      guard case .cases(let cases) = self[id].kind else { break }
      return wireValue(of: cases.cases[index], holding: payload, tag: cases.tag)
    }
    return .null
  }

  private func wireValue(of entry: Entry, holding literal: Literal?, tag: String?) -> WireValue {
    let name = entry.heading.key
    let head = tag.map { [($0, WireValue.string(name))] } ?? []
    guard let literal, let payload = entry.payload else {
      return tag == nil ? .string(name) : .object(WireObject(head))
    }
    if let fields = fields(of: payload) {
      let object = WireValue.object(WireObject(head + members(of: literal, fields)))
      return tag == nil ? [name: object] : object
    }
    let value = wireValue(literal, of: payload.typeExpressions[0])
    return .object(WireObject(head + [(tag == nil ? name : "value", value)]))
  }

  private func members(of literal: Literal, _ fields: [Field]) -> [(String, WireValue)] {
    guard case .fields(let values) = literal else { return [] }
    return zip(fields, values).compactMap { field, value in
      if case .null = value, resolve(field).isOptional { return nil }
      return (field.heading.key, wireValue(value, of: field.type))
    }
  }
}

extension Enumeration.Value {
  package var wireValue: WireValue { number.map { .number(Double($0)) } ?? .string(heading.key) }
}
