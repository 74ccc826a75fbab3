import UIGenCodeGen
import UIGenSchemaModel

/// Writes a module's `.js` file: tables that the runtime turns into codecs, builders, mixins and clients.
final class ScriptWriter {
  let scope: ModuleScope
  var printer = Printer(.javaScript)
  private var written: Set<TypeID> = []

  var schema: Schema { scope.schema }

  init(scope: ModuleScope) {
    self.scope = scope
  }

  func write(importPrefix: String) -> [UInt8] {
    writeTypes()
    for id in scope.module.components { writeComponent(id) }
    if scope.hasCatalog { writeCatalog() }
    for id in scope.module.bridges { writeBridge(id) }
    for id in scope.module.channels { writeChannel(id) }
    return scope.file(.script, body: printer, importingFrom: importPrefix)
  }

  func export(_ name: String, _ value: Phrase) {
    printer.paragraph([value.wrapped("export const \(name) = ", ";")])
  }

  /// In the schema's order, except that an alias waits for the type that it names.
  private func writeTypes() {
    var waiting: [TypeID: [TypeID]] = [:]
    for id in scope.module.types {
      if case .alias(let alias) = schema[id].kind, let target = alias.type.directlyNamedType, isAhead(target) {
        waiting[target, default: []].append(id)
        continue
      }
      var ready = [id]
      while let next = ready.popLast() {
        export(scope.names.types[next.index], codec(declaring: schema[next]))
        written.insert(next)
        ready += waiting[next]?.reversed() ?? []
      }
    }
  }

  private func isAhead(_ id: TypeID) -> Bool { schema[id].module == scope.id && !written.contains(id) }

  private func codec(declaring declaration: TypeDeclaration) -> Phrase {
    switch declaration.kind {
    case .alias(let alias):
      let rules = rules(alias.constraints, isSensitive: alias.isSensitive)
      return rules.isEmpty ? Phrase(codec(alias.type)) : Phrase("$.alias(\(codec(alias.type)), {", rules, "})")
    case .fields(let fields):
      return Phrase("$.struct({", members(fields), declaration.isClosed ? "}, { closed: true })" : "})", broken: true)
    case .oneOf(let branches):
      return Phrase("$.oneOf({", members(branches, hasKeys: false), "})")
    case .enumeration(let enumeration):
      let values = zip(JavaScriptNames.cases(enumeration.values.map(\.heading)), enumeration.values)
      return Phrase("$.enum({", values.map { Phrase("\($0): \($1.javaScriptLiteral)") }, tail(options(of: enumeration)))
    case .cases(let cases):
      var options = cases.tag.map { [Phrase("tag: " + JavaScriptSyntax.string($0))] } ?? []
      if let name = scope.tagProperty(of: cases), name != cases.tag {
        options.append(Phrase("tagName: " + JavaScriptSyntax.string(name)))
      }
      if cases.isOpen { options.append(Phrase("open: true")) }
      let head = declaration.isMessage ? "$.messageCases({" : "$.cases({"
      return Phrase(head, members(cases.cases), tail(options), broken: true)
    }
  }

  /// What ends a call after its object of members.
  func tail(_ options: [Phrase]) -> String { options.isEmpty ? "})" : Phrase("}, {", options, "})").flat }

  private func options(of enumeration: Enumeration) -> [Phrase] {
    var options = enumeration.isOpen ? [Phrase("open: true")] : []
    if enumeration.ignoresCase { options.append(Phrase("ignoreCase: true")) }
    let aliases = enumeration.values.flatMap { value in
      value.aliases.map { Phrase("[\(JavaScriptSyntax.string($0)), \(value.javaScriptLiteral)]") }
    }
    return options + (aliases.isEmpty ? [] : [Phrase("aliases: [", aliases, "]", .list)])
  }

