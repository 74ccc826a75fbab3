import UIGenSchemaModel

/// Gives each distinct pattern one constant, in the first module along the imports that spells it.
struct PatternNames {
  /// For each module, the patterns that it declares, in order.
  private(set) var declared: [[(name: String, pattern: Pattern)]] = []
  /// For each module, the names of its own patterns and of its imports'.
  private var visible: [[Pattern: String]] = []

  init(schema: Schema) {
    for module in schema.modules {
      var names: [Pattern: String] = [:]
      for id in module.imports { names.merge(visible[id.index]) { first, _ in first } }
      var own: [(name: String, pattern: Pattern)] = []
      for pattern in Self.patterns(in: module, of: schema) where names[pattern] == nil {
        let name = "pattern\(own.count + 1)Of\(module.name)"
        names[pattern] = name
        own.append((name, pattern))
      }
      declared.append(own)
      visible.append(names)
    }
  }

  /// The static member of `_UIGen1.Rule` for a pattern that the module or one of its imports spells.
  func name(of pattern: Pattern, in module: ModuleID) -> String {
    guard let name = visible[module.index][pattern] else { preconditionFailure("No module spells \(pattern.source).") }
    return name
  }

  private static func patterns(in module: Module, of schema: Schema) -> [Pattern] {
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

extension SwiftEmitter {
  func emitPattern(_ entry: (name: String, pattern: Pattern), to out: inout Printer) {
    out.block("nonisolated extension _UIGen1.Rule {") { out in
      let arguments = [SwiftText.quoted(pattern: entry.pattern.source), "table: \"\(entry.pattern.table)\""]
      out.list("\(access)static let \(entry.name) = pattern(", arguments, ")")
    }
  }
}
