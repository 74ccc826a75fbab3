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
    let fields = swiftFields(fields)
    let variables = fields.variables
    let storage = variables.map { Storage($0, isBoxed: needsBox($0, in: id)) }
    let keywords = isNested ? "struct" : "nonisolated struct"
    let isRedacting = variables.contains { holdsSensitive($0.layers) }

    out.block(
      "\(access)\(keywords) \(name)\(isGeneric ? Self.genericClause : ""): \(conformances(isRedacting: isRedacting)) {"
    ) { out in
      for property in storage { emitProperty(property, to: &out) }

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
        for property in storage { out.line(property.assigning("try " + property.field.reading(from: "reader"))) }
      }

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
    out.blankLine()
    out.documentation(of: field)
    out.deprecation(of: field.field.heading)
    out.block("\(access)var \(field.name.escaped): \(field.type) {") { out in
      if let fallback = storage.fallback, storage.wrapsInNullable {
        out.line("get { (\(storage.value) ?? UIGenRuntime.Nullable(\(fallback))).value }")
        return out.line("set { \(storage.name) = UIGenRuntime.Nullable(newValue) }")
      }
      out.line("get { \(storage.value)\(storage.fallback.map { " ?? " + $0 } ?? "") }")
      out.line("set { \(storage.name) = \(storage.isBoxed ? ".holding(newValue)" : "newValue") }")
    }
    out.line("private var \(storage.name): \(storage.type)")
    out.blankLine()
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

/// Where a struct keeps a field: under its own name, or behind a computed property.
struct Storage {
  let field: SwiftField
  let isBoxed: Bool
  /// The default of a node's property, which is stored as nil until it is set.
  var fallback: String? { unset == nil ? nil : field.defaultValue }
  /// The type of such a property.
  private let unset: (type: String, layers: TypeLayers)?
  /// A deprecated field is hidden too, so that the struct's own code can use it without a warning.
  let isHidden: Bool

  init(_ field: SwiftField, isBoxed: Bool = false, unset: (type: String, layers: TypeLayers)? = nil) {
    self.field = field
    self.isBoxed = isBoxed
    self.unset = unset
    isHidden = isBoxed || unset != nil || field.field.heading.deprecation != nil
  }

  var name: String { isHidden ? SwiftNames.hidden(field.name.plain) : field.name.plain }

  var type: String {
    if isBoxed { return "_UIGen1.Box<\(field.type)>" }
    return unset?.type ?? field.type
  }

  /// Those of the stored value.
  var layers: TypeLayers { unset?.layers ?? field.layers }

  /// Whether the stored value tells an unset property from a `null`, which the property's own type can't.
  var wrapsInNullable: Bool {
    layers.layers.count > field.layers.layers.count && field.layers.layers.first == .optional
  }

  /// An expression for the stored value, in a method whose own names are `writer` or `transform`.
  var value: String {
    if isHidden { return isBoxed ? name + ".value" : name }
    return name == "writer" || name == "transform" ? "self." + name : field.name.escaped
  }

  func assigning(_ value: String) -> String {
    isBoxed ? "self.\(name) = .holding(\(value))" : "self.\(name) = \(value)"
  }
}
