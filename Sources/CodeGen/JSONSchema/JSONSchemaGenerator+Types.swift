import UIGenCore
import UIGenSchemaModel

extension JSONSchemaGenerator {
  func rules(for declaration: TypeDeclaration) -> Keywords {
    let rules: Keywords =
      switch declaration.kind {
      case .alias(let alias): alias.bounds.isEmpty ? rules(for: alias.type) : rules(for: alias.resolved)
      case .fields(let fields): object(fields)
      case .oneOf(let branches): ["anyOf": .array(branches.map { self.rules(for: $0).json })]
      case .enumeration(let enumeration): rules(for: enumeration)
      case .cases(let cases): cases.tag.map { tagged(cases, by: $0) } ?? untagged(cases.cases, isOpen: cases.isOpen)
      }
    return rules.described(by: declaration.heading)
  }

  func rules(for field: Field) -> Keywords {
    var rules = field.bounds.isEmpty ? rules(for: field.type) : rules(for: schema.resolve(field))
    if let constant = field.constant { rules = ["const": schema.wireValue(constant, of: field.type)] }
    if let value = field.defaultValue {
      rules =
        (schema.resolve(field).isOptional ? rules : rules.orNull) + ["default": schema.wireValue(value, of: field.type)]
    }
    return rules.described(by: field.heading)
  }

  func rules(for payload: Payload?) -> Keywords {
    if case .type(let type, _) = payload { return rules(for: type) }
    return object(payload.flatMap(schema.fields(of:)) ?? [])
  }

  func rules(for type: TypeExpression, bounds: Bounds = Bounds()) -> Keywords {
    func count(_ noun: String) -> Keywords {
      .range("min" + noun, bounds.minLength.map(Double.init), "max" + noun, bounds.maxLength.map(Double.init))
    }
    switch type {
    case .string: return ["type": "string"] + count("Length")
    case .bool: return ["type": "boolean"]
    case .int:
      let limit = _UIGen1.Rules.intLimit
      return ["type": "integer"] + .range("minimum", bounds.min ?? -limit, "maximum", bounds.max ?? limit)
    case .double: return bounds.isEmpty ? .reference(to: "double") : Self.double(within: bounds)
    case .bytes: return .reference(to: "bytes") + Self.base64Length(within: bounds)
    case .date, .url, .uuid, .message, .node, .attributes: return .reference(to: schema.spell(type))
    case .any: return [:]
    case .optional(let wrapped): return rules(for: wrapped).orNull
    case .list(let item): return ["type": "array", "items": rules(for: item).json] + count("Items")
    case .map(let value):
      return ["type": "object", "additionalProperties": rules(for: value).json] + count("Properties")
    case .named(let id): return .reference(to: name(schema[id].heading.typeName, in: schema[id].module))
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
      var members = entry.payload == nil ? [:] : rules(for: entry.payload)
      if case .type(let type, let location) = entry.payload, schema.fields(of: .type(type, at: location)) == nil {
        members = .members([("value", members)], required: schema.resolve(type).isOptional ? [] : ["value"])
      }
      return (entry.heading.key, members.described(by: entry.heading))
    }
    guard cases.isOpen else { return ["type": "object"] + .tagged(tag, branches) }
    return .object([(tag, rules(for: .string))], required: [tag]) + .choosing(by: tag, branches)
  }

  private func rules(for enumeration: Enumeration) -> Keywords {
    let values = WireValue.array(enumeration.values.map(\.wireValue))
    guard enumeration.isOpen else { return ["type": enumeration.isNumeric ? "integer" : "string", "enum": values] }
    return rules(for: enumeration.isNumeric ? .int : .string) + ["examples": values]
  }

  private func rules(for type: ResolvedType) -> Keywords {
    let base = rules(for: type.base, bounds: type.bounds)
    return type.isOptional ? base.orNull : base
  }

  private func object(_ fields: [Field]) -> Keywords {
    .object(
      fields.map { ($0.heading.key, rules(for: $0)) }, required: fields.filter(schema.isRequired).map(\.heading.key))
  }
}
