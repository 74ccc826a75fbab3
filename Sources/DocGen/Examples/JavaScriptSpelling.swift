import UIGenCodeGen
import UIGenCore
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
    case .plain(let json, let type): plain(json, as: type)
    case .list(let items): Listing("[", items.map(expression), "]")
    case .map(let members): object(members.map { (JavaScriptSyntax.key($0.key), expression($0.value)) })
    case .record(_, let record): object(members(record, JavaScriptNames.properties(record.fields.map(\.heading))))
    case .enumValue(_, let value): Listing(json: value.wireValue)
    case .choice(let id, let choice): "\(name(of: id)).\(names.name(of: choice, in: id))\(arguments(choice))"
    case .branch(_, _, let value): expression(value)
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

  private func members(_ record: TypedValue.Record, _ keys: [String]) -> [(key: String, value: Listing)] {
    record.arguments.map { (keys[$0.index], expression($0.value)) }
  }

  private func calls(_ attributes: [TypedValue.Attribute]) -> Listing {
    attributes.reduce("") { calls, attribute in
      // Importing a module is what gives nodes its modifiers.
      let file = schema[schema[attribute.modifier].module].name
      imports[file] = imports[file] ?? [:]
      let argument =
        if case .plain(true, .bool) = attribute.value { "" as Listing } else { expression(attribute.value) }
      return "\(calls).\(names.modifiers[attribute.modifier] ?? "")(\(argument))"
    }
  }

  private func plain(_ json: WireValue, as type: TypeExpression) -> Listing {
    switch (type, json) {
    case (.date, _): return "new Date(\(Listing(json: json)))"
    case (.bytes, .string(let text)):
      let bytes = _UIGen1.Bytes.borrowing(text.utf8, _UIGen1.Rules.decodeBase64) ?? []
      return "new Uint8Array([\(bytes.map(String.init).joined(separator: ", "))])"
    case (.double, .string(let name)):
      return Listing(name == "$nan" ? "NaN" : name == "$infinity" ? "Infinity" : "-Infinity")
    case (_, .array(let items)): return Listing("[", items.map { plain($0, as: .any) }, "]")
    case (_, .object(let members)):
      return object(members.map { (JavaScriptSyntax.key($0.key), plain($0.value, as: .any)) })
    default: return Listing(json: json)
    }
  }
}
