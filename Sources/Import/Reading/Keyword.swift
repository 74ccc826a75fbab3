import UIGenDiagnostics

/// The keywords of drafts 4 to 2020-12 that bear on what a schema accepts, with the form of each one's value.
enum Keyword {
  enum Form {
    case schema, schemas, schemaOrSchemas, schemasByKey, dependencies
    case number, numberOrBool, count, bool, string, strings, array, object, type, anything
  }

  static let forms: [String: Form] = [
    "$ref": .string, "$dynamicRef": .string, "$recursiveRef": .string,
    "$defs": .schemasByKey, "definitions": .schemasByKey,
    "allOf": .schemas, "anyOf": .schemas, "oneOf": .schemas,
    "not": .schema, "if": .schema, "then": .schema, "else": .schema,
    "type": .type, "enum": .array, "const": .anything,
    "minimum": .number, "maximum": .number, "multipleOf": .number,
    "exclusiveMinimum": .numberOrBool, "exclusiveMaximum": .numberOrBool,
    "minLength": .count, "maxLength": .count, "pattern": .string, "format": .string,
    "contentEncoding": .string, "contentMediaType": .string, "contentSchema": .schema,
    "items": .schemaOrSchemas, "prefixItems": .schemas, "additionalItems": .schema, "unevaluatedItems": .schema,
    "minItems": .count, "maxItems": .count, "uniqueItems": .bool, "contains": .schema,
    "properties": .schemasByKey, "patternProperties": .schemasByKey, "required": .strings,
    "additionalProperties": .schema, "unevaluatedProperties": .schema, "propertyNames": .schema,
    "minProperties": .count, "maxProperties": .count,
    "dependencies": .dependencies, "dependentRequired": .object, "dependentSchemas": .schemasByKey,
  ]

  static let containers = ["$defs", "definitions"]
  static let references = ["$ref", "$dynamicRef", "$recursiveRef"]
  /// Those whose schemas apply to the same value as their owner.
  static let inPlace = ["allOf", "anyOf", "oneOf", "not", "if", "then", "else"]
  static let annotations = ["$schema", "$id", "id", "$comment", "title", "description", "default", "examples"]
  static let types = ["null", "boolean", "integer", "number", "string", "array", "object"]

  /// Whether a member of a schema may refuse a value.
  static func asserts(_ member: JSONNode) -> Bool {
    member.key.map { forms[$0] != nil && !containers.contains($0) } ?? false
  }

  /// The words of a member `type`; nil if one is unknown.
  static func types(in member: JSONNode) -> [String]? {
    unmetForm(of: member) == nil ? member.oneOrMany.compactMap(\.string) : nil
  }

  /// The schemas in a keyword's value.
  static func subschemas(of member: JSONNode) -> [JSONNode] {
    switch member.key.flatMap({ forms[$0] }) {
    case .schema: [member]
    case .schemaOrSchemas: member.oneOrMany
    case .schemas: member.isArray ? member.children : []
    case .schemasByKey: member.isObject ? member.children : []
    case .dependencies: member.children.filter { member.isObject && !$0.isArray }
    default: []
    }
  }

  /// What a keyword's value must be, if it isn't that.
  static func unmetForm(of member: JSONNode) -> String? {
    switch member.key.flatMap({ forms[$0] }) {
    case nil, .schema, .schemaOrSchemas, .anything: nil
    case .schemas, .array: member.isArray ? nil : "an array"
    case .schemasByKey, .dependencies, .object: member.isObject ? nil : "an object"
    case .number: member.number != nil ? nil : "a number"
    case .numberOrBool: member.number != nil || member.bool != nil ? nil : "a number"
    case .count: member.number.map { $0 >= 0 && $0 == $0.rounded() } == true ? nil : "a whole number from 0"
    case .bool: member.bool != nil ? nil : "true or false"
    case .string: member.string != nil ? nil : "a string"
    case .strings: member.isArray && member.children.allSatisfy { $0.string != nil } ? nil : "an array of keys"
    case .type: member.oneOrMany.allSatisfy { types.contains($0.string ?? "") } ? nil : listed(types.map(quoted))
    }
  }
}
