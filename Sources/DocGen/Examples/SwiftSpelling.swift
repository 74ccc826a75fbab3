import UIGenCodeGen
import UIGenCore
import UIGenSchemaModel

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
  func expression(_ value: TypedValue) -> Listing {
    switch value {
    case .absent: "nil"
    case .plain(let json, let type): plain(json, as: type)
    case .list(let items): Listing("[", items.map(expression), "]")
    case .map(let members): dictionary(members.map { ($0.key, expression($0.value)) })
    case .record(let id, let record): Listing((id.map(name(of:)) ?? ".init") + "(", arguments(record), ")")
    case .enumValue(let id, let value): member(value.heading, of: id)
    case .choice(let id, let choice): "\(member(choice.entry.heading, of: id))\(arguments(choice))"
    case .branch(let id, let branch, let value): "\(member(branch.heading, of: id))(\(expression(value)))"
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
    let arguments = arguments(node.properties, labelledBy: SwiftAPI.propertyLabel, takingAnyNode: true) + events
    guard !node.children.isEmpty else { return "\(Listing(type + "(", arguments, ")"))\(calls(node.modifiers))" }
    let head = arguments.isEmpty ? Listing(type) : Listing(type + "(", arguments, ")")
    return "\(head) \(Listing(block: node.children.map { expression($0) }))\(calls(node.modifiers))"
  }

  /// What follows a case's name.
  func arguments(_ choice: TypedValue.Choice) -> Listing {
    switch choice.payload {
    case nil: ""
    case .record(nil, let record):
      record.fields.allSatisfy { $0.constant != nil } ? "" : Listing("(", arguments(record), ")")
    case let value?: "(\(expression(value)))"
    }
  }

  /// Fields that are written in place go one by one, and any other payload as one value.
  func arguments(payload: TypedValue?) -> [Listing] {
    if case .record(nil, let record) = payload { arguments(record) } else { payload.map { [expression($0)] } ?? [] }
  }

  func arguments(
    _ record: TypedValue.Record, labelledBy name: (Heading) -> String = SwiftAPI.fieldLabel, takingAnyNode: Bool = false
  )
    -> [Listing]
  {
    record.arguments.map { index, value in
      let field = record.fields[index]
      let label = field.isPositional ? "" : name(field.heading) + ": "
      return "\(label)\(takingAnyNode ? convenient(value, for: field) : expression(value))"
    }
  }

  private func member(_ heading: Heading, of id: TypeID) -> Listing {
    self.import(schema[id].module)
    return ".\(SwiftAPI.caseName(of: heading))"
  }

  private func dictionary(_ members: [(key: String, value: Listing)]) -> Listing {
    members.isEmpty ? "[:]" : Listing("[", members.map { "\(SwiftAPI.stringLiteral($0.key)): \($0.value)" }, "]")
  }

  private func plain(_ json: WireValue, as type: TypeExpression) -> Listing {
    let text = SwiftAPI.stringLiteral(json.stringValue ?? "")
    switch (type, json) {
    case (.url, _): return "\(name("URL", from: "Foundation"))(string: \(text))!"
    case (.uuid, _): return "\(name("UUID", from: "Foundation"))(uuidString: \(text))!"
    case (.bytes, _): return "\(name("Data", from: "Foundation"))(base64Encoded: \(text))!"
    case (.date, .string(let date)):
      let seconds = _UIGen1.Bytes.borrowing(date.utf8, _UIGen1.Rules.date) ?? 0
      return "\(name("Date", from: "Foundation"))(timeIntervalSince1970: \(JavaScriptSyntax.number(seconds)))"
    case (.double, .string(let name)):
      return Listing(name == "$nan" ? ".nan" : name == "$infinity" ? ".infinity" : "-.infinity")
    case (_, .null): return ".null"
    case (_, .string): return Listing(text)
    case (_, .array(let items)): return Listing("[", items.map { plain($0, as: .any) }, "]")
    case (_, .object(let members)): return dictionary(members.map { ($0.key, plain($0.value, as: .any)) })
    default: return Listing(json.description)
    }
  }
}
