import UIGenSchemaModel

/// Gives each distinct pattern one constant, in the first module along the imports that spells it.
package struct PatternConstants: Sendable {
  package struct Constant: Sendable {
    package let pattern: Pattern
    package let module: ModuleID
    /// Tells it from the module's others. It follows from the pattern, so that a new one renames none.
    package let tag: String
  }

  /// For each module, the constants that it declares, in order.
  package private(set) var declared: [[Constant]] = []
  /// For each module, its own constants and its imports'.
  private var visible: [[Pattern: Constant]] = []

  package init(schema: Schema) {
    for (index, module) in schema.modules.enumerated() {
      var constants: [Pattern: Constant] = [:]
      for id in module.imports { constants.merge(visible[id.index]) { first, _ in first } }
      var own: [Constant] = []
      var tags: Set<UInt32> = []
      for pattern in Self.patterns(in: module, of: schema) where constants[pattern] == nil {
        var tag = pattern.source.stableHash >> 8
        while !tags.insert(tag).inserted { tag += 1 }
        own.append(Constant(pattern: pattern, module: ModuleID(index), tag: String(tag, radix: 16, uppercase: true)))
        constants[pattern] = own.last
      }
      declared.append(own)
      visible.append(constants)
    }
  }

  /// For a pattern that the module or one of its imports spells.
  package func constant(for pattern: Pattern, in module: ModuleID) -> Constant {
    guard let constant = visible[module.index][pattern] else {
      preconditionFailure("No module spells \(pattern.source).")
    }
    return constant
  }

  private static func patterns(in module: Module, of schema: Schema) -> [Pattern] {
    guard schema.hasPatterns else { return [] }
    var found: [Pattern] = []
    func visit(_ type: TypeExpression, _ constraints: [Constraint]) {
      if !constraints.isEmpty { found += constraints.patterns }
      switch type {
      case .embedded(let content, let constraints): visit(content, constraints)
      case .optional(let inner), .nullable(let inner), .list(let inner), .map(let inner): visit(inner, [])
      case .scalar, .any, .message, .node, .attributes, .named: break
      }
    }
    var payloads: [Payload?] = []
    for id in module.types {
      switch schema[id].kind {
      case .alias(let alias): visit(alias.type, alias.constraints)
      case .fields(let fields), .oneOf(let fields): payloads.append(.fields(fields))
      case .cases(let cases): payloads += cases.cases.map(\.payload)
      case .enumeration: break
      }
    }
    payloads += module.components.flatMap { schema[$0].payloads }
    payloads.append(.fields(module.modifiers.map { schema[$0].field }))
    payloads += module.bridges.flatMap { schema[$0].payloads }
    payloads += module.channels.flatMap { schema[$0].payloads }
    for case .fields(let fields) in payloads {
      for field in fields { visit(field.type, field.constraints) }
    }
    return found
  }
}
