import UIGenCodeGen
import UIGenSchemaModel

/// Writes a component's node, its events' contexts and its commands.
struct KotlinComponentEmitter {
  /// A property or an event.
  private struct Member {
    let heading: Heading
    /// Its type there is optional if it has a default, since it is written only if it is set.
    let parameter: KotlinNodeParameter
    /// Nil for an event.
    var field: KotlinField?
    var notes: [String] = []
  }

  private let id: ComponentID
  private let component: Component
  private let outer: KotlinScope
  private let scope: KotlinScope
  private let name: String
  private let fields: [KotlinField]
  private let contexts: (payloads: [KotlinPayload?], classNames: [String])
  private var members: [Member] = []
  /// Whether it has more properties and events than a constructor can take.
  private let isWide: Bool

  init(_ id: ComponentID, in outer: KotlinScope) {
    let component = outer.schema[id]
    (self.id, self.component, self.outer) = (id, component, outer)
    name = outer.topLevelName(component.nodeName)
    contexts = KotlinTreeNames(outer.context).contexts(of: component)
    isWide = !outer.fitOneConstructor(component)
    let scope = outer.hiding(isWide ? ["Builder", "Companion"] : ["Companion"]).generic()
    self.scope = scope
    fields = component.properties.map { KotlinField($0, name: KotlinTreeNames.property($0.heading), in: scope) }

    func parameter(_ heading: Heading, _ type: TypeExpression) -> KotlinNodeParameter {
      let clause = scope.schema.resolve(type).isOptional ? " = null" : ""
      return KotlinNodeParameter(KotlinTreeNames.property(heading), type, defaultClause: clause, in: scope)
    }
    for field in fields.variables {
      let type = field.field.defaultValue == nil ? field.typeExpression : .optional(field.typeExpression)
      let heading = field.field.heading
      members.append(Member(heading: heading, parameter: parameter(heading, type), field: field, notes: field.notes))
    }
    for (event, context) in zip(component.events, contexts.payloads) {
      let notes = context.map { ["Its context is a \(KotlinText.code($0.type(in: outer)))."] } ?? []
      members.append(
        Member(heading: event.heading, parameter: parameter(event.heading, .optional(.message)), notes: notes))
    }
  }

  private var schema: Schema { _read { yield scope.schema } }
  private var type: String { "\(outer.reference(to: id, isType: true))<\(scope.message)>" }
  private var hasChildren: Bool { component.children != .none }

  func emit(to out: inout Printer) {
    emitNode(to: &out)
    emitFactory(to: &out)
    emitContexts(to: &out)
    guard !component.commands.isEmpty else { return }
    out.blankLine()
    out.kdoc(["The commands that a host can give to [\(name)], through a `CommandQueue`."])
    KotlinUnionEmitter(outer).emit(outer.topLevelName(component.commandName), commands: component.commands, to: &out)
  }

  private func emitNode(to out: inout Printer) {
    var notes: [String] = []
    if case .only(let ids) = component.children {
      notes = ["Its children may be: \(ids.map { KotlinText.code(schema[$0].nodeName) }.joined(separator: ", "))."]
    }
    let sealed = KotlinTreeNames(scope.context).sealedNode(of: scope.moduleID)
    let base =
      component.heading.isOnAndroid
      ? scope.reference(to: sealed, of: scope.moduleID, isType: true) : scope.runtime("ComponentNode")
    out.introduce(component.heading, notes: notes, in: outer)
    out.definition(
      "public class \(name)<out \(scope.boundMessage)> private constructor(",
      ["parts: \(scope.runtime("NodeParts"))<\(scope.message)>"], ") : \(base)<\(scope.message)>(parts)"
    ) { out in
      emitConstructor(to: &out)
      for (index, member) in members.enumerated() { emitProperty(member, at: index, to: &out) }
      if component.heading.isOnAndroid { KotlinRendererEmitter(scope).emitDispatch(to: component, &out) }
      if isWide { emitBuilder(to: &out) }
      emitCompanion(to: &out)
    }
  }

  private func emitConstructor(to out: inout Printer) {
    let unit = scope.kotlin("Unit")
    let children =
      hasChildren ? ["children: \(scope.runtime("ChildrenBuilder"))<\(scope.message)>.() -> \(unit) = {}"] : []
    guard !isWide else {
      out.kdoc(
        ["Makes a node of what [build] sets, since it has too many properties for a constructor's parameters."],
        tags: ["@throws IllegalStateException if a required property isn't set."])
      return out.arguments(
        "public constructor(", children + ["build: Builder<\(scope.message)>.() -> \(unit)"],
        ") : this(Builder<\(scope.message)>().apply(build).parts<\(scope.message)>(\(hasChildren ? "children" : "")))")
    }
    let arguments = ["Companion"] + members.map(\.parameter.value) + (hasChildren ? ["children = children"] : [])
    let parts = "\(scope.runtime("NodeParts"))<\(scope.message)>("
    let parameters = members.map(\.parameter.declaration) + children
    out.kdoc([], tags: fields.variables.flatMap(\.parameterTag))
    let delegation = "this(\(parts)\(arguments.joined(separator: ", "))))"
    guard out.indentation + delegation.utf8.count + 4 > Printer.lineWidth else {
      return out.arguments("public constructor(", parameters, ") : " + delegation)
    }
    out.arguments("public constructor(", parameters, ") : this(")
    out.indented { $0.arguments(parts, arguments, "),") }
    out.line(")")
  }

