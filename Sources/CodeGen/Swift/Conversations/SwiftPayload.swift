import UIGenCodeGen
import UIGenSchemaModel

/// The data of a bridge's or a channel's message, and the name of its type inside their namespace.
struct SwiftPayload {
  let payload: Payload
  let name: String
}

/// What a message writes that has no data to take. Each raw value is an expression of `_UIGen1.Payload`.
enum EmptyPayload: String {
  case nothing = ".empty"
  /// `{}`, which a declared envelope has for a payload of no fields.
  case emptyObject = ".noFields"

  init(_ payload: Payload?, in channel: Channel) {
    self = payload == nil || channel.envelope == nil ? .nothing : .emptyObject
  }
}

/// Hands out the names of the types inside one namespace. A name that is taken gets a trailing underscore.
struct NestedNames {
  private let emitter: SwiftEmitter
  private var taken: Set<String>
  private(set) var all: [String] = []

  /// - Parameters:
  ///   - emitter: That of the namespace's module.
  ///   - reserved: Names that code inside the namespace needs for something else.
  init(_ emitter: SwiftEmitter, reserving reserved: Set<String>) {
    self.emitter = emitter
    taken = reserved
  }

  mutating func claim(_ wanted: String) -> String {
    var name = emitter.nestedName(wanted)
    while !taken.insert(name).inserted { name += "_" }
    all.append(name)
    return name
  }

  /// Nil for a message that has no fields of its own.
  mutating func claim(_ wanted: String, for payload: Payload?) -> SwiftPayload? {
    guard let payload else { return nil }
    if case .fields(let fields) = payload, fields.isEmpty { return nil }
    return SwiftPayload(payload: payload, name: claim(wanted))
  }
}

/// How a method or a case takes a payload: field by field if it is written in place, and otherwise as one value.
struct PayloadArguments {
  var fields: [SwiftField] = []
  var parameters: [String] = []
  /// The names that the parameters bind.
  var bindings: [String] = []
  /// The arguments that give the runtime the payload's description and its value.
  var passed: [String]
}

extension SwiftEmitter {
  /// Writes a payload's type, after a blank line and its documentation.
  func emit(_ payload: SwiftPayload?, doc: String, to out: inout Printer) {
    guard let payload else { return }
    out.blankLine()
    out.documentation([doc])
    emitPayload(payload.payload, named: payload.name, to: &out)
  }

  /// An expression for the payload's `_UIGen1.Payload`.
  ///
  /// - Parameters:
  ///   - payload: Nil for a message without data.
  ///   - scope: The namespace and its dot, for code outside it.
  ///   - bindings: The names of values in scope, which may hide a type in a script that has no capitals.
  ///   - listsPlain: Whether to name the other fields too, for data from the page where there are secrets.
  ///   - empty: What stands for a nil payload.
  func description(
    of payload: SwiftPayload?, scope: String = "", among bindings: [String] = [], listsPlain: Bool = false,
    otherwise empty: EmptyPayload = .nothing
  ) -> String {
    guard let payload else { return empty.rawValue }
    let (factory, arguments) =
      if case .type(let type, _) = payload.payload, schema.fields(of: payload.payload) == nil {
        (".value", valueArguments(of: payload.payload, type: type))
      } else {
        (".of", fieldArguments(of: payload, listsPlain: listsPlain))
      }
    let type = scope + payload.name
    guard bindings.contains(String(type.prefix { $0 != "." })) else {
      return "\(factory)(\(([type + ".self"] + arguments).joined(separator: ", ")))"
    }
    return "\(factory)(\(arguments.joined(separator: ", "))) as _UIGen1.Payload<\(type)>"
  }

  /// For a payload that isn't made of fields.
  private func valueArguments(of payload: Payload, type: TypeExpression) -> [String] {
    let layers = layers(of: type)
    // Without a form, the runtime couldn't tell that the data may be absent.
    let form = layers.form ?? (schema.resolve(type).isOptional ? ".optional(.plain)" : nil)
    let rules = layers.constraintRules + (layers.isSensitive ? [".sensitive"] : [])
    return (form.map { ["form: " + $0] } ?? (rules.isEmpty ? [] : ["form: .plain"])) + rules
      + (layers.isSensitive ? ["as: .sensitive"] : [])
      + (schema.data(nil, for: payload) == nil ? [] : ["absent: .null"])
  }

  private func fieldArguments(of payload: SwiftPayload, listsPlain: Bool) -> [String] {
    var isWhollySensitive = false
    if case .type(let type, _) = payload.payload { isWhollySensitive = schema.resolve(type).isSensitive }
    var (sensitive, enclosing, plain): ([String], [String], [String]) = ([], [], [])
    for field in schema.fields(of: payload.payload) ?? [] {
      let layers = layers(of: field)
      if isWhollySensitive || schema.resolve(field).isSensitive {
        sensitive.append(SwiftText.quoted(field.heading.key))
      } else if holdsSensitive(layers) {
        enclosing.append(SwiftText.quoted(field.heading.key))
      } else {
        plain.append(SwiftText.quoted(field.heading.key))
      }
    }
    let lists =
      [("sensitive", sensitive), ("holdingSensitive", enclosing)].filter { !$1.isEmpty }
      + (listsPlain ? [("plain", plain)] : [])
    return lists.map { "\($0): [\($1.joined(separator: ", "))]" }
  }

  /// The argument that tells a bridge's or a channel's routes of its secrets, if it has any.
  func secretKeys(in payloads: [Payload?]) -> [String] {
    let keys = schema.secretKeys(in: payloads).map { SwiftText.quoted($0) }
    return keys.isEmpty ? [] : ["secretKeys: [\(keys.joined(separator: ", "))]"]
  }

  func arguments(for payload: SwiftPayload?, scope: String = "", otherwise empty: EmptyPayload = .nothing)
    -> PayloadArguments
  {
    guard let payload else { return PayloadArguments(passed: [empty.rawValue, "()"]) }
    guard case .fields(let fields) = payload.payload else {
      return PayloadArguments(
        parameters: ["_ data: " + scope + payload.name], bindings: ["data"],
        passed: [description(of: payload, scope: scope), "data"])
    }
    let variables = swiftFields(fields).variables
    let bindings = variables.map(\.name.escaped)
    let value = ".init(\(variables.map(\.argument).joined(separator: ", ")))"
    return PayloadArguments(
      fields: variables, parameters: variables.map(\.parameter), bindings: bindings,
      passed: [description(of: payload, scope: scope, among: bindings), value])
  }
}
