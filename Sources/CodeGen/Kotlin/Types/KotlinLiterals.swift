import UIGenCodeGen
import UIGenCore
import UIGenSchemaModel

/// Writes defaults and constants as Kotlin expressions, to stand where their type is known.
struct KotlinLiterals {
  private let scope: KotlinScope
  /// The most values that one literal may hold. A larger one is read from its JSON, as a method holds only 64 KB.
  private let valueLimit: Int

  /// - Parameter count: How many literals may share a method.
  init(_ scope: KotlinScope, sharedBy count: Int = 1) {
    self.scope = scope
    valueLimit = max(1, min(24, 1000 / max(count, 1)))
  }

  private var schema: Schema { _read { yield scope.schema } }

  func expression(_ value: TypedValue, of type: TypeExpression) -> String {
    literal(value, of: type) ?? reading(value, of: type)
  }

  /// Nil for a value that is too large, and whose `expression` needs a codec.
  func literal(_ value: TypedValue, of type: TypeExpression) -> String? {
    var budget = valueLimit
    return literal(value, of: type, budget: &budget)
  }

  private func reading(_ value: TypedValue, of type: TypeExpression) -> String {
    let json = KotlinText.quoted(raw: value.json.description)
    let reading = "\(KotlinCodecs(scope).expression(for: type)).fromJson(\(json))"
    guard schema.holdsMessages(type) else { return reading }
    // A default holds no message, so any type argument is right for it.
    let target = scope.spell(type, message: scope.kotlin("Nothing"))
    return "@\(scope.kotlin("Suppress"))(\"UNCHECKED_CAST\") (\(reading) as \(target))"
  }

  /// A `Long` or a `Double`, as a bound or a raw value.
  func number(_ value: Double, as scalar: Scalar) -> String {
    if scalar == .int { return String(Int(value)) + "L" }
    if value.isNaN { return scope.kotlin("Double") + ".NaN" }
    if value.isInfinite { return scope.kotlin("Double") + (value > 0 ? ".POSITIVE_INFINITY" : ".NEGATIVE_INFINITY") }
    // No reader gives a negative zero, and a data class would tell it from zero.
    return (value == 0 ? 0 : value).description
  }

  func scalar(_ json: WireValue, _ scalar: Scalar) -> String {
    let text = KotlinText.quoted(json.stringValue ?? "")
    switch scalar {
    case .string, .url: return text
    case .bool: return json.description
    case .int, .double: return number(Scalar.number(json) ?? 0, as: scalar)
    case .date, .day, .seconds, .milliseconds:
      let milliseconds = ((scalar.secondsSince1970(json) ?? 0) * 1000).rounded()
      return "\(scope.spell(scalar))(\(number(milliseconds, as: .int)))"
    case .uuid: return "\(scope.spell(scalar)).fromString(\(text))"
    case .bytes: return "\(scope.spell(scalar)).fromBase64(\(text))"
    }
  }

  /// Nil once the budget is spent.
  private func literal(_ value: TypedValue, of type: TypeExpression, budget: inout Int) -> String? {
    budget -= 1
    guard budget >= 0 else { return nil }
    let type = schema.resolve(type)
    guard type.isOptional, type.isNullable else { return literal(value, inside: type.base, budget: &budget) }
    switch value {
    case .absent: return "null"
    case .null: return scope.runtime("Nullable") + ".Null"
    default:
      return literal(value, inside: type.base, budget: &budget).map { "\(scope.runtime("Nullable")).Value(\($0))" }
    }
  }

  /// - Parameter base: The value's type, without its aliases, `?` and `nullable`.
  private func literal(_ value: TypedValue, inside base: TypeExpression, budget: inout Int) -> String? {
    switch (value, base) {
    case (.absent, _), (.null, _): return "null"
    case (.scalar(let json, let scalar), _): return self.scalar(json, scalar)
    case (.any(let json), _): return wireValue(json)
    case (.embedded(let content), .embedded(let type, _)):
      budget += 1
      return literal(content, of: type, budget: &budget)
    case (.list(let items), .list(let type)):
      guard items.count <= budget else { return nil }
      return items.isEmpty ? "emptyList()" : call("listOf", items.map { literal($0, of: type, budget: &budget) })
    case (.map(let members), .map(let type)):
      guard members.count <= budget else { return nil }
      let pairs = members.map { key, item in
        literal(item, of: type, budget: &budget).map { "\(KotlinText.quoted(key)) to \($0)" }
      }
      return members.isEmpty ? "emptyMap()" : call("mapOf", pairs)
    case (.record(let id?, let members), _): return construction(scope.reference(to: id), members, budget: &budget)
    case (.enumValue(let id, let value), _):
      return scope.reference(to: id) + "." + scope.context.memberName(of: value.heading, in: id)
    case (.choice(let id, let choice), _): return self.choice(choice, of: id, budget: &budget)
    case (.unlisted(let id, let json), _):
      guard case .enumeration(let enumeration) = schema[id].kind else {
        return "\(scope.reference(to: id)).Unlisted(\(wireValue(json)))"
      }
      return "\(scope.reference(to: id)).Unlisted(\(scalar(json, enumeration.scalar)))"
    case (.branch(let id, let branch), _):
      let name = scope.reference(to: id) + "." + scope.context.memberName(of: branch.field.heading, in: id)
      return call(name, [literal(branch.value, of: branch.field.type, budget: &budget)])
    case (.embedded, _), (.list, _), (.map, _), (.record, _), (.node, _), (.attributes, _): return nil
    }
  }

  private func choice(_ choice: TypedValue.Choice, of id: TypeID, budget: inout Int) -> String? {
    guard case .cases(let cases) = schema[id].kind else { return nil }
    let name = scope.reference(to: id) + "." + scope.context.memberName(of: choice.heading, in: id)
    switch (cases.cases[choice.index].payload, choice.payload) {
    case (.type(let type, _), let payload): return call(name, [literal(payload ?? .absent, of: type, budget: &budget)])
    case (.fields, .record(_, let members)) where members.contains { $0.field.constant == nil }:
      return construction(name, members, budget: &budget)
    default: return name
    }
  }

  private func construction(_ name: String, _ members: [TypedValue.Member], budget: inout Int) -> String? {
    guard members.count < 100 || scope.fields(members.map(\.field)).variables.fitOneMethod else { return nil }
    let arguments = members.filter { $0.isGiven && $0.field.constant == nil }.map { member in
      literal(member.value, of: schema.typeOnceRead(of: member.field), budget: &budget)
        .map { "\(KotlinNames.property(member.field.heading)) = \($0)" }
    }
    return call(name, arguments)
  }

  private func call(_ function: String, _ arguments: [String?]) -> String? {
    let known = arguments.compactMap(\.self)
    return known.count == arguments.count ? "\(function)(\(known.joined(separator: ", ")))" : nil
  }

  func wireValue(_ json: WireValue) -> String {
    let type = scope.runtime("WireValue")
    return switch json {
    case .null: "\(type).Null"
    case .bool(let value): "\(type).Bool(\(value))"
    case .number(let value): "\(type).Number(\(number(value, as: .double)))"
    case .string(let text): "\(type).Text(\(KotlinText.quoted(text)))"
    case .array, .object: "\(type).fromJson(\(KotlinText.quoted(raw: json.description)))"
    }
  }
}
