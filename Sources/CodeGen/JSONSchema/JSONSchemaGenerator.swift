import UIGenCodeGen
import UIGenCore
import UIGenSchemaModel

/// Writes all loaded modules as one JSON Schema, which needs no resolver: nodes and messages span modules anyway.
package struct JSONSchemaGenerator {
  package static let fileName = "protocol.schema.json"

  let schema: Schema
  let rootMessages: [TypeID]
  /// Those that some component has.
  let flatLayouts: [FlatLayout]
  /// Whether `tree` is one of pairs, as it is unless all components are flat.
  let hasPairs: Bool
  /// The definition that is the file's root, in the place of a record.
  private var rootName: String?
  private var definitions = Definitions()

  /// - Parameter document: What the root checks; nil for a record of a log.
  package static func file(for schema: Schema, document: Document? = nil) -> GeneratedFile {
    var generator = JSONSchemaGenerator(schema)
    var printer = Printer(indentWidth: 2)
    printer.json(document.map { generator.json(for: $0) } ?? generator.jsonForRecords())
    return GeneratedFile(path: fileName, bytes: printer.bytes)
  }

  private init(_ schema: Schema) {
    self.schema = schema
    rootMessages = schema.rootMessages
    let layouts = schema.modules.filter { !$0.components.isEmpty }.map(\.nodes)
    flatLayouts = layouts.compactMap(\.flat).reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
    hasPairs = flatLayouts.isEmpty || layouts.contains(.pairs)
  }

  private mutating func jsonForRecords() -> WireValue {
    let root = ["description": "One record of a log: a body, bare or wrapped."] + defineAll()
    let dateForms = Scalar.allCases.compactMap(\.form?.rawValue)
    definitions.prune(from: root) { !dateForms.contains($0) }
    return json(titled: schema.modules.map(\.name).joined(separator: ", "), root)
  }

  private mutating func json(for document: Document) -> WireValue {
    var root: Keywords = [:]
    switch document {
    case .value(let id): rootName = name(of: id)
    case .node(let id) where schema.layout(of: id) == .pairs: root = rules(forRootOfPairs: id)
    case .node(let id): rootName = name(of: id)
    }
    _ = defineAll()
    root = rootName.flatMap { definitions[$0] } ?? root
    definitions.prune(from: root) { _ in false }
    return json(titled: schema.heading(of: document).key, root)
  }

  /// Returns the rules of a record.
  private mutating func defineAll() -> Keywords {
    let record = defineRecords()
    for id in schema.types.indices.map(TypeID.init) { define(name(of: id), rules(for: schema[id])) }
    defineScalars()
    return record
  }

  private func json(titled title: String, _ root: Keywords) -> WireValue {
    let head: Keywords = [
      "$schema": "https://json-schema.org/draft/2020-12/schema",
      "$comment": .string(Banner.jsonComment),
      "title": .string(title),
    ]
    return (head + root + (definitions.isEmpty ? [:] : ["$defs": definitions.json])).json
  }

  /// Adds to `$defs`, and returns the reference.
  @discardableResult
  mutating func define(_ name: String, _ rules: Keywords) -> Keywords {
    definitions.add(name, rules)
    return reference(to: name)
  }

  func reference(to name: String) -> Keywords { name == rootName ? ["$ref": "#"] : .reference(to: name) }

  func name(_ name: String, in module: ModuleID) -> String { "\(schema[module].name).\(name)" }
  func name(of id: TypeID) -> String { name(schema[id].heading.typeName, in: schema[id].module) }
  func name(of id: ComponentID) -> String { name(schema[id].nodeName, in: schema[id].module) }
}

extension Printer {
  /// Writes a value on one line if it is short, and otherwise with a line for each member.
  fileprivate mutating func json(_ value: WireValue, after key: String? = nil, isLast: Bool = true) {
    let (start, end) = (key.map { "\(WireValue.string($0)): " } ?? "", isLast ? "" : ",")
    var room = 110 - indentation - start.utf8.count
    if let flat = value.flat(within: &room) { return line(start + flat + end) }
    switch value {
    case .array(let items):
      block(start + "[", closing: "]" + end) {
        for (index, item) in items.enumerated() { $0.json(item, isLast: index == items.count - 1) }
      }
    case .object(let object):
      block(start + "{", closing: "}" + end) {
        for (index, member) in object.enumerated() {
          $0.json(member.value, after: member.key, isLast: index == object.count - 1)
        }
      }
    default: line(start + value.description + end)
    }
  }
}

extension WireValue {
  fileprivate func flat(within room: inout Int) -> String? {
    var parts: [String] = []
    switch self {
    case .array(let items):
      for item in items {
        guard let text = item.flat(within: &room) else { return nil }
        parts.append(text)
      }
      return "[\(parts.joined(separator: ", "))]"
    case .object(let object):
      for member in object {
        guard let key = WireValue.string(member.key).flat(within: &room), let text = member.value.flat(within: &room)
        else { return nil }
        parts.append("\(key): \(text)")
      }
      return "{\(parts.joined(separator: ", "))}"
    default:
      let text = description
      room -= text.utf8.count + 2
      return room >= 0 ? text : nil
    }
  }
}
