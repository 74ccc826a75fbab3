import UIGenCodeGen
import UIGenSchemaModel

/// The data of a bridge's, a channel's or a component's message.
///
/// Fields that are written in place get a class inside their owner's `object`. A type is used as it is, since Kotlin
/// has no nested type alias before 2.3.
struct KotlinPayload: Sendable {
  let payload: Payload
  /// The name of its class; nil if it names a type.
  let className: String?
  /// The Kotlin name of the top-level object that holds the class, and its module.
  let owner: String
  let module: ModuleID

  /// - Parameter name: What the class wants to be called. It is claimed from `pool` only if there is a class.
  init(_ payload: Payload, named name: String, in owner: String, of module: ModuleID, pool: inout KotlinNamePool) {
    self.payload = payload
    self.owner = owner
    self.module = module
    className = if case .fields = payload { pool.claim(name) } else { nil }
  }

  /// Nil for a message without data, or whose data is `{}`.
  static func ifAny(
    _ payload: Payload?, named name: String, in owner: String, of module: ModuleID, pool: inout KotlinNamePool
  ) -> KotlinPayload? {
    guard let payload else { return nil }
    if case .fields(let fields) = payload, fields.isEmpty { return nil }
    return KotlinPayload(payload, named: name, in: owner, of: module, pool: &pool)
  }

  /// Its type. `isInside` says that the code lies inside the owner's object.
  func type(in scope: KotlinScope, isInside: Bool = false) -> String {
    if case .type(let type, _) = payload { return scope.spell(type) }
    return classReference(in: scope, isInside: isInside)
  }

  /// An expression for its `WireCodec`.
  func codec(in scope: KotlinScope, isInside: Bool = false) -> String {
    if case .type(let type, _) = payload { return KotlinCodecs(scope).expression(for: type) }
    return classReference(in: scope, isInside: isInside)
  }

  /// How a function takes it: field by field if it is written in place and they fit, and otherwise as one `data`.
  func arguments(in scope: KotlinScope, isInside: Bool = false) -> Arguments {
    guard case .fields(let fields) = payload, case let variables = scope.fields(fields).variables,
      variables.fitOneMethod
    else { return Arguments(fields: [], parameters: ["data: " + type(in: scope, isInside: isInside)], value: "data") }
    let value = "\(classReference(in: scope, isInside: isInside))(\(variables.map(\.name).joined(separator: ", ")))"
    return Arguments(fields: variables, parameters: variables.map(\.parameter), value: value)
  }

  /// For an overload inside the owner's object that takes an `Int`, as Android's callbacks give, for each required
  /// `int`. Nil if there is none. One that may be left out stays a `Long`, or a call without it would be ambiguous.
  func intArguments(in scope: KotlinScope) -> Arguments? {
    func isNarrowed(_ field: KotlinField) -> Bool {
      field.resolved.base == .int && !field.resolved.takesNull && field.defaultClause.isEmpty
    }
    let fields = arguments(in: scope, isInside: true).fields
    guard fields.contains(where: isNarrowed) else { return nil }
    let values = fields.map { isNarrowed($0) ? $0.name + ".toLong()" : $0.name }
    return Arguments(
      fields: fields, parameters: fields.map { isNarrowed($0) ? "\($0.name): \(scope.kotlin("Int"))" : $0.parameter },
      value: "\(classReference(in: scope, isInside: true))(\(values.joined(separator: ", ")))")
  }

  struct Arguments {
    /// For `Printer.kdoc(of:parameters:)`. A parameter may have any name, so it may hide any property or variable.
    let fields: [KotlinField]
    let parameters: [String]
    /// An expression for the payload, made of the parameters.
    let value: String
  }

  /// Writes its class, if it has one, after a blank line and `doc`. The scope must hide all that the object holds.
  func emitClass(doc: String, in scope: KotlinScope, to out: inout Printer) {
    guard let className, case .fields(let fields) = payload else { return }
    out.blankLine()
    out.kdoc([doc])
    KotlinStructEmitter(scope).emit(className, fields: fields, to: &out)
  }

  private func classReference(in scope: KotlinScope, isInside: Bool) -> String {
    let name = className ?? ""
    // A name without capitals may be a parameter's too.
    if isInside, !scope.context.hasMember(named: name, in: module) { return name }
    return scope.reference(to: owner, of: module) + "." + name
  }
}