  private func codec(_ type: TypeExpression) -> String {
    switch type {
    case .optional(let wrapped): "$.optional(\(codec(wrapped)))"
    case .nullable(let wrapped): "$.nullable(\(codec(wrapped)))"
    case .embedded(let content, []): "$.json(\(codec(content)))"
    case .embedded(let content, let constraints):
      Phrase("$.json(\(codec(content)), {", rules(constraints, isSensitive: false), "})").flat
    case .list(let element): "$.list(\(reference(element)))"
    case .map(let value): "$.map(\(reference(value)))"
    case .named(let id):
      (schema[id].module == scope.id ? "" : scope.alias(of: schema[id].module) + ".") + scope.names.types[id.index]
    case .node(let place): codec(place)
    case .scalar(let scalar): "$." + (scalar.form?.rawValue ?? scalar.row.name)
    case .any, .message, .attributes: "$." + schema.spell(type)
    }
  }

  /// A constant can't be read above its declaration, so a type further down is reached through a function.
  private func reference(_ type: TypeExpression) -> String {
    type.directlyNamedType.map(isAhead) == true ? "() => " + codec(type) : codec(type)
  }

  func codec(_ payload: Payload) -> Phrase {
    switch payload {
    case .fields(let fields): Phrase("$.struct({", members(fields), "})")
    case .type(let type, _): Phrase(reference(type))
    }
  }

  /// A payload at a place that puts keys of its own beside the fields.
  func codec(_ payload: Payload, beside keys: [String]) -> Phrase {
    guard schema.isClosed(payload), !keys.isEmpty else { return codec(payload) }
    let list = JavaScriptSyntax.literal(.array(keys.map { .string($0) }))
    return codec(payload).wrapped("$.exempting(", ", \(list))")
  }

  private func members(_ fields: [Field], hasKeys: Bool = true) -> [Phrase] {
    zip(fields, JavaScriptNames.properties(fields.map(\.heading))).map { member($0, named: $1, hasKey: hasKeys) }
  }

  func member(_ field: Field, named name: String, hasKey: Bool = true, adding extra: [Phrase] = []) -> Phrase {
    var rules = (hasKey ? keyRule(field.heading, name) : []) + rules(field.constraints, isSensitive: field.isSensitive)
    if let value = field.defaultValue {
      rules.append(Phrase("default: " + value.javaScriptLiteral))
    }
    if let value = field.constant { rules.append(Phrase("const: " + value.javaScriptLiteral)) }
    rules += extra
    let type = reference(field.type)
    return (rules.isEmpty ? Phrase(type) : Phrase("$.field(\(type), {", rules, "})")).wrapped(name + ": ")
  }

  func members(_ entries: [Entry]) -> [Phrase] {
    zip(entries, JavaScriptNames.cases(entries.map(\.heading))).map {
      entry($0.heading, named: $1, payload: $0.payload.map(codec))
    }
  }

  func entry(_ heading: Heading, named name: String, payload: Phrase?) -> Phrase {
    let (payload, rules) = (payload ?? Phrase("null"), keyRule(heading, name))
    return (rules.isEmpty ? payload : payload.wrapped("$.entry(", Phrase(", {", rules, "})").flat)).wrapped(name + ": ")
  }

  private func keyRule(_ heading: Heading, _ name: String) -> [Phrase] {
    heading.key.utf8.elementsEqual(name.utf8) ? [] : [Phrase("key: " + JavaScriptSyntax.string(heading.key))]
  }

  private func rules(_ constraints: [Constraint], isSensitive: Bool) -> [Phrase] {
    func rules(_ limits: Limits, _ keys: (min: String, max: String), _ spell: (Double) -> String) -> [String] {
      [limits.min.map { "\(keys.min): \(spell($0))" }, limits.max.map { "\(keys.max): \(spell($0))" }].compactMap(
        \.self)
    }
    let members = constraints.flatMap { constraint in
      switch constraint {
      case .range(let limits): rules(limits, ("min", "max"), JavaScriptSyntax.number)
      case .length(let limits): rules(limits, ("minLength", "maxLength"), Limits.spell)
      case .pattern: [String]()
      }
    }
    let patterns = constraints.patterns.map { pattern in
      let parts = ["source: " + JavaScriptSyntax.string(pattern.source), "table: \"\(pattern.table)\""]
      return Phrase("{", parts.map(Phrase.init), "}")
    }
    return members.map(Phrase.init) + (patterns.isEmpty ? [] : [Phrase("patterns: [", patterns, "]", .list)])
      + (isSensitive ? [Phrase("sensitive: true")] : [])
  }
}
