import UIGenCodeGen
import UIGenSchemaModel

/// Writes a modifier's extension functions, and the extension property that reads it back.
struct KotlinModifierEmitter {
  private struct Overload {
    var parameters: [KotlinNodeParameter] = []
    /// An expression for the modifier's value.
    var value: String
    var documented: [KotlinField] = []
    /// On the bounds and the default of its one value.
    var notes: [String] = []
    /// The branch of a `oneOf` that it makes.
    var branch: Heading?
  }

  /// What a function extends.
  private struct Receiver {
    let typeParameter: String
    let type: String
    var result: String?
    var target = "this"
  }

  private let modifier: Modifier
  private let scope: KotlinScope
  private let field: KotlinField
  private let name: String

  init(_ modifier: Modifier, in outer: KotlinScope) {
    self.modifier = modifier
    scope = outer.hiding(["Node"]).generic()
    field = KotlinField(modifier.field, name: "value", in: scope)
    name = KotlinTreeNames.modifier(modifier.field.heading)
  }

  private var schema: Schema { _read { yield scope.schema } }
  private var heading: Heading { modifier.field.heading }
  private var holdsMessages: Bool { schema.holdsMessages(modifier.field.type) }

  func emit(to out: inout Printer) {
    let overloads = overloads
    for receiver in receivers {
      for overload in overloads { emit(overload, on: receiver, to: &out) }
    }
    emitReader(to: &out)
  }

  /// A modifier with a message may widen its node's type argument, which only a receiver of a known class can say.
  private var receivers: [Receiver] {
    func generic(_ type: String) -> Receiver {
      Receiver(typeParameter: scope.boundMessage, type: "\(type)<\(scope.message)>")
    }
    let attributes = generic(scope.runtime("NodeAttributes"))
    if let components = modifier.components {
      var seen: Set<ComponentID> = []
      return components.filter { seen.insert($0).inserted && !isHidden(in: schema[$0]) }
        .map { generic(scope.reference(to: $0, isType: true)) } + [attributes]
    }
    guard holdsMessages else {
      return [Receiver(typeParameter: "Node : " + scope.runtime("NodeModifiable"), type: "Node")]
    }
    var anyNode = generic(scope.runtime("NodeConvertible"))
    anyNode.result = "\(scope.runtime("ViewNode"))<\(scope.message)>"
    anyNode.target = "this.node"
    return [anyNode, attributes]
  }

  /// On the wire, a property hides the modifier of its key.
  private func isHidden(in component: Component) -> Bool {
    (component.properties.map(\.heading) + component.events.map(\.heading))
      .contains { ExactString($0.key) == ExactString(heading.key) }
  }

  private func emit(_ overload: Overload, on receiver: Receiver, to out: inout Printer) {
    let notes = (overload.branch?.doc.map { [$0] } ?? []) + overload.notes
    out.blankLine()
    out.kdoc(of: heading, notes: notes, parameters: overload.documented)
    out.deprecation(of: heading.deprecation == nil ? overload.branch ?? heading : heading, in: scope)
    let head = KotlinCall(
      "public fun <\(receiver.typeParameter)> \(receiver.type).\(name)(", overload.parameters.map(\.declaration),
      "): \(receiver.result ?? receiver.type) =")
    let body = "\(scope.catalog(of: scope.moduleID)).modify(\(receiver.target), \(field.key), \(overload.value))"
    guard head.flat.utf8.count > Printer.lineWidth else { return out.assignment(head.flat, body) }
    out.arguments(head.opening, head.arguments, "\(head.closing) \(body)")
  }

  private func emitReader(to out: inout Printer) {
    let type = field.resolved.takesNull ? field.type : field.type + "?"
    let attributes = scope.runtime("NodeAttributes")
    let receiver = holdsMessages ? "<\(scope.boundMessage)> \(attributes)<\(scope.message)>" : attributes + "<*>"
    out.blankLine()
    out.kdoc([
      "The first \(KotlinText.code(heading.key)), if there is one. It throws a `WireException` if that doesn't fit."
    ])
    out.deprecation(of: heading, in: scope)
    out.line("public val \(receiver).\(name): \(type)")
    out.indented { $0.line("get() = \(scope.catalog(of: scope.moduleID)).read(this, \(field.key))") }
  }

  /// One for the whole value, and those of its parts that the JVM can tell from it and from each other.
  private var overloads: [Overload] {
    if let constant = modifier.field.constant {
      return [Overload(value: KotlinLiterals(scope).expression(constant, of: field.typeExpression))]
    }
    let whole = single(field)
    var signatures: Set = [whole.parameters.map(\.erasure)]
    var parts = parts.filter { signatures.insert($0.parameters.map(\.erasure)).inserted }
    // A bare call means the function with the fewest defaults, and that should be the whole value's.
    for index in parts.indices where parts[index].parameters.count == 1 && !field.defaultClause.isEmpty {
      parts[index].parameters[0].defaultClause = ""
    }
    return parts + [whole]
  }

  /// The overloads that spare the caller from making a struct or a `oneOf`.
  private var parts: [Overload] {
    guard !field.resolved.isNullable, let id = declaration(of: field.resolved) else { return [] }
    guard case .oneOf(let branches) = schema[id].kind else { return flattened(id).map { [$0] } ?? [] }
    return branches.map { branch in
      let value = KotlinField(branch, name: "value", in: scope)
      let inner = value.resolved.takesNull ? nil : declaration(of: value.resolved)
      var overload = inner.flatMap(flattened) ?? single(value)
      let wrapper = scope.context.memberName(of: branch.heading, in: id)
      overload.value = "\(scope.reference(to: id)).\(wrapper)(\(overload.value))"
      overload.branch = branch.heading
      return overload
    }
  }

  private func declaration(of type: ResolvedType) -> TypeID? { (schema.content(of: type) ?? type).base.typeID }

  private func single(_ field: KotlinField) -> Overload {
    var parameter = KotlinNodeParameter(field, in: scope)
    if field.resolved.base == .bool, !field.resolved.isNullable { parameter.defaultClause = " = true" }
    return Overload(parameters: [parameter], value: parameter.value, notes: field.notes)
  }

  private func flattened(_ id: TypeID) -> Overload? {
    guard case .fields(let declared) = schema[id].kind, case let fields = scope.fields(declared).variables,
      fields.fitOneMethod
    else { return nil }
    let parameters = fields.map { KotlinNodeParameter($0, in: scope) }
    let type = scope.reference(to: id) + (schema[id].holdsMessages ? "<\(scope.message)>" : "")
    let value = "\(type)(\(parameters.map(\.value).joined(separator: ", ")))"
    return Overload(parameters: parameters, value: value, documented: fields)
  }
}
