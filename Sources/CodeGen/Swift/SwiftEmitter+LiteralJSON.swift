import UIGenRuntime
import UIGenSchemaModel

extension SwiftEmitter {
  /// A default as compact JSON.
  func json(_ literal: Literal, of type: TypeExpression) -> String {
    wireValue(literal, of: type).description
  }

  private func wireValue(_ literal: Literal, of type: TypeExpression) -> WireValue {
    let itemType: TypeExpression =
      switch schema.resolve(type).base {
      case .list(let item), .map(let item): item
      default: .any
      }
    switch literal {
    case .null: return .null
    case .bool(let value): return .bool(value)
    case .int(let value): return .number(Double(value))
    case .double(let value): return .number(value)
    case .string(let text), .date(let text), .url(let text), .uuid(let text), .bytes(let text): return .string(text)
    case .list(let items): return .array(items.map { wireValue($0, of: itemType) })
    case .map(let members): return .object(WireObject(members.map { ($0.key, wireValue($0.value, of: itemType)) }))
    case .fields:
      guard case .named(let id) = schema.resolve(type).base, case .fields(let fields) = schema[id].kind else { break }
      return .object(WireObject(members(of: literal, fields)))
    case .enumValue(let id, let index):
      guard case .enumeration(let enumeration) = schema[id].kind else { break }
      let value = enumeration.values[index]
      return value.number.map { .number(Double($0)) } ?? .string(value.heading.key)
    case .branch(let id, let index, let value):
      guard case .oneOf(let branches) = schema[id].kind else { break }
      return wireValue(value, of: branches[index].type)
    case .case(let id, let index, let payload):
      guard case .cases(let cases) = schema[id].kind else { break }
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
    if let fields = schema.fields(of: payload) {
      let object = WireValue.object(WireObject(head + members(of: literal, fields)))
      return tag == nil ? [name: object] : object
    }
    let value = wireValue(literal, of: payload.typeExpressions[0])
    return .object(WireObject(head + [(tag == nil ? name : "value", value)]))
  }

  private func members(of literal: Literal, _ fields: [Field]) -> [(String, WireValue)] {
    guard case .fields(let values) = literal else { return [] }
    return zip(fields, values).map { ($0.heading.key, wireValue($1, of: $0.type)) }
  }
}
