import UIGenCodeGen
import UIGenSchemaModel

/// Writes a module's `.d.ts` file.
final class DeclarationsWriter {
  /// A reader gets every default and constant, and a writer may leave them out, or give `null` for what is optional.
  enum Role { case reader, writer }

  let scope: ModuleScope
  var printer = Printer(.typeScript)
  /// The names that mean something else where the writer now is.
  var isShadowed: (String) -> Bool = { _ in false }
  /// The type parameters for a tree's messages, and for what they are mapped to.
  let message, newMessage: String

  var schema: Schema { scope.schema }

  init(scope: ModuleScope) {
    self.scope = scope
    var pool = IdentifierPool(reserving: scope.topLevel)
    (message, newMessage) = (pool.claim("M"), pool.claim("N"))
  }

  func write() -> [UInt8] {
    for id in scope.module.types { writeType(id) }
    for id in scope.module.components { writeComponent(id) }
    if scope.hasCatalog { writeCatalog() }
    for id in scope.module.bridges { writeBridge(id) }
    for id in scope.module.channels { writeChannel(id) }
    // Always `./`: the compiler finds these files beside each other, however a browser finds the scripts.
    return scope.file(.declarations, body: printer, importingFrom: "./")
  }

  func spell(_ type: TypeExpression, for role: Role) -> String {
    switch type {
    case .scalar(let scalar):
      return scalar.javaScriptType.isGlobal ? global(scalar.javaScriptType.name) : scalar.javaScriptType.name
    case .any: return "unknown"
    case .message: return message
    case .node(let place): return "uigen.ViewNode<\(message)\(place.components.map { ", " + typeNames($0) } ?? "")>"
    case .attributes: return "uigen.NodeAttributes<\(message)>"
    case .optional(.any): return "unknown"
    case .optional(.nullable(let wrapped)): return spell(wrapped, for: role) + " | null | undefined"
    case .optional(let wrapped): return spell(wrapped, for: role) + Self.nothing(for: role)
    case .nullable(let wrapped): return spell(wrapped, for: role) + " | null"
    case .embedded(let content, _): return spell(content, for: role)
    case .list(let element) where element.isUnion: return "(\(spell(element, for: role)))[]"
    case .list(let element): return spell(element, for: role) + "[]"
    // `Record` would make a type that holds a map of itself circular.
    case .map(let value): return "{ [key: string]: \(spell(value, for: role)) }"
    case .named(let id):
      let name = (role == .writer ? scope.names.inputTypes[id.index] : nil) ?? scope.names.types[id.index]
      let isInSight = schema[id].module == scope.id && !isShadowed(name)
      let arguments = schema[id].holdsMessages ? "<\(message)>" : ""
      return (isInSight ? "" : scope.alias(of: schema[id].module) + ".") + name + arguments
    }
  }

  private static func nothing(for role: Role) -> String { role == .writer ? " | null | undefined" : " | undefined" }

  func global(_ name: String) -> String {
    scope.topLevel.contains(name) || isShadowed(name) ? "globalThis." + name : name
  }

  func spell(_ payload: Payload, for role: Role) -> Phrase {
    switch payload {
    case .fields(let fields):
      fields.isEmpty ? Phrase("uigen.NoData") : Phrase("{", members(fields, for: role), "}", .members)
    case .type(let type, _): Phrase(spell(type, for: role))
    }
  }

  func members(_ fields: [Field], for role: Role) -> [Phrase] {
    zip(fields, JavaScriptNames.properties(fields.map(\.heading))).map { member($0, named: $1, for: role) }
  }

  func member(_ field: Field, named name: String, for role: Role) -> Phrase {
    var type = field.constant?.javaScriptLiteral ?? spell(field.type, for: role)
    let presence = schema.presence(of: field)
    let isOptional = role == .writer ? mayOmit(field) : presence.mayStayAbsent
    if field.constant != nil, presence.mayBeAbsent { type += Self.nothing(for: role) }
    if role == .writer, presence.hasDefault, !presence.mayBeAbsent {
      type += presence.keepsNull ? " | undefined" : Self.nothing(for: role)
    }
    return Phrase("\(name)\(isOptional ? "?" : ""): \(type)").commented(comment(field))
  }

  func mayOmit(_ field: Field) -> Bool { !schema.presence(of: field).isRequired || field.constant != nil }

  /// Whether a writer may give nothing at all for the payload.
  func mayOmit(_ payload: Payload?) -> Bool {
    guard let payload else { return true }
    return schema.fields(of: payload)?.allSatisfy(mayOmit) ?? false
  }

  /// The field's doc, and the rules that its type can't show.
  func comment(_ field: Field) -> [String] {
    JavaScriptSyntax.comment(field.heading, remarks: schema.remarks(on: field))
  }

  /// An interface for fields, and otherwise a type alias.
  func declaration(_ name: String, of payload: Payload, for role: Role) -> Phrase {
    if case .fields(let fields) = payload, !fields.isEmpty {
      return Phrase("export interface \(name) {", members(fields, for: role), "}", .members, broken: true)
    }
    return spell(payload, for: role).wrapped("export type \(name) = ", ";")
  }

  /// Writes the payloads, and then the interfaces that `others` gives.
  func writeNamespace(_ namespace: PayloadNamespace, withCodecs: Bool = true, others: () -> [Phrase] = { [] }) {
    isShadowed = namespace.pool.taken.contains
    let payloads = namespace.members.map { member in
      let parameters = holdsMessages(member.payload) ? "<\(message) = never>" : ""
      var phrases = [declaration(member.name + parameters, of: member.payload, for: .reader)]
      if member.inputName != member.name {
        let input = declaration(member.inputName + parameters, of: member.payload, for: .writer)
        phrases.append(input.commented(inputComment(member.name)))
      }
      let codec = Phrase("export const \(member.name): \(codecType(member.name, input: member.inputName));")
      return withCodecs ? phrases + [codec] : phrases
    }
    let paragraphs = payloads + others().map { [$0] }
    isShadowed = { _ in false }
    guard !paragraphs.isEmpty else { return }
    printer.blankLine()
    printer.block("export namespace \(namespace.name) {") { printer in
      for paragraph in paragraphs { printer.paragraph(paragraph) }
    }
  }

  func holdsMessages(_ payload: Payload) -> Bool { payload.typeExpressions.contains(where: schema.holdsMessages) }

  func inputComment(_ name: String) -> [String] {
    ["`\(name)` for writing: defaults and constants may be left out, and `null` means absent."]
  }

  func codecType(_ name: String, input: String?) -> String {
    "uigen.Codec<\(name)\(input.map { $0 == name ? "" : ", " + $0 } ?? "")>"
  }
}

extension TypeExpression {
  /// Whether TypeScript spells it with a `|`.
  fileprivate var isUnion: Bool {
    switch self {
    case .optional, .nullable: true
    case .scalar, .any, .message, .node, .attributes, .embedded, .list, .map, .named: false
    }
  }
}
