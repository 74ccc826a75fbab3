import UIGenCodeGen
import UIGenSchemaModel

/// A field with everything that Kotlin says about it in one scope.
struct KotlinField {
  let field: Field
  /// As source spells it.
  let name: String
  /// Without the `?` of a field that a default always fills.
  let typeExpression: TypeExpression
  let resolved: ResolvedType
  private let scope: KotlinScope
  private let literals: KotlinLiterals

  /// - Parameter siblingCount: How many fields share a constructor with it, whose defaults must fit one method.
  init(_ field: Field, name: String? = nil, siblingCount: Int = 1, in scope: KotlinScope) {
    self.field = field
    self.name = name ?? KotlinNames.property(field.heading)
    self.scope = scope
    typeExpression = scope.schema.typeOnceRead(of: field)
    resolved = scope.schema.resolve(typeExpression)
    literals = KotlinLiterals(scope, sharedBy: siblingCount)
  }

  /// Its key on the wire, as a string literal.
  var key: String { KotlinText.quoted(field.heading.key) }
  var type: String { scope.spell(typeExpression) }
  /// Such a field is no property and no parameter.
  var isConstant: Bool { field.constant != nil }
  /// The expression for its `default`.
  var defaultValue: String? { field.defaultValue.map { literals.expression($0, of: typeExpression) } }

  /// What follows the type in a list of parameters.
  var defaultClause: String { defaultValue.map { " = " + $0 } ?? (resolved.isOptional ? " = null" : "") }
  var parameter: String { "\(name): \(type)\(defaultClause)" }

  /// The call that describes it to its type's codec.
  var description: KotlinCall {
    let codec = KotlinCodecs(scope).expression(for: field)
    if let constant = field.constant {
      return KotlinCall("constant(", [key, codec, literals.expression(constant, of: typeExpression)])
    }
    guard let value = field.defaultValue else { return KotlinCall("field(", [key, codec]) }
    guard let literal = literals.literal(value, of: typeExpression) else {
      return KotlinCall("lazyField(", [key, codec], ") { \(literals.expression(value, of: typeExpression)) }")
    }
    return KotlinCall("field(", [key, codec, "default = " + literal])
  }

  /// How many of a JVM method's parameter slots it takes.
  var slotCount: Int {
    let base = scope.schema.content(of: resolved)?.base ?? resolved.base
    return !resolved.takesNull && (base == .int || base == .double) ? 2 : 1
  }

  /// Whether it is a secret, or a list or a map of them. A class that holds one hides it by itself.
  var isSecret: Bool { scope.schema.showsSecret(scope.schema.resolve(field)) }

  /// Sentences on its bounds and its default.
  private var remarks: String? {
    scope.schema.remarks(on: field) { if case .enumValue = $0 { defaultValue } else { nil } }
  }

  var notes: [String] { remarks.map { [$0] } ?? [] }
  var hasIntroduction: Bool { field.heading.hasNotes || remarks != nil }

  /// Writes what goes before it as a constructor's property.
  func introduce(to out: inout Printer) { out.introduce(field.heading, notes: notes, in: scope) }

  /// The lines that document it as a function's parameter, if there is anything to say.
  var parameterTag: [String] {
    guard let doc = field.heading.doc(adding: remarks) else { return [] }
    return KotlinText.docLines(doc).enumerated().map { $0 == 0 ? "@param \(name) \($1)" : $1.isEmpty ? "" : "  " + $1 }
  }
}

extension [KotlinField] {
  /// The fields that hold a value of their own: all but the constants.
  var variables: [KotlinField] { filter { !$0.isConstant } }

  /// Whether these variables can be the parameters of one JVM method.
  ///
  /// Of its 255 slots, a mask of defaults takes one for each 32. A few more are left for `this` and what callers add.
  var fitOneMethod: Bool { count < 100 || reduce(0) { $0 + $1.slotCount } + (count + 31) / 32 <= 248 }
}

extension KotlinScope {
  func fields(_ fields: [Field]) -> [KotlinField] {
    fields.map { KotlinField($0, siblingCount: fields.count, in: self) }
  }
}

extension Schema {
  /// Whether printing a value of this type would print a secret, with no class of the schema's on the way to it.
  func showsSecret(_ outermost: ResolvedType) -> Bool {
    var type = outermost
    while holdsSensitive(type) {
      if type.isSensitive { return true }
      switch type.base {
      case .list(let inner), .map(let inner), .embedded(let inner, _): type = resolve(inner)
      case .scalar, .any, .message, .node, .attributes, .optional, .nullable, .named: return false
      }
    }
    return false
  }
}
