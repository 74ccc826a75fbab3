import UIGenCodeGen
import UIGenSchemaModel

/// One of the methods of a modifier.
private struct Overload {
  /// What tells it from the others: each parameter's label, and its type with aliases opened.
  var signature: [String] = []
  var parameters: [String] = []
  /// The value, as a call: `opening`, `arguments` and `closing`.
  var opening: String
  var arguments: [String] = []
  var closing = ""
  var documented: [SwiftField] = []
  /// On the bounds and the default of its one value.
  var notes: [String] = []
  var needsNoArgument = false
  /// The branch of a `oneOf` that it makes.
  var branch: Heading?
  var isDisfavored = false
  /// Whether it makes a value that is neither absent nor `null`, whatever the modifier's type allows.
  var isPart = false
}

extension SwiftEmitter {
  func emitModifier(_ id: ModifierID, to out: inout Printer) {
    let modifier = schema[id]
    let field = swiftField(modifier.field)
    let name = context.methodName(of: modifier)
    let overloads = overloads(of: field)

    func emitExtension(of type: String, _ overloads: [Overload]) {
      guard !overloads.isEmpty else { return }
      out.blankLine()
      out.block("nonisolated extension \(type) {") { out in
        for overload in overloads { emit(overload, named: name, of: field, to: &out) }
      }
    }

    emitKey(named: name, of: field, to: &out)
    guard let components = modifier.components else {
      return emitExtension(of: "UIGenRuntime.NodeModifiable", overloads)
    }
    var seen: Set<ComponentID> = []
    for id in components where seen.insert(id).inserted {
      let own = schema[id].properties.map(\.heading) + schema[id].events.map(\.heading)
      // On the wire a property hides the modifier; in Swift it rules out only the method without parameters.
      if own.contains(where: { $0.key.utf8.elementsEqual(modifier.field.heading.key.utf8) }) { continue }
      let isNameTaken = own.contains { SwiftNames.member($0, as: .property).plain == name.plain }
      emitExtension(of: reference(to: id), overloads.filter { !(isNameTaken && $0.parameters.isEmpty) })
    }
    emitExtension(of: "UIGenRuntime.NodeAttributes", overloads)
  }

  /// Lets `NodeAttributes.decode` read a modifier whose Swift type doesn't tell its form.
  private func emitKey(named name: SwiftNames.Member, of field: SwiftField, to out: inout Printer) {
    guard let form = field.layers.formOfValue else { return }
    let type = spell(schema.resolve(field.typeExpression).base)
    out.block("nonisolated extension UIGenRuntime.ModifierKey where Output == \(type) {") { out in
      out.documentation(of: field)
      out.deprecation(of: field.field.heading)
      out.line("\(access)static var \(name.escaped): Self { .init(_key: \(field.key), form: \(form)) }")
    }
  }

  private func emit(_ overload: Overload, named name: SwiftNames.Member, of field: SwiftField, to out: inout Printer) {
    let heading = field.field.heading
    out.blankLine()
    out.documentation(
      of: heading, notes: (overload.branch?.doc.map { [$0] } ?? []) + overload.notes, parameters: overload.documented)
    out.deprecation(of: heading.deprecation == nil ? overload.branch ?? heading : heading)
    if overload.isDisfavored { out.line("@_disfavoredOverload") }
    let form = TypeLayers.argument(form: overload.isPart ? field.layers.formOfValue : field.layers.form)
    out.function("\(access)func \(name.escaped)(", overload.parameters, ") -> Self") { out in
      out.list(
        "_appending(\(field.key), \(overload.opening)", overload.arguments,
        "\(overload.closing)\(form)\(field.layers.roleArgument))")
    }
  }

