import UIGenCore
import UIGenSchemaModel

/// Writes all loaded modules as one JSON Schema, which needs no resolver: nodes and messages span modules anyway.
package struct JSONSchemaGenerator {
  package static let fileName = "protocol.schema.json"

  let schema: Schema
  let rootMessages: [TypeID]
  private var definitions: [(String, WireValue)] = []

  package static func file(for schema: Schema) -> GeneratedFile {
    var generator = JSONSchemaGenerator(schema: schema, rootMessages: schema.rootMessages)
    var printer = Printer(indentWidth: 2)
    printer.json(generator.document())
    return GeneratedFile(path: fileName, bytes: printer.bytes)
  }

  private mutating func document() -> WireValue {
    let root = defineRecords()
    for declaration in schema.types {
      define(name(declaration.heading.typeName, in: declaration.module), rules(for: declaration))
    }
    defineScalars()
    let head: Keywords = [
      "$schema": "https://json-schema.org/draft/2020-12/schema",
      "$comment": .string(Banner.jsonComment),
      "title": .string(schema.modules.map(\.name).joined(separator: ", ")),
      "description": "One record of a log: a body, bare or wrapped.",
    ]
    return (head + root + ["$defs": .object(WireObject(definitions))]).json
  }

  /// Adds to `$defs`, and returns the reference.
  @discardableResult
  mutating func define(_ name: String, _ rules: Keywords) -> Keywords {
    definitions.append((name, rules.json))
    return .reference(to: name)
  }

  func name(_ name: String, in module: ModuleID) -> String { "\(schema[module].name).\(name)" }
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
