import UIGenCodeGen
import UIGenSchemaModel

extension SwiftEmitter {
  static let genericClause = "<Message: UIGenRuntime.WireCodable>"

  /// Writes a payload that is made of fields as the type `name` inside a namespace: a struct, or an alias of one.
  func emitPayload(_ payload: Payload, named name: String, to out: inout Printer) {
    switch payload {
    case .fields(let fields): emitStruct(name, fields: fields, isNested: true, to: &out)
    case .type(let type, _): out.line("\(access)typealias \(name) = \(spell(type))")
    }
  }

  /// Writes a struct, after any documentation that the caller has written.
  ///
  /// - Parameter id: The declared type that it is, if any.
  func emitStruct(_ name: String, fields: [Field], id: TypeID? = nil, isNested: Bool = false, to out: inout Printer) {
    let isGeneric = id.map { schema[$0].holdsMessages } ?? false
    let slots = context.sizes.isSlotted(fields) ? SlotEmitter(access: access) : nil
    let fields = swiftFields(fields)
    let variables = fields.variables
    let storage = variables.enumerated().map {
      slots == nil ? Storage($1, isBoxed: needsBox($1, in: id)) : Storage($1, slot: $0)
    }
    let keywords = isNested ? "struct" : "nonisolated struct"
    let isRedacting = variables.contains { holdsSensitive($0.layers) }
    let equality = slots != nil ? SlotEmitter.conformance : isNested ? ", _UIGen1.ComparedAsWritten" : ""
    let protocols = String(line: "\(conformances(isRedacting: isRedacting))\(equality)")

    out.block("\(access)\(keywords) \(name)\(isGeneric ? Self.genericClause : ""): \(protocols) {") { out in
      for property in storage { emitProperty(property, to: &out) }
      slots?.emitSlots(count: storage.count, to: &out)

      out.blankLine()
      if variables.isEmpty {
        out.line("\(access)init() {}")
      } else {
        out.function("\(access)init(", variables.map(\.parameter)) { out in
          for property in storage { out.line(property.assigning(property.field.name.escaped)) }
        }
      }

      if isGeneric {
        emitMap(to: name, to: &out) { out in
          let arguments = storage.map { "\($0.field.name.label): \(mapped($0.value, of: $0.field.typeExpression))" }
          out.list("try .init(", arguments, ")")
        }
      }

      emitReading(to: &out) { out in
        if let id, schema[id].isClosed {
          out.filledList("try reader.requireOnly([", fields.map(\.key), "])")
        } else if fields.isEmpty {
          out.line("try reader.requireObject()")
        }
        for field in fields where field.constant != nil { out.line("try " + field.reading(from: "reader")) }
        guard slots == nil else { return out.line("try reader.read(Self.self, into: &_slots)") }
        for property in storage { out.line(property.assigning("try \(property.field.reading(from: "reader"))")) }
      }

      if let slots { return slots.emitList(of: fields, storage: storage, to: &out) }

      emitWriting(to: &out) { out in
        out.line("writer.beginObject()")
        var properties = storage.makeIterator()
        for field in fields { out.line(field.writing(field.constant ?? properties.next()?.value ?? "")) }
        out.line("writer.endObject()")
      }

      guard isRedacting else { return }
      emitMirror(to: &out) { out in
        let shown = storage.map { "\(SwiftText.quoted($0.field.name.plain)): \(Self.shown($0.value, $0.field.layers))" }
        out.list("_UIGen1.mirror(self, [", shown, "])")
      }
    }
  }

  func emitProperty(_ storage: Storage, to out: inout Printer) {
    let field = storage.field
    guard storage.isHidden else {
      out.documentation(of: field)
      return out.line("\(access)var \(field.name.escaped): \(field.type)")
    }
    if storage.slot == nil { out.blankLine() }
    out.documentation(of: field)
    out.deprecation(of: field.field.heading)
    let opening = "\(access)var \(field.name.escaped): \(field.type) {"
    if let slot = storage.slot {
      let modify = storage.fallback == nil && mayGrow(field.layers) ? ["_modify { yield &\(slot.expression) }"] : []
      return SlotEmitter.emitProperty(opening, storage.accessors + modify, to: &out)
    }
    out.block(opening) { out in for accessor in storage.accessors { out.line(accessor) } }
    out.line("private var \(storage.name): \(storage.type)")
    out.blankLine()
  }

  /// Whether a change in place may add to a list or a map, which a `get` and a `set` would copy each time.
  private func mayGrow(_ layers: TypeLayers) -> Bool {
    if case .named(let id) = layers.core, case .fields = schema[id].kind { return true }
    return layers.layers.contains { $0 == .list || $0 == .map }
  }

  /// Writes the initialiser that decodes. Marking it as deprecated lets it make deprecated cases without a warning.
  func emitReading(makesDeprecated: Bool = false, to out: inout Printer, _ body: (inout Printer) -> Void) {
    out.blankLine()
    if makesDeprecated { out.line("@available(*, deprecated)") }
    out.block("\(access)init(_from reader: _UIGen1.Reader) throws {", body)
  }

  func emitWriting(to out: inout Printer, _ body: (inout Printer) -> Void) {
    out.blankLine()
    out.block("\(access)func _write(to writer: inout _UIGen1.Writer) {", body)
  }

  func emitMap(to name: String, to out: inout Printer, _ body: (inout Printer) -> Void) {
    out.blankLine()
    out.line("/// The same value with every message in it transformed.")
    out.function(
      "\(access)func map<NewMessage>(", ["_ transform: (Message) throws -> NewMessage"],
      ") rethrows -> \(name)<NewMessage>", body)
  }

  /// Whether a value of this type would hold its owner by value.
  func holdsInline(_ layers: TypeLayers, _ owner: TypeID?) -> Bool {
    guard let owner, let cycle = schema[owner].inlineCycle, case .named(let id) = layers.core else { return false }
    return layers.layers.allSatisfy { $0 == .optional || $0 == .nullable } && schema[id].inlineCycle == cycle
  }

  /// An enum on the cycle is `indirect`, which breaks it already.
  private func needsBox(_ field: SwiftField, in owner: TypeID?) -> Bool {
    guard holdsInline(field.layers, owner), case .named(let id) = field.layers.core, case .fields = schema[id].kind
    else { return false }
    return true
  }
}
