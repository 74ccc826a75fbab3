import UIGenCodeGen
import UIGenSchemaModel

/// Writes the class for a struct, or for fields that are written in place, with its codec as the companion.
struct KotlinStructEmitter {
  private let outer: KotlinScope

  init(_ scope: KotlinScope) {
    outer = scope
  }

  /// Writes a declared struct, after any documentation that the caller has written.
  func emit(_ id: TypeID, fields: [Field], to out: inout Printer) {
    let declaration = outer.schema[id]
    let scope = scope(forFields: fields, isGeneric: declaration.holdsMessages)
    let fields = scope.fields(fields)
    let shape = KotlinClass(
      name: scope.context.name(of: id), reference: (scope.reference(to: id, isType: true), scope.reference(to: id)),
      properties: fields.variables.map(KotlinClass.Property.init), isGeneric: declaration.holdsMessages,
      supertype: scope.runtime("WireEncodable"), scope: scope)
    Self.emit(shape, fields: fields, isClosed: declaration.isClosed, to: &out)
  }

  /// Writes a payload's class inside its owner, after any documentation that the caller has written.
  func emit(_ name: String, fields: [Field], to out: inout Printer) {
    let scope = scope(forFields: fields, isGeneric: false).hiding([name])
    let fields = scope.fields(fields)
    let shape = KotlinClass(
      name: name, reference: (name, name), properties: fields.variables.map(KotlinClass.Property.init),
      supertype: scope.runtime("WireEncodable"), scope: scope)
    Self.emit(shape, fields: fields, to: &out)
  }

  /// - Parameter caseMembers: Those of a union's case with too many fields, for which the union's codec still speaks.
  static func emit(
    _ shape: KotlinClass, fields: [KotlinField], isClosed: Bool = false, to out: inout Printer,
    caseMembers: ((inout Printer) -> Void)? = nil
  ) {
    let isWide = !fields.variables.fitOneMethod
    func members(_ out: inout Printer) {
      caseMembers?(&out)
      if caseMembers == nil { out.wireCodec(of: shape.isGeneric ? nil : shape.reference.type, in: shape.scope) }
      emitCodec(of: shape, fields: fields, isClosed: isClosed, isWide: isWide, to: &out)
    }
    if isWide { return KotlinWideClass(shape).emit(to: &out, members: members) }
    guard shape.properties.isEmpty else { return shape.emit(to: &out, members: members) }

    // A data class needs a property, and an object has no companion.
    let (scope, label) = (shape.scope, KotlinNames.unescaped(shape.name))
    out.block("public class \(shape.name) : \(shape.supertype) {") { out in
      out.assignment(
        "override fun equals(other: \(scope.kotlin("Any"))?): \(scope.kotlin("Boolean")) =",
        "other is \(shape.reference.type)")
      out.blankLine()
      out.line("override fun hashCode(): \(scope.kotlin("Int")) = 0")
      out.blankLine()
      out.assignment("override fun toString(): \(scope.kotlin("String")) =", "\"\(label)()\"")
      members(&out)
    }
  }

  private func scope(forFields fields: [Field], isGeneric: Bool) -> KotlinScope {
    let scope = outer.hiding(KotlinWideClass.nestedNames(for: fields, in: outer))
    return isGeneric ? scope.generic() : scope
  }

  private static func emitCodec(
    of shape: KotlinClass, fields: [KotlinField], isClosed: Bool, isWide: Bool, to out: inout Printer
  ) {
    let scope = shape.scope
    let type = shape.reference.type + (shape.isGeneric ? "<\(scope.runtime("WireEncodable"))>" : "")
    let writer = scope.runtime("FieldWriter")
    out.blankLine()
    out.block(
      "public companion object : \(scope.runtime("StructCodec"))<\(type)>(\(isClosed ? "isClosed = true" : "")) {"
    ) { out in
      if shape.isGeneric { out.typedReading(of: shape.reference.type, in: scope) }
      out.collection(
        "fields", type: "\(scope.kotlin("List"))<\(scope.runtime("WireField"))>", fields.map(\.description))

      let create = "override fun create(fields: \(scope.runtime("FieldReader"))): \(type) ="
      let write = "override fun write(value: \(type), fields: \(writer)): \(writer)"
      out.blankLine()
      if isWide {
        out.assignment(create, "\(shape.reference.value)(\(scope.runtime("FieldValues"))(this).read(fields))")
        out.blankLine()
        return out.assignment(write + " =", "value.\(KotlinWideClass.storage).write(fields)")
      }
      out.construction(create, of: shape)
      out.blankLine()
      let puts = shape.puts(of: "value")
      guard puts.reduce(out.indentation + 10, { $0 + $1.utf8.count }) > Printer.lineWidth else {
        return out.assignment(write + " =", "fields" + puts.joined())
      }
      out.block(write + " {") { out in
        out.filled("fields", puts, restart: "fields")
        out.line("return fields")
      }
    }
  }
}

extension KotlinClass {
  /// The calls that give a `FieldWriter` the properties of `subject`.
  func puts(of subject: String) -> [String] { properties.map { ".put(\(subject).\($0.name))" } }
}

extension Printer {
  /// Writes `head` and a call of the class's constructor, with arguments from a `FieldReader`.
  mutating func construction(_ head: String, of shape: KotlinClass) {
    let codecs = KotlinCodecs(shape.scope)
    let call = KotlinCall(
      shape.reference.value + "(", shape.properties.map { codecs.taking(shape.scope.schema.resolve($0.type)) })
    guard indentation + 2 + call.width > Self.lineWidth else { return assignment(head, call.flat) }
    filledList("\(head) \(call.opening)", call.arguments, ")")
  }
}
