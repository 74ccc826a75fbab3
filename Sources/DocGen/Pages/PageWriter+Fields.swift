import UIGenDiagnostics
import UIGenJavaScriptGen
import UIGenSchemaModel

extension PageWriter {
  /// A type with more members than this is linked to, and not repeated where it is used.
  private static let quotationLimit = 24

  /// The expression as the schema spells it, with a link for each name that needs explaining.
  func spelling(of type: TypeExpression) -> Text {
    var forms: [WireForm] = []
    func spell(_ type: TypeExpression) -> Text {
      switch type {
      case .optional(let wrapped): return "\(spell(wrapped))?"
      case .nullable(let wrapped): return "\(builtIn("nullable"))<\(spell(wrapped))>"
      case .list(let element): return "list<\(spell(element))>"
      case .map(let value): return "map<\(spell(value))>"
      case .embedded(let content, _):
        defer { forms.append(.json) }
        return spell(content)
      case .scalar(let scalar):
        forms += scalar.form.map { [$0] } ?? []
        return scalar.isFormat && scalar.form == nil ? builtIn(scalar.row.name) : Text(scalar.row.name)
      case .named(let id): return use(schema.spell(type, in: module), at: reference.map.types[id.index]).unstyled
      case .node(let place):
        let word = place.layout == .pairs ? builtIn("node") : Text("node", link: .page(SiteMap.flatTrees))
        guard let links = place.components?.map({ use($0).unstyled }) else { return word }
        // The spaces let a long list break.
        return "\(word)<\(links.dropFirst().reduce(links.first ?? "") { "\($0) | \($1)" })>"
      case .any, .message, .attributes: return builtIn(schema.spell(type))
      }
    }
    let text = spell(type)
    return forms.reduce(text) { "\($0) as \(builtIn($1.rawValue))" }
  }

  /// The same for use in a sentence.
  func code(_ type: TypeExpression) -> Text {
    Text(spans: spelling(of: type).spans.map { Span(text: $0.text, style: .code, link: $0.link) })
  }

  /// - Parameter bases: The structs that their owner extends.
  func members(_ fields: [Field], noun: String = "field", bases: [TypeID] = []) -> [Block] {
    var origins: [SourceLocation: TypeID] = [:]
    for base in bases {
      guard case .fields(let inherited) = schema[base].kind else { continue }
      for field in inherited { origins[field.heading.location] = base }
    }
    let members = fields.map { field in
      let presence = schema.presence(of: field).isRequired ? [Tag("required", .required)] : []
      let origin = origins[field.heading.location].map { [Tag("from \(spelling(of: .named($0)))")] } ?? []
      return member(
        field.heading, noun: noun, type: spelling(of: field.type), tags: presence + rules(of: field) + origin)
    }
    return members.isEmpty ? [] : [.members(members, noun: noun)]
  }

  func extending(_ bases: [TypeID]) -> [Block] {
    bases.isEmpty ? [] : [.paragraph("It extends \(Text(listing: bases.map { code(.named($0)) }, joinedBy: "and")).")]
  }

  /// A struct's fields, and whether it may have others.
  func members(_ fields: [Field], of id: TypeID) -> [Block] {
    members(fields, bases: schema[id].bases)
      + (schema[id].isClosed ? [.paragraph("It is closed: readers refuse any other key.")] : [])
  }

  func members(_ enumeration: Enumeration) -> [Block] {
    let members = enumeration.values.map { value in
      let aliases = Text(listing: value.aliases.map { Text(code: $0) }, joinedBy: "or")
      return member(
        value.heading, noun: "value", type: value.number == nil ? "" : Text(value.heading.memberName),
        tags: aliases.isEmpty ? [] : [Tag("also read as \(aliases)")])
    }
    let leniency = Block.paragraph("Readers take each in any letter case. Writers write it as it stands here.")
    return [.members(members, noun: "value")] + (enumeration.ignoresCase ? [leniency] : [])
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
        case .fields(let fields) where fields.count <= Self.quotationLimit: members(fields, of: id)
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
    if let content = schema.content(of: type) { return rules(of: content) }
    let limits = type.constraints.map { constraint -> Text in
      if case .pattern(let pattern) = constraint { return "matches \(code: pattern.source)" }
      return Text(constraint.summary(unit: type.base.lengthUnit ?? "", spell: JavaScriptSyntax.number))
    }
    return limits.map { Tag($0) } + (type.isSensitive ? [Tag("sensitive", .sensitive)] : [])
  }
}

extension Text {
  fileprivate var unstyled: Text { Text(spans: spans.map { Span(text: $0.text, link: $0.link) }) }
}
