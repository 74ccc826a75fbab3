import UIGenCore
import UIGenSchemaModel

extension SwiftEmitter {
  /// An expression for a default, to stand where its type is known.
  func expression(_ literal: Literal, of type: TypeExpression) -> String {
    if let plain = plainExpression(literal, of: type) { return plain }
    return "_UIGen1.constant(\(SwiftText.quoted(json: schema.wireValue(literal, of: type).description)))"
  }

  /// A `const` as its value on the wire, whose literal needs no type beside it.
  func constant(_ literal: Literal) -> String {
    switch literal {
    case .enumValue(let id, let index):
      guard case .enumeration(let enumeration) = schema[id].kind else { return "nil" }
      return rawValue(of: enumeration.values[index])
    case .double(let value): return value.isFinite ? value.description : "Swift.Double" + Self.number(value)
    case .string(let text): return SwiftText.quoted(text)
    default: return schema.wireValue(literal, of: .any).description
    }
  }

  func rawValue(of value: Enumeration.Value) -> String {
    value.number.map(String.init) ?? SwiftText.quoted(value.heading.key)
  }

  static func number(_ value: Double) -> String {
    if value.isNaN { return ".nan" }
    if value.isInfinite { return value > 0 ? ".infinity" : ".infinity * -1" }
    return value.magnitude < 1e15 && value == value.rounded() ? String(Int(value)) : value.description
  }

  /// Nil where Swift has no literal, or none that compiles quickly and without a warning.
  private func plainExpression(_ literal: Literal, of type: TypeExpression) -> String? {
    if case .null = literal, isOptional(type) { return "nil" }
    let base = schema.resolve(type).base
    switch (literal, base) {
    case (.null, _): return ".null"
    case (.list(let items), .attributes) where items.isEmpty: return "[]"
    case (.bool(let value), _): return String(value)
    case (.int(let value), _): return String(value)
    case (.double(let value), _): return base == .any && !value.isFinite ? nil : Self.number(value)
    case (.string(let text), _): return SwiftText.quoted(text)
    case (.url(let text), _): return "_UIGen1.url(\(SwiftText.quoted(text)))"
    case (.map(let members), .map) where members.isEmpty: return "[:]"
    case (.list(let items), .list(let element)) where items.count <= 16:
      let expressions = items.compactMap { plainExpression($0, of: element) }
      return expressions.count == items.count ? "[\(expressions.joined(separator: ", "))]" : nil
    case (.enumValue(let id, let index), _):
      guard case .enumeration(let enumeration) = schema[id].kind else { return nil }
      return caseExpression(enumeration.values[index].heading)
    case (.case(let id, let index, nil), _):
      guard case .cases(let cases) = schema[id].kind else { return nil }
      return caseExpression(cases.cases[index].heading)
    case (.branch(let id, let index, let value), _):
      guard case .oneOf(let branches) = schema[id].kind, let name = caseExpression(branches[index].heading) else {
        return nil
      }
      return plainExpression(value, of: branches[index].type).map { "\(name)(\($0))" }
    default: return nil
    }
  }

  private func caseExpression(_ heading: Heading) -> String? {
    heading.deprecation == nil ? "." + SwiftNames.member(heading, as: .enumCase).plain : nil
  }
}