  private func overloads(of field: SwiftField) -> [Overload] {
    if let constant = field.constant { return [Overload(opening: constant)] }
    let isBool = field.layers.core == .bool && field.layers.layers.allSatisfy { $0 == .optional }
    var whole = single(field, defaultClause: isBool ? " = true" : field.defaultClause)
    let parts = parts(of: field).filter { $0.signature != whole.signature }
    guard !parts.isEmpty else { return [whole] }

    // One method without parameters settles which of several is meant by a bare call.
    var bare: [Overload] = []
    if whole.needsNoArgument, !parts.contains(where: \.parameters.isEmpty) {
      bare = [Overload(opening: "\(field.defaultValue ?? "nil") as \(field.type)", notes: field.notes)]
    }
    whole = single(field, defaultClause: "")
    whole.isDisfavored = true
    var hasBareCall = !bare.isEmpty || parts.contains(where: \.parameters.isEmpty)
    let ranked = parts.map { part in
      var part = part
      part.isPart = true
      part.isDisfavored = part.needsNoArgument && !part.parameters.isEmpty && hasBareCall
      hasBareCall = hasBareCall || part.needsNoArgument
      return part
    }
    return bare + ranked + [whole]
  }

  /// The overloads that spare the caller from making a struct or a `oneOf`.
  private func parts(of field: SwiftField) -> [Overload] {
    guard field.layers.layers.allSatisfy({ $0 == .optional }), case .named(let id) = field.layers.core else {
      return []
    }
    guard case .oneOf(let branches) = schema[id].kind else { return flattened(id).map { [$0] } ?? [] }
    var signatures: Set<[String]> = []
    return swiftFields(branches, as: .enumCase).compactMap { branch in
      let isBool = branch.layers.core == .bool && branch.layers.layers.isEmpty
      var overload = single(branch, defaultClause: isBool ? " = true" : "")
      if branch.layers.layers.isEmpty, case .named(let id) = branch.layers.core { overload = flattened(id) ?? overload }
      if signatures.contains(overload.signature) { overload = single(branch, defaultClause: "", isLabelled: true) }
      guard signatures.insert(overload.signature).inserted else { return nil }
      overload.branch = branch.field.heading
      wrap(&overload, in: spell(.named(id)), member: "." + branch.name.plain)
      return overload
    }
  }

  private func single(_ field: SwiftField, defaultClause: String, isLabelled: Bool = false) -> Overload {
    let names = !isLabelled ? "_ value" : field.name.plain == "value" ? "value" : field.name.escaped + " value"
    return Overload(
      signature: [signature(of: field, label: isLabelled ? field.name.plain : "_")],
      parameters: ["\(names): \(field.convenientType)\(defaultClause)"],
      opening: field.takesAnyNode ? "value.node" : "value", notes: field.notes, needsNoArgument: !defaultClause.isEmpty)
  }

  private func flattened(_ id: TypeID) -> Overload? {
    guard case .fields(let declared) = schema[id].kind else { return nil }
    let fields = swiftFields(declared).variables
    var overload = Overload(
      signature: fields.map { signature(of: $0, label: $0.name.plain) },
      parameters: fields.map { "\($0.name.escaped): \($0.convenientType)\($0.defaultClause)" }, opening: "",
      arguments: fields.map { "\($0.name.label): \($0.convenientValue)" }, documented: fields,
      needsNoArgument: fields.allSatisfy { !$0.defaultClause.isEmpty })
    wrap(&overload, in: spell(.named(id)), member: "")
    return overload
  }

  /// Passes the overload's value to an initialiser or a case of `type`.
  private func wrap(_ overload: inout Overload, in type: String, member: String) {
    // In an expression, only a name with a capital is sure to mean the type and not a parameter or a method.
    if let first = type.utf8.first, first &- 0x41 < 26 {
      overload.opening = "\(type)\(member)(" + overload.opening
      overload.closing += ")"
    } else {
      overload.opening = "\(member.isEmpty ? ".init" : member)(" + overload.opening
      overload.closing += ") as \(type)"
    }
  }

  private func signature(of field: SwiftField, label: String) -> String {
    "\(label) \(field.layers.layers) \(field.layers.core)"
  }
}
