import UIGenCodeGen
import UIGenSchemaModel

extension PageWriter {
  /// A type with more members than this is linked to, and not repeated where it is used.
  private static let quotationLimit = 24

  /// The expression as the schema spells it, with a link for each name that needs explaining.
  func spelling(of type: TypeExpression) -> Text {
    let name = schema.spell(type, in: module)
    switch type {
    case .optional(let wrapped): return "\(spelling(of: wrapped))?"
    case .list(let element): return "list<\(spelling(of: element))>"
    case .map(let value): return "map<\(spelling(of: value))>"
    case .scalar(let scalar) where !scalar.isFormat: return Text(name)
    case .named(let id): return Text(spans: use(name, at: reference.map.types[id.index]).spans.map(\.unstyled))
    case .scalar, .any, .message, .node, .attributes: return Text(name, link: .page(SiteMap.builtIns, anchor: name))
    }
  }

  /// The same for use in a sentence.
  func code(_ type: TypeExpression) -> Text {
    Text(spans: spelling(of: type).spans.map { Span(text: $0.text, style: .code, link: $0.link) })
  }

  func members(_ fields: [Field], noun: String = "field") -> [Block] {
    let members = fields.map { field in
      let presence = schema.presence(of: field).isRequired ? [Tag("required", .required)] : []
      return member(field.heading, noun: noun, type: spelling(of: field.type), tags: presence + rules(of: field))
    }
    return members.isEmpty ? [] : [.members(members, noun: noun)]
  }

  func members(_ enumeration: Enumeration) -> [Block] {
    let members = enumeration.values.map { value in
      member(value.heading, noun: "value", type: value.number == nil ? "" : Text(value.heading.memberName))
    }
    return [.members(members, noun: "value")]
  }

  /// - Parameter subject: What the payload is to the reader, to start a sentence.
  func describe(_ payload: Payload?, as subject: String = "Its data") -> [Block] {
    switch payload {
    case nil: []
    case .fields(let fields): members(fields)
    case .type(let type, _): describe(type, as: subject, tags: rules(of: schema.resolve(type)))
    }
  }

  /// Names the type, and repeats its fields or values to spare the reader a click.
  func describe(_ type: TypeExpression, as subject: String, tags: [Tag]) -> [Block] {
    let rules = tags.isEmpty ? "" : " (\(Text(listing: tags.map(\.text), joinedBy: "and")))" as Text
    let sentence = Block.paragraph("\(subject) has the type \(code(type))\(rules).")
    guard case .named(let id) = schema.resolve(type).base else { return [sentence] }
    return [sentence]
      + quoting(from: schema[id].module) {
        switch schema[id].kind {
        case .fields(let fields) where fields.count <= Self.quotationLimit: members(fields)
        case .enumeration(let enumeration) where enumeration.values.count <= Self.quotationLimit: members(enumeration)
        case .fields, .enumeration, .alias, .oneOf, .cases: []
        }
      }
  }

  /// The field's default or constant, and the limits that it and its aliases set.
  func rules(of field: Field) -> [Tag] {
    let values = [("default", field.defaultValue), ("always", field.constant)].compactMap { label, value in
      value.map { Tag("\(label) \(code: Listing(json: $0.json).line ?? "")") }
    }
    return values + rules(of: schema.resolve(field))
  }

  func rules(of type: ResolvedType) -> [Tag] {
    let limits = type.constraints.map { $0.summary(unit: type.base.lengthUnit ?? "", spell: JavaScriptSyntax.number) }
    return limits.map { Tag(Text($0)) } + (type.isSensitive ? [Tag("sensitive", .sensitive)] : [])
  }
}

extension Span {
  fileprivate var unstyled: Span { Span(text: text, link: link) }
}