  private func emitProperty(_ member: Member, at index: Int, to out: inout Printer) {
    let type = member.field?.type ?? scope.spell(member.parameter.typeExpression)
    let fallback = member.field?.defaultValue.map { ", default = " + $0 } ?? ""
    out.blankLine()
    out.introduce(member.heading, notes: member.notes, in: scope)
    out.assignment("public val \(member.parameter.name): \(type) get() =", "value(\(index)\(fallback))")
  }

  private func emitBuilder(to out: inout Printer) {
    out.blankLine()
    out.kdoc(["The properties and events of a node that is being made."])
    let base = "\(scope.runtime("PropertiesBuilder"))(\(scope.reference(to: id)))"
    out.block("public class Builder<\(scope.boundMessage)> internal constructor() : \(base) {") { out in
      for (index, member) in members.enumerated() {
        let (name, type) = (member.parameter.name, member.parameter.typeExpression)
        out.blankLine()
        out.introduce(member.heading, notes: member.notes, in: scope)
        if let annotation = scope.setterAnnotation(of: name) { out.line(annotation) }
        out.line("public var \(name): \(scope.spell(schema.resolve(type).takesNull ? type : .optional(type)))")
        out.indented { out in
          out.line("get() = value(\(index))")
          out.line("set(value) = set(\(index), value)")
        }
      }
    }
  }

  private func emitCompanion(to out: inout Printer) {
    let arguments =
      [KotlinText.quoted(component.heading.key), scope.catalog(of: scope.moduleID)]
      + (hasChildren ? ["childrenKey = " + KotlinText.quoted(component.childrenKey)] : [])
    let (node, list, anyMessage) = (scope.reference(to: id), scope.kotlin("List"), scope.runtime("WireEncodable"))
    out.blankLine()
    out.definition("public companion object : \(scope.runtime("ComponentType"))(", arguments) { out in
      out.kdoc(
        ["Reads the component back from a tree."],
        tags: ["@throws WireException if the node is of another component, or a property doesn't fit."])
      out.assignment(
        "public fun <\(scope.boundMessage)> from(node: \(scope.runtime("ViewNode"))<\(scope.message)>): \(type) =",
        "\(node)(read(node))")
      if !fields.isEmpty || !members.isEmpty {
        out.collection("fields", type: "\(list)<\(scope.runtime("NodeField"))>", descriptions)
      }
      if case .only(let ids) = component.children {
        let keys = ids.map { KotlinCall(KotlinText.quoted(schema[$0].heading.key)) }
        out.collection("admitted", type: "\(list)<\(scope.kotlin("String"))>", keys, isFilled: true)
      }
      out.blankLine()
      let result = "\(scope.reference(to: id, isType: true))<\(anyMessage)>"
      out.assignment(
        "override fun create(parts: \(scope.runtime("NodeParts"))<\(anyMessage)>): \(result) =", "\(node)(parts)")
    }
  }

  /// Constants come first on the wire.
  private var descriptions: [KotlinCall] {
    let (factory, codecs) = (scope.runtime("NodeField"), KotlinCodecs(scope))
    let constants = fields.compactMap { field in
      field.field.constant.map { constant in
        let value = KotlinLiterals(scope).expression(constant, of: field.typeExpression)
        return KotlinCall(factory + ".constant(", [field.key, codecs.expression(for: field.field), value])
      }
    }
    return constants
      + members.map { member in
        let key = KotlinText.quoted(member.heading.key)
        guard let field = member.field?.field else { return KotlinCall(factory + ".event(", [key]) }
        var type = schema.resolve(field)
        if field.defaultValue != nil { type.isOptional = true }
        return KotlinCall(factory + ".property(", [key, codecs.expression(for: type)])
      }
  }

  /// Kotlin infers no type argument from nothing, so `TextNode("Hi")` needs a function that isn't generic.
  private func emitFactory(to out: inout Printer) {
    let holdsMessages = { (member: Member) in schema.holdsMessages(member.parameter.typeExpression) }
    guard !isWide, !members.contains(where: { holdsMessages($0) && $0.parameter.defaultClause.isEmpty }) else { return }
    let plain = members.filter { !holdsMessages($0) }
    let nothing = scope.kotlin("Nothing")
    out.blankLine()
    out.kdoc(["Makes [\(name)] without messages."], tags: plain.flatMap { $0.field?.parameterTag ?? [] })
    out.deprecation(of: component.heading, in: outer)
    out.arguments("public fun \(name)(", plain.map(\.parameter.declaration), "): \(name)<\(nothing)> =")
    let arguments = plain.map { "\($0.parameter.name) = \($0.parameter.name)" }
    out.indented { $0.arguments("\(outer.reference(to: id))<\(nothing)>(", arguments) }
  }

  private func emitContexts(to out: inout Printer) {
    guard !contexts.classNames.isEmpty else { return }
    out.blankLine()
    out.kdoc(["What the events of [\(name)] report. Read one with `Outbound.context`."])
    out.block("public object \(outer.topLevelName(component.contextName)) {") { out in
      for (event, payload) in zip(component.events, contexts.payloads) {
        let doc = event.heading.doc ?? "The context of \(KotlinText.code(event.heading.key))."
        payload?.emitClass(doc: doc, in: outer.hiding(contexts.classNames), to: &out)
      }
    }
  }
}

extension KotlinScope {
  /// Whether a node's constructor takes its properties and events. More than the JVM allows go to a builder.
  func fitOneConstructor(_ component: Component) -> Bool {
    let count = component.properties.count + component.events.count
    guard count >= 100 else { return true }
    return fields(component.properties).variables.reduce(component.events.count) { $0 + $1.slotCount } <= 240
  }
}
