import UIGenCore
import UIGenSchemaModel
import UIGenSwiftGen

/// Spells the values of one example in Swift, by the generator's own names, and notes what they need imported.
final class SwiftSpelling {
  let names: SwiftAPI
  let schema: Schema
  /// The modules that the example may import.
  private let neighbours: Set<ModuleID>
  /// With `MemberImportVisibility`, even a method of the runtime needs its import.
  private var imports: Set = ["UIGenRuntime"]

  init(_ names: SwiftAPI, family: ModuleFamily) {
    (self.names, schema, neighbours) = (names, family.schema, family.modules)
  }

  /// The code, under its imports.
  func snippet(_ code: Listing) -> Snippet {
    Snippet(language: .swift, listings: [(nil, imports.sorted().map { "import \($0)\n" }.joined() + "\n" + code.text)])
  }

  /// One of `GeneratedNames`, or a type's name.
  func name(_ name: String, in module: ModuleID) -> String {
    self.import(module)
    return names.topLevelName(name, in: module, beside: neighbours)
  }

  func `import`(_ module: ModuleID) { imports.insert(schema[module].name) }

  func name(of id: TypeID) -> String { name(schema[id].heading.typeName, in: schema[id].module) }

  /// A type of a library, which an example qualifies only if the schema has one of that name.
  func name(_ name: String, from library: String = "UIGenRuntime") -> String {
    imports.insert(library)
    return names.declares(name) ? library + "." + name : name
  }

  /// Where the schema declares no message, any JSON will do for one.
  func name(ofMessage id: TypeID?) -> String { id.map(name(of:)) ?? name("WireValue") }

  /// An expression to stand where its type is known.
  ///
  /// - Parameter type: Only a type that may hold a `nullable` matters.
  func expression(_ value: TypedValue, as type: TypeExpression = .any) -> Listing {
    expression(value, as: type, inNullable: names.wrapsInNullable(type))
  }

  func expression(_ value: TypedValue, for field: Field, isProperty: Bool = false) -> Listing {
    expression(value, as: field.type, inNullable: names.wrapsInNullable(field, isProperty: isProperty))
  }

  private func expression(_ value: TypedValue, as type: TypeExpression, inNullable: Bool) -> Listing {
    let inner: TypeExpression =
      switch schema.resolve(type).base {
      case .list(let inner), .map(let inner), .embedded(let inner, _): inner
      default: .any
      }
    guard inNullable else { return bare(value, holding: inner) }
    return switch value {
    case .absent: "nil"
    case .null: ".null"
    default: ".value(\(bare(value, holding: inner)))"
    }
  }

  /// - Parameter inner: The type of its items or its content.
  private func bare(_ value: TypedValue, holding inner: TypeExpression) -> Listing {
    switch value {
    case .absent, .null: "nil"
    case .embedded(let content): expression(content, as: inner)
    case .scalar(let json, let scalar):
      Listing(scalar.swiftExample(json) { name(scalar.swiftType.name, from: scalar.swiftType.module) })
    case .any(let json): literal(json)
    case .unlisted(_, let json): ".unlisted(\(literal(json)))"
    case .list(let items): Listing("[", items.map { expression($0, as: inner) }, "]")
    case .map(let members): dictionary(members.map { ($0.key, expression($0.value, as: inner)) })
    case .record(let id, let record): Listing((id.map(name(of:)) ?? ".init") + "(", arguments(record), ")")
    case .enumValue(let id, let value): member(value.heading, of: id)
    case .choice(let id, let choice): "\(member(choice.heading, of: id))\(arguments(choice, among: schema[id].cases))"
    case .branch(let id, let branch):
      "\(member(branch.field.heading, of: id))(\(expression(branch.value, as: branch.field.type)))"
    case .node(let node): "\(expression(node)).node"
    case .attributes(let attributes): "\(name("NodeAttributes"))()\(calls(attributes))"
    }
  }

  func expression(_ node: TypedValue.Node, sending message: String? = nil) -> Listing {
    let component = schema[node.component]
    let events = node.events.map { index, message -> Listing in
      "\(SwiftAPI.propertyLabel(of: component.events[index].heading)): \(expression(message))"
    }
    let type = name(component.nodeName, in: component.module) + (message.map { "<\($0)>" } ?? "")
    let arguments = arguments(node.properties, areProperties: true, takingAnyNode: true) + events
    guard !node.children.isEmpty else { return "\(Listing(type + "(", arguments, ")"))\(calls(node.modifiers))" }
    let head = arguments.isEmpty ? Listing(type) : Listing(type + "(", arguments, ")")
    return "\(head) \(Listing(block: node.children.map { expression($0) }))\(calls(node.modifiers))"
  }

  /// What follows a case's name.
  func arguments(_ choice: TypedValue.Choice, among entries: [Entry]) -> Listing {
    var type = TypeExpression.any
    if case .type(let declared, _) = entries[choice.index].payload { type = declared }
    return switch choice.payload {
    case nil: ""
    case .record(nil, let record):
      record.allSatisfy { $0.field.constant != nil } ? "" : Listing("(", arguments(record), ")")
    case let value?: "(\(expression(value, as: type)))"
    }
  }

  /// Fields that are written in place go one by one, and any other payload as one value.
  func arguments(payload: TypedValue?) -> [Listing] {
    if case .record(nil, let record) = payload { arguments(record) } else { payload.map { [expression($0)] } ?? [] }
  }

  func arguments(_ record: [TypedValue.Member], areProperties: Bool = false, takingAnyNode: Bool = false) -> [Listing] {
    let name = areProperties ? SwiftAPI.propertyLabel : SwiftAPI.fieldLabel
    return record.filter(\.isArgument).map { member in
      let (field, value) = (member.field, member.value)
      let label = field.isPositional ? "" : name(field.heading) + ": "
      return
        "\(label)\(takingAnyNode ? convenient(value, for: field, isProperty: areProperties) : expression(value, for: field))"
    }
  }

  private func member(_ heading: Heading, of id: TypeID) -> Listing {
    self.import(schema[id].module)
    return ".\(SwiftAPI.caseName(of: heading))"
  }

  private func dictionary(_ members: [(key: String, value: Listing)]) -> Listing {
    members.isEmpty ? "[:]" : Listing("[", members.map { "\(SwiftAPI.stringLiteral($0.key)): \($0.value)" }, "]")
  }

  private func literal(_ json: WireValue) -> Listing {
    switch json {
    case .null: ".null"
    case .bool, .number: Listing(json.description)
    case .string(let text): Listing(SwiftAPI.stringLiteral(text))
    case .array(let items): Listing("[", items.map(literal), "]")
    case .object(let members): dictionary(members.map { ($0.key, literal($0.value)) })
    }
  }
}

extension TypeDeclaration {
  var cases: [Entry] { if case .cases(let declared) = kind { declared.cases } else { [] } }
}

extension TypedValue.Member {
  /// Whether an example's code names it. Writers supply the constants.
  var isArgument: Bool { isGiven && field.constant == nil }
}
