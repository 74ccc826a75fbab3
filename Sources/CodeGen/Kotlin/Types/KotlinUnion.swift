import UIGenSchemaModel

/// A sealed interface, with a nested class for each of its alternatives.
struct KotlinUnion {
  struct Alternative {
    /// Nil for `Unlisted`.
    var heading: Heading?
    var notes: [String] = []
    var shape: KotlinClass
    /// What tells the union's codec of it; nil for `Unlisted`.
    var description: KotlinCall?
    /// If they are too many for a constructor, so that the class has a codec of its own.
    var wideFields: [KotlinField]?

    /// The calls that give a `FieldWriter` what `subject` holds.
    func puts(of subject: String) -> [String] { wideFields == nil ? shape.puts(of: subject) : [".put(\(subject))"] }
  }

  /// The interface itself, which has no properties.
  let shape: KotlinClass
  var alternatives: [Alternative] = []

  init(_ name: String, nestedNames: [String], isGeneric: Bool, in outer: KotlinScope) {
    let scope = isGeneric ? outer.hiding(nestedNames).generic() : outer.hiding(nestedNames)
    let type = scope.reference(to: name, of: scope.moduleID, isType: true)
    shape = KotlinClass(
      name: name, reference: (type, type), properties: [], isGeneric: isGeneric,
      supertype: scope.runtime("WireEncodable"), scope: scope)
  }

  private var scope: KotlinScope { shape.scope }
  private var schema: Schema { _read { yield shape.scope.schema } }

  /// The type that its one codec reads, whatever the messages.
  var erasedType: String { shape.reference.type + (shape.isGeneric ? "<\(scope.runtime("WireEncodable"))>" : "") }

  func alternative(for entry: Entry, named name: String, tag: String?) -> Alternative {
    let key = KotlinText.quoted(entry.heading.key)
    var result = Alternative(
      heading: entry.heading, notes: entry.event.map { [note(about: $0)] } ?? [], shape: nested(name, []),
      description: KotlinCall("case(", [key]))
    switch (entry.payload, schema.layout(of: entry, tag: tag)) {
    case (nil, _):
      break
    case (.fields, .merged(_, _, let declared)), (.fields(let declared), _):
      let inner = scope.hiding(KotlinWideClass.nestedNames(for: declared, in: scope))
      let fields = inner.fields(declared)
      let variables = fields.variables
      result.shape = nested(name, variables.map(KotlinClass.Property.init), in: inner)
      if variables.fitOneMethod {
        result.description =
          fields.isEmpty
          ? KotlinCall("case(", [key, "emptyList()"])
          : KotlinCall("case(\(key), listOf(", fields.map(\.description.flat), "))")
      } else {
        (result.wideFields, result.description) = (fields, KotlinCall("case(", [key, name]))
      }
    case (.type(let type, _), let layout):
      var codec = KotlinCodecs(scope).expression(for: type)
      if case .beside(_, let key, _, _) = layout { codec = "listOf(field(\(KotlinText.quoted(key)), \(codec)))" }
      result.shape = nested(name, [.init(value: type, isSecret: schema.showsSecret(schema.resolve(type)))])
      result.description = KotlinCall("case(", [key, codec])
    }
    return result
  }

  func alternative(for branch: Field, named name: String) -> Alternative {
    let field = KotlinField(branch, in: scope)
    return Alternative(
      heading: branch.heading, notes: field.notes,
      shape: nested(name, [.init(value: branch.type, isSecret: field.isSecret)]),
      description: KotlinCall(KotlinCodecs(scope).expression(for: branch)))
  }

  func unlisted(isSecret: Bool) -> Alternative {
    Alternative(
      notes: ["A case that the schema doesn't list, as it is on the wire."],
      shape: nested("Unlisted", [.init(value: .any, isSecret: isSecret)]))
  }

  /// A case that holds no message is one of the union for any message, as an empty list is of any list.
  private func nested(_ name: String, _ properties: [KotlinClass.Property], in inner: KotlinScope? = nil) -> KotlinClass
  {
    let inner = inner ?? scope
    let isGeneric = shape.isGeneric && properties.contains { schema.holdsMessages($0.type) }
    let argument = shape.isGeneric ? "<\(isGeneric ? inner.message : inner.kotlin("Nothing"))>" : ""
    return KotlinClass(
      name: name, reference: (name, name), properties: properties, isGeneric: isGeneric,
      supertype: inner.reference(to: shape.name, of: inner.moduleID, isType: true) + argument,
      overridesMap: shape.isGeneric, scope: inner)
  }

  private func note(about reference: EventReference) -> String {
    let component = schema[reference.component]
    let event = component.events[reference.event]
    let node = scope.context.topLevelName(component.nodeName, in: component.module)
    return "Sent by `\(KotlinNames.unescaped(node)).\(event.heading.memberName)`."
  }
}
