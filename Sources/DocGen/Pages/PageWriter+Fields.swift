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
    case .string, .bool, .int, .double: return Text(name)
    case .named(let id): return Text(spans: use(name, at: reference.map.types[id.index]).spans.map(\.unstyled))
    default: return Text(name, link: .page(SiteMap.builtIns, anchor: name))
    }
  }

  /// The same for use in a sentence.
  func code(_ type: TypeExpression) -> Text {
    Text(spans: spelling(of: type).spans.map { Span(text: $0.text, style: .code, link: $0.link) })
  }

  func members(_ fields: [Field], noun: String = "field") -> [Block] {
    let members = fields.map { field in
      let presence = schema.isRequired(field) ? [Tag("required", .required)] : []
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
        default: []
        }
      }
  }

  /// The field's default or constant, and the limits that it and its aliases set.
  func rules(of field: Field) -> [Tag] {
    let values = [("default", field.defaultValue), ("always", field.constant)].compactMap { label, literal in
      literal.map { Tag("\(label) \(code: Listing(json: schema.wireValue($0, of: field.type)).line ?? "")") }
    }
    return values + rules(of: schema.resolve(field))
  }

  func rules(of type: ResolvedType) -> [Tag] {
    let bounds = type.bounds
    let low = bounds.min ?? bounds.minLength.map(Double.init)
    let high = bounds.max ?? bounds.maxLength.map(Double.init)
    let range: String? =
      switch (low.map(JavaScriptSyntax.number), high.map(JavaScriptSyntax.number)) {
      case (let low?, let high?): low == high ? "exactly \(low)" : "\(low) to \(high)"
      case (let low?, nil): "at least \(low)"
      case (nil, let high?): "at most \(high)"
      case (nil, nil): nil
      }
    let noun = type.base == .string ? " character" : type.base == .bytes ? " byte" : " item"
    let unit = bounds.minLength == nil && bounds.maxLength == nil ? "" : noun + ((high ?? low) == 1 ? "" : "s")
    return (range.map { [Tag(Text($0 + unit))] } ?? []) + (type.isSensitive ? [Tag("sensitive", .sensitive)] : [])
  }
}

extension Span {
  fileprivate var unstyled: Span { Span(text: text, link: link) }
}
