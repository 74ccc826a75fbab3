import UIGenCodeGen
import UIGenSchemaModel

/// Writes a module's `.js` file: tables that the runtime turns into codecs, builders, mixins and clients.
final class ScriptWriter {
  let scope: ModuleScope
  let runtime = RuntimeCalls()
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
    return scope.file(.script, body: printer, importingFrom: importPrefix, runtimeNames: runtime.imported)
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
      return constrained(codec(alias.type), by: alias.constraints, isSensitive: alias.isSensitive)
    case .fields(let fields):
      return structure(fields, isClosed: declaration.isClosed, broken: true)
    case .oneOf(let branches):
      return runtime.call("oneOf", [runtime.enclosing { object(members(branches, hasKeys: false)) }])
    case .enumeration(let enumeration):
      let values = zip(JavaScriptNames.cases(enumeration.values.map(\.heading)), enumeration.values)
      let base = Phrase(runtime.name(enumeration.values.first?.wireValue.stringValue == nil ? "int" : "string"))
      let members = object(values.map { Phrase("\($0): \($1.javaScriptLiteral)") })
      let isLenient = enumeration.ignoresCase || enumeration.values.contains { !$0.aliases.isEmpty }
      guard isLenient else { return runtime.call(enumeration.isOpen ? "openEnum" : "enum", [base, members]) }
      return runtime.call("lenientEnum", [base, members, object(options(of: enumeration))])
    case .cases(let cases):
      var options = cases.tag.map { [Phrase("tag: " + JavaScriptSyntax.string($0))] } ?? []
      if let name = scope.tagProperty(of: cases), name != cases.tag {
        options.append(Phrase("tagName: " + JavaScriptSyntax.string(name)))
      }
      if cases.isOpen { options.append(Phrase("open: true")) }
      let hasSecrets = declaration.isMessage && declaration.holdsSensitive
      if hasSecrets {
        printer.paragraph([runtime.call("expectSecretMessage", [], isPure: false).wrapped("", ";")])
        options.append(Phrase("isExpected: true"))
      }
      let arguments = [table(of: cases.cases)] + optionalObject(options)
      guard declaration.isMessage else { return runtime.call(cases.tag == nil ? "cases" : "taggedCases", arguments) }
      return runtime.call(cases.tag == nil ? "messageCases" : "taggedMessageCases", arguments)
    }
  }

  func object(_ members: [Phrase], broken: Bool = false) -> Phrase { Phrase("{", members, "}", broken: broken) }

  /// A call's last argument, unless it would be empty.
  func optionalObject(_ members: [Phrase]) -> [Phrase] { members.isEmpty ? [] : [object(members)] }

  private func options(of enumeration: Enumeration) -> [Phrase] {
    var options = enumeration.isOpen ? [Phrase("open: true")] : []
    if enumeration.ignoresCase { options.append(Phrase("ignoreCase: true")) }
    let aliases = enumeration.values.flatMap { value in
      value.aliases.map { Phrase("[\(JavaScriptSyntax.string($0)), \(value.javaScriptLiteral)]") }
    }
    return options + (aliases.isEmpty ? [] : [Phrase("aliases: [", aliases, "]", .list)])
  }

  private func codec(_ type: TypeExpression) -> Phrase {
    switch type {
    case .optional(let wrapped): runtime.call("optional", [codec(wrapped)])
    case .nullable(let wrapped): runtime.call("nullable", [codec(wrapped)])
    case .embedded(let content, let constraints): runtime.call("json", [constrained(codec(content), by: constraints)])
    case .list(let element): runtime.call("list", [reference(element)])
    case .map(let value): runtime.call("map", [reference(value)])
    case .named(let id):
      Phrase(
        (schema[id].module == scope.id ? "" : scope.alias(of: schema[id].module) + ".") + scope.names.types[id.index])
    case .node(let place): codec(place)
    case .attributes: Phrase(runtime.name("attributes"))
    case .scalar(let scalar): Phrase(runtime.name(scalar.form?.rawValue ?? scalar.row.name))
    case .any, .message: Phrase(runtime.name(schema.spell(type)))
    }
  }

  /// A constant can't be read above its declaration, so a type further down is reached through a function.
  private func reference(_ type: TypeExpression) -> Phrase {
    reference(to: codec(type), of: type)
  }

  private func reference(to codec: Phrase, of type: TypeExpression) -> Phrase {
    type.directlyNamedType.map(isAhead) == true ? codec.wrapped("() => ") : codec
  }

  func codec(_ payload: Payload) -> Phrase {
    switch payload {
    case .fields(let fields): structure(fields)
    case .type(let type, _): reference(type)
    }
  }

  /// A payload at a place that puts keys of its own beside the fields.
  func codec(_ payload: Payload, beside keys: [String]) -> Phrase {
    guard schema.isClosed(payload), !keys.isEmpty else { return codec(payload) }
    return runtime.call(
      "exempting", [codec(payload), Phrase(JavaScriptSyntax.literal(.array(keys.map { .string($0) })))])
  }

  private func structure(_ fields: [Field], isClosed: Bool = false, broken: Bool = false) -> Phrase {
    runtime.call(isClosed ? "closedStruct" : "struct", [runtime.enclosing { object(members(fields), broken: broken) }])
  }

  private func members(_ fields: [Field], hasKeys: Bool = true) -> [Phrase] {
    zip(fields, JavaScriptNames.properties(fields.map(\.heading))).map { member($0, named: $1, hasKey: hasKeys) }
  }

  func member(_ field: Field, named name: String, hasKey: Bool = true, adding extra: [Phrase] = []) -> Phrase {
    var type = constrained(codec(field.type), by: field.constraints, isSensitive: field.isSensitive)
    if let value = field.constant { type = runtime.call("constant", [type, Phrase(value.javaScriptLiteral)]) }
    if let value = field.defaultValue { type = runtime.call("withDefault", [type, Phrase(json: value.json)]) }
    let options = (hasKey ? keyOption(field.heading, name) : []) + extra
    return member(reference(to: type, of: field.type), named: name, options: options)
  }

  func table(of entries: [Entry]) -> Phrase {
    runtime.enclosing {
      let members = zip(entries, JavaScriptNames.cases(entries.map(\.heading))).map {
        entry($0.heading, named: $1, payload: $0.payload.map(codec))
      }
      return object(members, broken: true)
    }
  }

  func entry(_ heading: Heading, named name: String, payload: Phrase?) -> Phrase {
    member(payload ?? Phrase("null"), named: name, options: keyOption(heading, name))
  }

  private func member(_ type: Phrase, named name: String, options: [Phrase]) -> Phrase {
    (options.isEmpty ? type : runtime.call("field", [type, object(options)])).wrapped(name + ": ")
  }

  private func keyOption(_ heading: Heading, _ name: String) -> [Phrase] {
    heading.key.utf8.elementsEqual(name.utf8) ? [] : [Phrase("key: " + JavaScriptSyntax.string(heading.key))]
  }

  private func constrained(_ type: Phrase, by constraints: [Constraint], isSensitive: Bool = false) -> Phrase {
    func bounds(_ limits: Limits, _ spell: (Double) -> String) -> Phrase {
      object(
        [("min", limits.min), ("max", limits.max)].compactMap { key, limit in
          limit.map { Phrase("\(key): \(spell($0))") }
        })
    }
    var result = type
    for constraint in constraints {
      switch constraint {
      case .range(let limits): result = runtime.call("bounded", [result, bounds(limits, JavaScriptSyntax.number)])
      case .length(let limits): result = runtime.call("sized", [result, bounds(limits, Limits.spell)])
      case .pattern: break
      }
    }
    for pattern in constraints.patterns {
      let source = Phrase("source: " + JavaScriptSyntax.string(pattern.source))
      result = runtime.call("matching", [result, object([source, Phrase("table: \"\(pattern.table)\"")])])
    }
    return isSensitive ? runtime.call("sensitive", [result]) : result
  }
}
