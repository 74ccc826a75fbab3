import UIGenCodeGen
import UIGenCore
import UIGenSchemaModel

/// A field with everything that Swift says about it, worked out once. A class, as it is passed around a lot.
final class SwiftField: Sendable {
  let field: Field
  let name: SwiftNames.Member
  /// Its key on the wire, as a string literal.
  let key: String
  /// Without the `?` of a field that a default always fills.
  let typeExpression: TypeExpression
  let type: String
  /// Whether it may be left out.
  let isOptional: Bool
  let layers: TypeLayers
  /// The expression for its `default`.
  let defaultValue: String?
  /// The expression for its `const`. Such a field is no property and no parameter.
  let constant: String?
  /// Sentences on its bounds and its default.
  private let remarks: String?
  /// What else a reader takes for the `const`, as arguments with their commas.
  private let constantArguments: String

  fileprivate init(_ field: Field, as position: SwiftNames.Position, emitter: SwiftEmitter) {
    let expression = emitter.schema.typeOnceRead(of: field)
    self.field = field
    name = SwiftNames.member(field.heading, as: position)
    key = SwiftText.quoted(field.heading.key)
    typeExpression = expression
    type = emitter.spell(expression)
    layers = emitter.layers(of: expression, constraints: field.constraints, isSensitive: field.isSensitive)
    let isOptional = emitter.schema.resolve(expression).isOptional
    self.isOptional = isOptional
    let defaultValue = field.defaultValue.map { emitter.expression($0, of: expression) }
    self.defaultValue = defaultValue
    remarks = emitter.schema.remarks(on: field) { _ in defaultValue.flatMap(Self.plainLiteral) }
    constant = field.constant.map(emitter.constant)
    constantArguments =
      field.constant.map(emitter.spellingArguments).map { $0 + (isOptional ? ", ifPresent: true" : "") } ?? ""
  }

  /// The expression, unless it calls the runtime.
  private static func plainLiteral(_ expression: String) -> String? {
    _UIGen1.Bytes.borrowing(Array(expression.utf8)) { $0.find("_UIGen1.") == nil } ? expression : nil
  }

  var isDocumented: Bool { remarks != nil || field.heading.hasNotes }
  /// The paragraph that follows its `doc`, if it needs one.
  var notes: [String] { remarks.map { [$0] } ?? [] }

  /// What follows the type in a list of parameters.
  var defaultClause: String { defaultValue.map { " = " + $0 } ?? (isOptional ? " = nil" : "") }
  /// The field as a parameter.
  var parameter: String { String(line: "\(name.escaped): \(type)\(defaultClause)") }
  /// The field as an argument that passes on the parameter of the same name.
  var argument: String { String(line: "\(name.label): \(name.escaped)") }

  /// A node as a parameter may be any kind of node.
  var takesAnyNode: Bool { layers.core.nodeType != nil && layers.layers.isEmpty }
  var convenientType: String { takesAnyNode ? "some UIGenRuntime.NodeConvertible<Message>" : type }
  var convenientValue: String { takesAnyNode ? name.escaped + ".node" : name.escaped }

  /// The call that reads the field from `reader`, without its `try`.
  func reading(from reader: String) -> String {
    if let constant { return "\(reader).require(\(key), toBe: \(constant)\(constantArguments))" }
    if let defaultValue {
      return "\(reader).read(\(key)\(layers.formArgument), default: \(defaultValue)\(layers.ruleArguments))"
    }
    let method = isOptional && layers.form == nil ? "readIfPresent" : "read"
    return String(line: "\(reader).\(method)(\(key)\(layers.readingArguments))")
  }

  /// The statement that writes the field, given an expression for its value.
  func writing(_ value: String) -> String {
    String(line: "writer.write(\(key), \(constant ?? value)\(layers.writingArguments))")
  }

  /// The paragraph that documents these fields as parameters, if there is anything to say.
  static func documentation(of parameters: [SwiftField]) -> [String] {
    let items = parameters.compactMap { parameter in
      parameter.field.heading.doc(adding: parameter.remarks).map {
        "\(parameter.name.plain): " + SourceText.commentLines($0).joined(separator: "\n    ")
      }
    }
    guard items.count > 1 else { return items.map { "- Parameter " + $0 } }
    return ["- Parameters:" + items.map { "\n  - " + $0 }.joined()]
  }
}

extension [SwiftField] {
  /// The fields that hold a value of their own: all but the constants.
  var variables: [SwiftField] { contains { $0.constant != nil } ? filter { $0.constant == nil } : self }
}

extension SwiftEmitter {
  func swiftFields(_ fields: [Field], as position: SwiftNames.Position = .field) -> [SwiftField] {
    fields.map { swiftField($0, as: position) }
  }

  func swiftField(_ field: Field, as position: SwiftNames.Position = .field) -> SwiftField {
    SwiftField(field, as: position, emitter: self)
  }
}
