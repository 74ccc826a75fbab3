import UIGenCore
import UIGenSchemaModel

extension JSONSchemaGenerator {
  func rules(for declaration: TypeDeclaration) -> Keywords {
    let rules: Keywords =
      switch declaration.kind {
      case .alias(let alias): alias.constraints.isEmpty ? rules(for: alias.type) : rules(for: alias.resolved)
      case .fields(let fields): object(fields, closedBut: declaration.isClosed ? [] : nil)
      case .oneOf(let branches): ["anyOf": .array(branches.map { self.rules(for: $0).json })]
      case .enumeration(let enumeration): rules(for: enumeration)
      case .cases(let cases): cases.tag.map { tagged(cases, by: $0) } ?? untagged(cases.cases, isOpen: cases.isOpen)
      }
    return rules.described(by: declaration.heading)
  }

  func rules(for field: Field) -> Keywords {
    var rules = field.constraints.isEmpty ? rules(for: field.type) : rules(for: schema.resolve(field))
    if let constant = field.constant {
      rules = schema.presence(of: field).mayBeNull ? self.rules(for: constant).orNull : self.rules(for: constant)
    }
    if let value = field.defaultValue {
      rules = (schema.presence(of: field).mayBeNull ? rules : rules.orNull) + ["default": value.json]
    }
    return rules.described(by: field.heading)
  }

  /// - Parameter keys: Those that the payload's place adds to it, which even a closed struct takes.
  func rules(for payload: Payload?, beside keys: [String] = []) -> Keywords {
    if !keys.isEmpty, schema.isClosed(payload) {
      return object(payload.flatMap(schema.fields(of:)) ?? [], closedBut: keys)
    }
    if case .type(let type, _) = payload { return rules(for: type) }
    return object(payload.flatMap(schema.fields(of:)) ?? [])
  }

  func rules(for type: TypeExpression, constraints: [Constraint] = []) -> Keywords {
    let narrowing = Self.keywords(for: constraints, of: type)
    switch type {
    case .scalar(let scalar): return rules(for: scalar, within: constraints)
    case .message, .attributes: return .reference(to: schema.spell(type))
    case .node(let place): return place.layout.flat.map { rules(forFlat: place, in: $0) } ?? rules(forWrapped: place)
    case .any: return [:]
    case .optional(.nullable(let wrapped)), .optional(let wrapped), .nullable(let wrapped):
      return rules(for: wrapped).orNull
    case .embedded(let inner, let own):
      let content = own.isEmpty ? nil : schema.content(of: schema.resolve(type))
      let rules = content.map(rules(for:)) ?? rules(for: inner)
      return ["type": "string", "contentMediaType": "application/json", "contentSchema": rules.json]
    case .list(let item): return ["type": "array", "items": rules(for: item).json] + narrowing
    case .map(let value):
      return ["type": "object", "additionalProperties": rules(for: value).json] + narrowing
    case .named(let id): return reference(to: name(of: id))
    }
  }

  /// An object of these fields.
  func rules(for fields: [BuiltInField]) -> Keywords {
    .object(fields.map { ($0.key, rules(for: $0)) }, required: fields.filter { !$0.isOptional }.map(\.key))
  }

  func rules(for field: BuiltInField) -> Keywords {
    field.isOptional ? rules(for: field.form).orNull : rules(for: field.form)
  }

  private func rules(for form: BuiltInField.Form) -> Keywords {
    switch form {
    case .scalar(let scalar): rules(for: scalar, within: [])
    case .prose: rules(for: .string)
    case .words(let words, let isOpen): isOpen ? rules(for: .string) : .among(words)
    case .object(let fields): rules(for: fields)
    case .map(let value, _): ["type": "object", "additionalProperties": rules(for: value).json]
    }
  }

  func untagged(_ cases: [Entry], isOpen: Bool) -> Keywords {
    let (names, keys) = (cases.filter { $0.payload == nil }, cases.filter { $0.payload != nil })
    let single: Keywords = ["type": "object", "minProperties": 1, "maxProperties": 1]
    let payloads = keys.map { ($0.heading.key, rules(for: $0.payload).described(by: $0.heading)) }
    guard isOpen else {
      let object = single + .members(payloads) + ["additionalProperties": false]
      return .anyOf((names.isEmpty ? [] : [.among(names.map(\.heading.key))]) + (keys.isEmpty ? [] : [object]))
    }
    let name: Keywords = keys.isEmpty ? [:] : ["not": Keywords.among(keys.map(\.heading.key)).json]
    let barred = names.map { ($0.heading.key, Keywords.nothing) }
    return .anyOf([rules(for: .string) + name, single + .members(payloads + barred)])
  }

  private func tagged(_ cases: Cases, by tag: String) -> Keywords {
    let branches = cases.cases.map { entry -> (String, Keywords) in
      let members: Keywords =
        switch schema.layout(of: entry, tag: tag) {
        case .name, .tagAlone: [:]
        case .wrapped(let payload): rules(for: payload)
        case .merged(_, let payload, _): rules(for: payload, beside: schema.holdsTag(payload, tag) ? [] : [tag])
        case .beside(_, let key, let type, _):
          .members([(key, rules(for: type))], required: schema.presence(of: type).isRequired ? [key] : [])
        }
      return (entry.heading.key, members.described(by: entry.heading))
    }
    guard cases.isOpen else { return ["type": "object"] + .tagged(tag, branches) }
    return .object([(tag, rules(for: .string))], required: [tag]) + .choosing(by: tag, branches)
  }

  private func rules(for enumeration: Enumeration) -> Keywords {
    let values = WireValue.array(enumeration.values.map(\.wireValue))
    guard !enumeration.isOpen else { return rules(for: .scalar(enumeration.scalar)) + ["examples": values] }
    guard !enumeration.hasOtherSpellings else { return spellings(of: enumeration.values, in: enumeration) }
    return ["type": enumeration.isNumeric ? "integer" : "string", "enum": values]
  }

  private func rules(for constant: TypedValue) -> Keywords {
    guard case .enumValue(let id, let value) = constant, case .enumeration(let enumeration) = schema[id].kind,
      enumeration.hasOtherSpellings
    else { return ["const": constant.json] }
    return spellings(of: [value], in: enumeration)
  }

  /// With any letter case, the list stays beside the pattern for editors to offer.
  private func spellings(of values: [Enumeration.Value], in enumeration: Enumeration) -> Keywords {
    let words = values.flatMap(\.spellings)
    let list: Keywords = ["enum": .array(words.map { .string($0) })]
    guard enumeration.ignoresCase else { return ["type": "string"] + list }
    let pattern = PortablePattern(inAnyCase: words)
    return ["type": "string"] + .anyOf([list, .matching(pattern.source, butNot: pattern.exclusion)])
  }

  private func rules(for type: ResolvedType) -> Keywords {
    let base = rules(for: type.base, constraints: type.constraints)
    return type.takesNull ? base.orNull : base
  }

  /// - Parameter others: The only other keys that it may have; nil for any.
  private func object(_ fields: [Field], closedBut others: [String]? = nil) -> Keywords {
    let members = fields.map { ($0.heading.key, rules(for: $0)) } + (others ?? []).map { ($0, [:]) }
    let required = fields.filter { schema.presence(of: $0).isRequired }.map(\.heading.key)
    return .object(members, required: required) + (others == nil ? [:] : ["additionalProperties": false])
  }
}
