import UIGenSchemaModel

extension Schema {
  /// A default or a constant as it is on the wire, spelt in JavaScript.
  func javaScriptJSON(_ literal: Literal, as type: TypeExpression) -> String {
    let base = resolve(type).base
    switch literal {
    case .null: return "null"
    case .bool(let value): return String(value)
    case .int(let value): return String(value)
    case .double(let value):
      if value.isFinite { return JavaScriptSyntax.number(value) }
      return value.isNaN ? #""$nan""# : value > 0 ? #""$infinity""# : #""$-infinity""#
    case .string(let text), .date(let text), .url(let text), .uuid(let text), .bytes(let text):
      return JavaScriptSyntax.string(text)
    case .list(let items):
      let element = if case .list(let element) = base { element } else { TypeExpression.any }
      return "[" + items.map { javaScriptJSON($0, as: element) }.joined(separator: ", ") + "]"
    case .map(let entries):
      let element = if case .map(let element) = base { element } else { TypeExpression.any }
      return object(entries.map { ($0.key, javaScriptJSON($0.value, as: element)) })
    case .fields(let values):
      guard case .named(let id) = base, case .fields(let fields) = self[id].kind else { return "{}" }
      return object(members(values, of: fields))
    case .enumValue(let id, let index):
      guard case .enumeration(let enumeration) = self[id].kind else { return "null" }
      return enumeration.values[index].javaScriptLiteral
    case .branch(let id, let index, let value):
      guard case .oneOf(let branches) = self[id].kind else { return "null" }
      return javaScriptJSON(value, as: branches[index].type)
    case .case(let id, let index, let value):
      guard case .cases(let cases) = self[id].kind else { return "null" }
      return caseJSON(cases.cases[index], value, tag: cases.tag)
    }
  }

  private func caseJSON(_ entry: Entry, _ value: Literal?, tag: String?) -> String {
    let name = JavaScriptSyntax.string(entry.heading.key)
    guard let payload = entry.payload, let value else { return tag.map { object([($0, name)]) } ?? name }
    if let fields = fields(of: payload), case .fields(let values) = value {
      let members = members(values, of: fields)
      return object(tag.map { [($0, name)] + members } ?? [(entry.heading.key, object(members))])
    }
    let json = javaScriptJSON(value, as: payload.typeExpressions.first ?? .any)
    return object(tag.map { [($0, name), ("value", json)] } ?? [(entry.heading.key, json)])
  }

  private func members(_ values: [Literal], of fields: [Field]) -> [(String, String)] {
    zip(fields, values).compactMap { field, value in
      if case .null = value, resolve(field).isOptional { return nil }
      return (field.heading.key, javaScriptJSON(value, as: field.type))
    }
  }

  private func object(_ members: [(String, String)]) -> String {
    Phrase("{", members.map { Phrase("\(JavaScriptSyntax.key($0)): \($1)") }, "}").flat
  }
}

extension Enumeration.Value {
  var javaScriptLiteral: String { number.map(String.init) ?? JavaScriptSyntax.string(heading.key) }
}
