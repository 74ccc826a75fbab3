import UIGenCodeGen
import UIGenCore
import UIGenKotlinGen
import UIGenSchemaModel

/// Spells the values of one example in Kotlin, by the generator's own names, and notes what they need imported.
final class KotlinSpelling {
  let file: KotlinAPI.File
  private let schema: Schema
  /// The type of the messages in its nodes. Where the schema declares none, any JSON will do.
  private let message: () -> TypeID?
  /// Set by a value with so many fields that its class may take a builder.
  private var isTooWide = false
  /// So many always fit the 255 slots of a method on the JVM.
  private static let parameterLimit = 100

  init(_ file: KotlinAPI.File, schema: Schema, message: @escaping () -> TypeID?) {
    (self.file, self.schema, self.message) = (file, schema, message)
  }

  /// The code, under its imports.
  func snippet(_ code: Listing) -> Snippet? {
    guard !isTooWide else { return nil }
    let text = code.text(indentation: 4)
    let imports = file.imports(usedIn: text).map { $0 + "\n" }.joined()
    return Snippet(language: .kotlin, listings: [(nil, (imports.isEmpty ? "" : imports + "\n") + text)])
  }

  func name(ofMessage id: TypeID?) -> String { id.map(file.name(of:)) ?? file.runtime("WireValue") }

  func spell(_ type: TypeExpression) -> String { file.spell(type, message: name(ofMessage: message())) }

  func expression(_ value: TypedValue, as type: TypeExpression) -> Listing {
    let type = schema.resolve(type)
    guard type.isOptional, type.isNullable else { return bare(value, as: type.base) }
    return switch value {
    case .absent: "null"
    case .null: "\(file.runtime("Nullable")).Null"
    default: "\(file.runtime("Nullable")).Value(\(bare(value, as: type.base)))"
    }
  }

  /// - Parameter base: Its type, without aliases, `?` and `nullable`.
  private func bare(_ value: TypedValue, as base: TypeExpression) -> Listing {
    let inner: TypeExpression =
      switch base {
      case .list(let inner), .map(let inner), .embedded(let inner, _): inner
      default: .any
      }
    switch value {
    case .absent, .null: return "null"
    case .embedded(let content): return expression(content, as: inner)
    case .scalar(let json, let scalar): return Listing(file.literal(json, as: scalar))
    case .any(let json): return Listing(file.literal(json))
    case .list(let items):
      return items.isEmpty ? "emptyList()" : Listing("listOf(", items.map { expression($0, as: inner) }, ")")
    case .map(let members):
      let pairs = members.map { "\(KotlinAPI.stringLiteral($0.key)) to \(expression($0.value, as: inner))" as Listing }
      return pairs.isEmpty ? "emptyMap()" : Listing("mapOf(", pairs, ")")
    case .record(let id, let record): return Listing((id.map(file.name(of:)) ?? "") + "(", arguments(record), ")")
    case .enumValue(let id, let value): return Listing(file.member(value.heading, of: id))
    case .choice(let id, let choice):
      return "\(file.member(choice.heading, of: id))\(arguments(choice, among: schema[id].cases))"
    case .unlisted(let id, let json):
      guard case .enumeration(let enumeration) = schema[id].kind else {
        return "\(file.name(of: id)).Unlisted(\(file.literal(json)))"
      }
      return "\(file.name(of: id)).Unlisted(\(file.literal(json, as: enumeration.scalar)))"
    case .branch(let id, let branch):
      return "\(file.member(branch.field.heading, of: id))(\(expression(branch.value, as: branch.field.type)))"
    case .node(let node): return "\(expression(node)).node"
    case .attributes(let attributes): return "\(file.runtime("NodeAttributes"))()\(calls(attributes))"
    }
  }

  func expression(_ node: TypedValue.Node) -> Listing {
    let component = schema[node.component]
    isTooWide = isTooWide || component.properties.count + component.events.count > Self.parameterLimit
    let properties = node.properties.filter(\.isArgument).map { member -> Listing in
      let type = schema.typeOnceRead(of: member.field)
      // A property with a default may stay unset.
      let value = expression(member.value, as: member.field.defaultValue == nil ? type : .optional(type))
      return "\(KotlinTreeNames.property(member.field.heading)) = \(value)"
    }
    let events = node.events.map { index, message -> Listing in
      "\(KotlinTreeNames.property(component.events[index].heading)) = \(expression(message, as: .message))"
    }
    let type = "\(file.name(component.nodeName, in: component.module))<\(name(ofMessage: message()))>"
    let call = Listing(type + "(", properties + events, ")")
    guard !node.children.isEmpty else { return "\(call)\(calls(node.modifiers))" }
    let children = Listing(block: node.children.map { "+\(expression($0))" })
    return "\((properties + events).isEmpty ? Listing(type) : call) \(children)\(calls(node.modifiers))"
  }

  /// What follows a case's name.
  func arguments(_ choice: TypedValue.Choice, among entries: [Entry]) -> Listing {
    switch (entries[choice.index].payload, choice.payload) {
    case (.type(let type, _), let value): "(\(expression(value ?? .absent, as: type)))"
    case (.fields, .record(_, let record)) where record.contains { $0.field.constant == nil }:
      Listing("(", arguments(record), ")")
    default: ""
    }
  }

  /// Fields that are written in place go one by one, and any other payload as one value.
  func arguments(_ value: TypedValue?, of payload: Payload?) -> [Listing] {
    switch (payload, value) {
    case (.type(let type, _), let value): [expression(value ?? .absent, as: type)]
    case (.fields, .record(_, let record)): arguments(record)
    default: []
    }
  }

  private func arguments(_ record: [TypedValue.Member]) -> [Listing] {
    isTooWide = isTooWide || record.count > Self.parameterLimit
    return record.filter(\.isArgument).map {
      "\(KotlinAPI.property($0.field.heading)) = \(expression($0.value, as: schema.typeOnceRead(of: $0.field)))"
    }
  }

  private func calls(_ attributes: [TypedValue.Attribute]) -> Listing {
    attributes.reduce("") { calls, attribute in
      let field = schema[attribute.modifier].field
      let arguments = field.constant == nil ? [expression(attribute.value, as: field.type)] : []
      return "\(calls)\(Listing(".\(file.function(of: attribute.modifier))(", arguments, ")"))"
    }
  }
}
