import UIGenCore
import UIGenSchemaModel

extension SwiftEmitter {
  /// An expression for a default, to stand where its type is known.
  func expression(_ value: TypedValue, of type: TypeExpression) -> String {
    literal(value, of: type)
      ?? "_UIGen1.constant(\(SwiftText.quoted(json: value.json.description))\(layers(of: type).formArgument))"
  }

  /// The arguments that give a reader the other spellings of a `const`, each with the comma that goes before it.
  func spellingArguments(of constant: TypedValue) -> String {
    guard case .enumValue(let id, let value) = constant, case .enumeration(let enumeration) = schema[id].kind else {
      return ""
    }
    let aliases = value.aliases.map { SwiftText.quoted($0) }.joined(separator: ", ")
    return (aliases.isEmpty ? "" : ", aliases: [\(aliases)]") + (enumeration.ignoresCase ? ", ignoringCase: true" : "")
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
  private func literal(_ value: TypedValue, of type: TypeExpression) -> String? {
    let type = schema.resolve(type)
    guard type.isOptional, type.isNullable else { return literal(value, inside: type.base) }
    switch value {
    case .absent, .null: return ".null"
    default: return literal(value, inside: type.base).map { ".value(\($0))" }
    }
  }

  /// - Parameter base: The value's type, without its aliases, `?` and `nullable`.
  private func literal(_ value: TypedValue, inside base: TypeExpression) -> String? {
    switch value {
    case .absent, .null: return "nil"
    case .embedded(let content):
      guard case .embedded(let type, _) = base else { return nil }
      return literal(content, of: type)
    case .scalar(let json, let scalar): return scalar.swiftLiteral(json)
    case .any(.null): return ".null"
    case .any(let json): return [Scalar.string, .bool, .double].first { $0.accepts(json) }?.swiftLiteral(json)
    case .attributes(let attributes): return attributes.isEmpty ? "[]" : nil
    case .map(let members): return members.isEmpty ? "[:]" : nil
    case .list(let items):
      guard case .list(let item) = base, items.count <= 16 else { return nil }
      let literals = items.compactMap { literal($0, of: item) }
      return literals.count == items.count ? "[\(literals.joined(separator: ", "))]" : nil
    case .enumValue(_, let value): return caseExpression(value.heading)
    case .choice(_, let choice): return choice.payload == nil ? caseExpression(choice.heading) : nil
    case .unlisted(_, let json): return literal(.any(json), of: .any).map { ".unlisted(\($0))" }
    case .branch(_, let branch):
      guard let name = caseExpression(branch.field.heading) else { return nil }
      return literal(branch.value, of: branch.field.type).map { "\(name)(\($0))" }
    case .record, .node: return nil
    }
  }

  private func caseExpression(_ heading: Heading) -> String? {
    heading.deprecation == nil ? "." + SwiftNames.member(heading, as: .enumCase).plain : nil
  }
}
