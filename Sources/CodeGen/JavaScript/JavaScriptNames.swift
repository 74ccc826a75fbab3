import UIGenSchemaModel

/// Hands out identifiers. One that is reserved or taken gets `_` at its end.
struct IdentifierPool {
  private(set) var taken: Set<String>

  init(reserving reserved: Set<String> = []) {
    taken = reserved
  }

  mutating func claim(_ name: String) -> String {
    var identifier = JavaScriptSyntax.identifier(name)
    while identifier == "__proto__" || !taken.insert(identifier).inserted { identifier += "_" }
    return identifier
  }

  /// The identifiers of siblings. Those that need no change go first, so that no other can take theirs.
  mutating func claim(_ names: [String]) -> [String] {
    let kept = names.map { JavaScriptSyntax.identifier($0) == $0 && !taken.contains($0) ? claim($0) : nil }
    return zip(kept, names).map { $0 ?? claim($1) }
  }
}

/// What everything in a schema is called in JavaScript and TypeScript.
package struct JavaScriptNames {
  let schema: Schema
  /// By `TypeID`.
  package private(set) var types: [String]
  /// By `TypeID`: the type that writers give, where they may leave out a default or a constant, or give `null`.
  package private(set) var inputTypes: [String?]
  /// By `TypeID`: whether it holds a default or a constant at any depth.
  let fillsInValues: [Bool]
  package private(set) var components: [ComponentNames?]
  package private(set) var bridges: [BridgeNames?]
  package private(set) var channels: [ChannelNames?]
  /// By `ModuleID`.
  private(set) var topLevel: [Set<String>] = []

  package struct ComponentNames {
    package let builder, properties: String
    package let command, commandInput, context: String?
  }

  package struct BridgeNames {
    package let namespace, mixin: String
  }

  package struct ChannelNames {
    package let namespace, client, mockHost: String
    let declaration: String
  }

  package init(schema: Schema) {
    self.schema = schema
    types = schema.types.map { _ in "" }
    inputTypes = schema.types.map { _ in nil }
    components = schema.components.map { _ in nil }
    bridges = schema.bridges.map { _ in nil }
    channels = schema.channels.map { _ in nil }
    fillsInValues = Self.types(in: schema) { $0.fillsInValues { _ in false } }
    let needsInput = Self.types(in: schema) { $0.differsForWriters { _ in false } }
    for module in schema.modules { name(module, needsInput: needsInput) }
  }

  private mutating func name(_ module: Module, needsInput: [Bool]) {
    var pool = IdentifierPool(reserving: ["catalog", "uigen"])
    for (id, name) in zip(module.types, pool.claim(module.types.map { schema[$0].heading.typeName })) {
      types[id.index] = name
    }
    let builders = pool.claim(module.components.map { schema[$0].heading.typeName })
    for id in module.channels {
      let channel = schema[id]
      channels[id.index] = ChannelNames(
        namespace: pool.claim(channel.heading.typeName), client: pool.claim(channel.clientName),
        mockHost: pool.claim(channel.mockHostName), declaration: pool.claim(channel.heading.memberName + "Channel"))
    }
    for id in module.bridges {
      bridges[id.index] = BridgeNames(
        namespace: pool.claim(schema[id].namespaceName), mixin: pool.claim(schema[id].heading.memberName + "Bridge"))
    }
    for (id, builder) in zip(module.components, builders) {
      let component = schema[id]
      let fillsIn = component.commands.contains { $0.payload?.differsForWriters { needsInput[$0.index] } ?? false }
      components[id.index] = ComponentNames(
        builder: builder, properties: pool.claim(component.heading.typeName + "Properties"),
        command: component.commands.isEmpty ? nil : pool.claim(component.commandName),
        commandInput: fillsIn ? pool.claim(component.commandName + "Input") : nil,
        context: component.events.contains { $0.payload?.isEmpty == false } ? pool.claim(component.contextName) : nil)
    }
    for id in module.types where needsInput[id.index] {
      inputTypes[id.index] = pool.claim(schema[id].heading.typeName + "Input")
    }
    topLevel.append(pool.taken)
  }

  /// For each type, whether it has such a payload at any depth.
  private static func types(in schema: Schema, holding isSuch: (Payload) -> Bool) -> [Bool] {
    let graph = Graph(edges: schema.types.map { $0.typeExpressions.compactMap { $0.innermost.typeID?.index } })
    var result = schema.types.map { type in
      switch type.kind {
      case .fields(let fields), .oneOf(let fields): isSuch(.fields(fields))
      case .cases(let cases): cases.cases.contains { $0.payload.map(isSuch) ?? false }
      case .alias(let alias): isSuch(.type(alias.type, at: type.heading.location))
      case .enumeration: false
      }
    }
    for group in graph.groups where group.contains(where: { result[$0] || graph.edges[$0].contains { result[$0] } }) {
      for member in group { result[member] = true }
    }
    return result
  }

  /// The properties of a struct, or of a component with its events.
  package static func properties(_ headings: [Heading]) -> [String] {
    members(headings, reserving: [])
  }

  /// The values of an enum or the cases of a type, which stand beside its codec's methods.
  package static func cases(_ headings: [Heading]) -> [String] {
    members(headings, reserving: ["decode", "encode", "parse", "stringify", "mapMessages", "match", "then"])
  }

  package static func modifiers(_ headings: [Heading]) -> [String] {
    let own = ["type", "attributes", "children", "get", "attribute", "encode"] + BuiltInAttribute.allCases.map(\.key)
    return members(headings, reserving: objectMethods.union(own + ["addingStableIds"]))
  }

  package static func requests(_ headings: [Heading]) -> [String] {
    members(
      headings, reserving: objectMethods.union(["on", "send", "supports", "queryCapabilities", "isError", "close"]))
  }

  /// What the language itself calls on an object.
  private static let objectMethods: Set<String> = [
    "constructor", "then", "toJSON", "toString", "toLocaleString", "valueOf", "hasOwnProperty", "isPrototypeOf",
    "propertyIsEnumerable",
  ]

  private static func members(_ headings: [Heading], reserving reserved: Set<String>) -> [String] {
    var pool = IdentifierPool(reserving: reserved)
    return pool.claim(headings.map(\.memberName))
  }
}

extension Payload {
  /// Whether a writer may give something that a reader never gets.
  func differsForWriters(asking typeDoes: (TypeID) -> Bool) -> Bool {
    fillsInValues(asking: typeDoes) || typeExpressions.contains(where: \.takesNullSomewhere)
  }

  /// Whether a writer may leave out something that a reader always gets.
  func fillsInValues(asking typeDoes: (TypeID) -> Bool) -> Bool {
    if case .fields(let fields) = self, fields.contains(where: { $0.defaultValue != nil || $0.constant != nil }) {
      return true
    }
    return typeExpressions.contains { $0.innermost.typeID.map(typeDoes) ?? false }
  }
}

extension TypeExpression {
  /// Declared types aside. An `unknown` takes `null` for readers too.
  fileprivate var takesNullSomewhere: Bool {
    switch self {
    case .optional(let wrapped): wrapped != .any
    case .nullable(let inner), .embedded(let inner, _), .list(let inner), .map(let inner): inner.takesNullSomewhere
    case .scalar, .any, .message, .node, .attributes, .named: false
    }
  }
}
