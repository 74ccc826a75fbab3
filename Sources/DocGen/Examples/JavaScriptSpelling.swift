import UIGenCore
import UIGenJavaScriptGen
import UIGenSchemaModel

/// The generator's names, with those that it gives to many siblings at once worked out only once.
final class JavaScriptNameCache {
  let schema: Schema
  let topLevel: JavaScriptNames
  let modifiers: [ModifierID: String]
  private var cases: [TypeID: [String]] = [:]

  init(schema: Schema) {
    self.schema = schema
    topLevel = JavaScriptNames(schema: schema)
    modifiers = Dictionary(
      uniqueKeysWithValues: schema.modules.flatMap { module in
        zip(module.modifiers, JavaScriptNames.modifiers(module.modifiers.map { schema[$0].field.heading }))
      })
  }

  func name(of choice: TypedValue.Choice, in id: TypeID) -> String {
    if cases[id] == nil, case .cases(let declared) = schema[id].kind {
      cases[id] = JavaScriptNames.cases(declared.cases.map(\.heading))
    }
    return cases[id]?[choice.index] ?? ""
  }
}

/// Spells the values of one example in JavaScript, and notes what they need imported.
final class JavaScriptSpelling {
  /// The line that imports something of a library's.
  var packageImport: String?
  private let names: JavaScriptNameCache
  private let schema: Schema
  /// For each file, the local name of each thing that is imported from it.
  private var imports: [String: [String: String]] = [:]
  private var locals: Set = ["Date", "Uint8Array", "Infinity", "NaN", "BridgeComponent"]

  init(_ names: JavaScriptNameCache) {
    (self.names, schema) = (names, names.schema)
  }

  /// The code, under its imports.
  func snippet(_ code: Listing) -> Snippet {
    let lines = imports.sorted { $0.key < $1.key }.map { file, names in
      let list = names.sorted { $0.key < $1.key }.map { Listing($0 == $1 ? $0 : "\($0) as \($1)") }
      let source = JavaScriptSyntax.string("./\(file).js")
      return list.isEmpty ? "import \(source);" : Listing("import {", list, "} from \(source);", padding: " ").text
    }
    let header = ([packageImport].compactMap(\.self) + lines).map { $0 + "\n" }.joined()
    return Snippet(language: .js, listings: [(nil, header + (header.isEmpty ? "" : "\n") + code.text)])
  }

  func name(_ name: String, in module: ModuleID) -> String { self.name(name, from: schema[module].name) }

  func name(of id: TypeID) -> String { name(names.topLevel.types[id.index], in: schema[id].module) }

  func name(_ name: String, from file: String = JavaScriptGenerator.runtimeName) -> String {
    if let local = imports[file]?[name] { return local }
    var local = name
    while !locals.insert(local).inserted { local += "_" }
    imports[file, default: [:]][name] = local
    return local
  }

  func expression(_ value: TypedValue) -> Listing {
    switch value {
    case .absent: "undefined"
    case .null: "null"
    case .embedded(let content): expression(content)
    case .scalar(let json, let scalar): Listing(scalar.javaScriptExample(json))
    case .any(let json): literal(json)
    case .unlisted(let id, let json): "\(name(of: id)).decode(\(literal(json)))"
    case .list(let items): Listing("[", items.map(expression), "]")
    case .map(let members): object(members.map { (JavaScriptSyntax.key($0.key), expression($0.value)) })
    case .record(_, let record): object(members(record, JavaScriptNames.properties(record.map(\.field.heading))))
    case .enumValue(_, let value): Listing(json: value.wireValue)
    case .choice(let id, let choice): "\(name(of: id)).\(names.name(of: choice, in: id))\(arguments(choice))"
    case .branch(_, let branch): expression(branch.value)
    case .node(let node): expression(node)
    case .attributes(let attributes): "new \(name("NodeAttributes"))()\(calls(attributes))"
    }
  }

  func expression(_ node: TypedValue.Node) -> Listing {
    let component = schema[node.component]
    let keys = JavaScriptNames.properties(component.properties.map(\.heading) + component.events.map(\.heading))
    let events = node.events.map { (keys[component.properties.count + $0.index], expression($0.message)) }
    let members = members(node.properties, keys) + events
    let properties = members.isEmpty && node.children.isEmpty ? "" : object(members)
    let children = node.children.isEmpty ? "" : Listing(", [", node.children.map(expression), "]")
    let builder = name(names.topLevel.components[node.component.index]?.builder ?? "", in: component.module)
    return "\(builder)(\(properties)\(children))\(calls(node.modifiers))"
  }

  /// What follows a case's name.
  func arguments(_ choice: TypedValue.Choice) -> Listing { choice.payload.map { "(\(expression($0)))" } ?? "" }

  func object(_ members: [(key: String, value: Listing)]) -> Listing {
    Listing("{", members.map { "\($0.key): \($0.value)" }, "}", padding: " ")
  }

  private func members(_ record: [TypedValue.Member], _ keys: [String]) -> [(key: String, value: Listing)] {
    zip(keys, record).filter(\.1.isArgument).map { ($0, expression($1.value)) }
  }

  private func calls(_ attributes: [TypedValue.Attribute]) -> Listing {
    attributes.reduce("") { calls, attribute in
      // Importing a module is what gives nodes its modifiers.
      let file = schema[schema[attribute.modifier].module].name
      imports[file] = imports[file] ?? [:]
      let argument =
        if case .scalar(true, .bool) = attribute.value { "" as Listing } else { expression(attribute.value) }
      return "\(calls).\(names.modifiers[attribute.modifier] ?? "")(\(argument))"
    }
  }

  private func literal(_ json: WireValue) -> Listing {
    if let items = json.arrayValue { return Listing("[", items.map(literal), "]") }
    return json.objectValue.map { object($0.map { (JavaScriptSyntax.key($0.key), literal($0.value)) }) }
      ?? Listing(json: json)
  }
}
