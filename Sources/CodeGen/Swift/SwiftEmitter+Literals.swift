import UIGenCore
import UIGenSchemaModel

extension SwiftEmitter {
  /// An expression for a default, to stand where its type is known.
  func expression(_ value: TypedValue) -> String {
    literal(value) ?? "_UIGen1.constant(\(SwiftText.quoted(json: value.json.description)))"
  }

  /// A `const` as its value on the wire, whose literal needs no type beside it.
  func constant(_ value: TypedValue) -> String {
    if case .scalar(.number(let number), .double) = value { return number.description }
    return value.json.stringValue.map { SwiftText.quoted($0) } ?? value.json.description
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
  private func literal(_ value: TypedValue) -> String? {
    switch value {
    case .absent: return "nil"
    case .scalar(let json, let scalar): return scalar.swiftLiteral(json)
    case .any(.null): return ".null"
    case .any(let json): return [Scalar.string, .bool, .double].first { $0.accepts(json) }?.swiftLiteral(json)
    case .attributes(let attributes): return attributes.isEmpty ? "[]" : nil
    case .map(let members): return members.isEmpty ? "[:]" : nil
    case .list(let items):
      let literals = items.count <= 16 ? items.compactMap(literal) : []
      return literals.count == items.count ? "[\(literals.joined(separator: ", "))]" : nil
    case .enumValue(_, let value): return caseExpression(value.heading)
    case .choice(_, let choice): return choice.payload == nil ? caseExpression(choice.heading) : nil
    case .unlisted(_, let json): return literal(.any(json)).map { ".unlisted(\($0))" }
    case .branch(_, let branch):
      return caseExpression(branch.field.heading).flatMap { name in literal(branch.value).map { "\(name)(\($0))" } }
    case .record, .node: return nil
    }
  }

  private func caseExpression(_ heading: Heading) -> String? {
    heading.deprecation == nil ? "." + SwiftNames.member(heading, as: .enumCase).plain : nil
  }
}
