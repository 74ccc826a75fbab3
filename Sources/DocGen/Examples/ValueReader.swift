import UIGenCore
import UIGenSampling
import UIGenSchemaModel

/// Reads the parts of one example as their types.
final class ValueReader {
  /// The value is nested too deeply to be of use as an example, or is not of the type that was tried.
  struct Unreadable: Error {}

  private let family: ModuleFamily
  private let schema: Schema
  private var depth = 0
  /// The message that the example's nodes send, once one has been read.
  private(set) var message: TypeID?

  private static let depthLimit = 24

  init(_ family: ModuleFamily) {
    self.family = family
    schema = family.schema
  }

  func read(_ json: WireValue?, as type: TypeExpression) throws -> TypedValue {
    depth += 1
    defer { depth -= 1 }
    let resolved = schema.resolve(type)
    if resolved.isOptional, json == nil || json == .null { return .absent }
    guard let json, depth <= Self.depthLimit else { throw Unreadable() }
    switch resolved.base {
    case .list(let element): return .list(try (json.arrayValue ?? []).map { try read($0, as: element) })
    case .map(let value): return .map(try json.members.map { ($0.key, try read($0.value, as: value)) })
    case .message: return try readMessage(json)
    case .node: return .node(try readNode(json["value"] ?? .null))
    case .attributes: return .attributes(try readModifiers(Self.pairs(in: json)))
    case .named(let id): return try read(json, as: id)
    default: return .plain(json, resolved.base)
    }
  }

  func read(_ json: WireValue?, as payload: Payload?) throws -> TypedValue? {
    switch payload {
    case nil: nil
    case .fields(let fields): .record(nil, try readRecord(fields) { json?[$0] })
    case .type(let type, _): try read(json, as: type)
    }
  }

  func readChoice(_ json: WireValue, among entries: [Entry], tag: String? = nil) throws -> TypedValue.Choice {
    let name = tag.map { json[$0] } ?? json.members.first.map { .string($0.key) } ?? json
    guard let index = entries.firstIndex(where: { name == .string($0.heading.key) }) else { throw Unreadable() }
    let entry = entries[index]
    let isMerged = entry.payload.flatMap(schema.fields) != nil
    let payload = tag == nil ? json[entry.heading.key] : isMerged ? json : json["value"]
    return .init(entry: entry, index: index, payload: try read(payload, as: entry.payload))
  }

  func readMessage(_ json: WireValue) throws -> TypedValue {
    for root in message.map({ [$0] }) ?? family.messages {
      guard let value = try? read(json, as: root) else { continue }
      message = root
      return value
    }
    guard family.messages.isEmpty else { throw Unreadable() }
    return .plain(json, .any)
  }

  func readNode(_ json: WireValue, as known: ComponentID? = nil) throws -> TypedValue.Node {
    guard let id = known ?? family.components[ExactText(json["type"]?.stringValue ?? "")] else { throw Unreadable() }
    let component = schema[id]
    let pairs = Self.pairs(in: json["attributes"])
    var unread = Dictionary(pairs.map { (ExactText($0.key), $0.value) }) { first, _ in first }
    let properties = try readRecord(component.properties) { unread.removeValue(forKey: ExactText($0)) }
    let events = try component.events.enumerated().compactMap { index, event in
      try unread.removeValue(forKey: ExactText(event.heading.key)).map { (index, try readMessage($0)) }
    }
    return TypedValue.Node(
      component: id, properties: properties, events: events,
      modifiers: try readModifiers(pairs.filter { unread[ExactText($0.key)] != nil }),
      children: try (json["children"]?.arrayValue ?? []).map { try readNode($0) })
  }

  static func pairs(in attributes: WireValue?) -> Members {
    (attributes?.arrayValue ?? []).map { ($0.arrayValue?.first?.stringValue ?? "", $0.arrayValue?.last ?? .null) }
  }

  private func read(_ json: WireValue, as id: TypeID) throws -> TypedValue {
    switch schema[id].kind {
    case .alias(let alias): return try read(json, as: alias.type)
    case .fields(let fields): return .record(id, try readRecord(fields) { json[$0] })
    case .cases(let cases): return .choice(id, try readChoice(json, among: cases.cases, tag: cases.tag))
    case .enumeration(let enumeration):
      guard let value = enumeration.values.first(where: { $0.wireValue == json }) else { throw Unreadable() }
      return .enumValue(id, value)
    case .oneOf(let branches):
      guard let index = family.samples.branchIndex(of: json, in: id) else { throw Unreadable() }
      return .branch(id, branches[index], try read(json, as: branches[index].type))
    }
  }

  private func readRecord(_ fields: [Field], _ value: (String) -> WireValue?) throws -> TypedValue.Record {
    let arguments = try fields.enumerated().compactMap { index, field -> (Int, TypedValue)? in
      let json = value(field.heading.key)
      guard field.constant == nil, json != nil || schema.isRequired(field) else { return nil }
      return (index, try read(json, as: field.type))
    }
    return .init(fields: fields, arguments: arguments)
  }

  private func readModifiers(_ pairs: Members) throws -> [TypedValue.Attribute] {
    try pairs.map { key, json in
      guard let id = family.modifiers[ExactText(key)] else { throw Unreadable() }
      return .init(modifier: id, value: try read(json, as: schema[id].field.type))
    }
  }
}
