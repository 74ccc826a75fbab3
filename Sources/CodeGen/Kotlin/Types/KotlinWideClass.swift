import UIGenCodeGen
import UIGenSchemaModel

/// Writes a class with more fields than a JVM constructor takes. It keeps them in a `FieldValues`, and has a builder.
struct KotlinWideClass {
  /// No field's name has a letter after a leading underscore.
  static let storage = "_values"
  private let shape: KotlinClass
  private let builder: String

  init(_ shape: KotlinClass) {
    self.shape = shape
    builder = shape.reference.type == "Builder" ? "Builder_" : "Builder"
  }

  /// What the class for these fields declares inside itself: nothing, unless it is wide.
  static func nestedNames(for fields: [Field], in scope: KotlinScope) -> [String] {
    fields.count < 100 || scope.fields(fields).variables.fitOneMethod ? [] : ["Builder"]
  }

  private var scope: KotlinScope { shape.scope }
  private var arguments: String { shape.isGeneric ? "<\(scope.message)>" : "" }

  func emit(to out: inout Printer, members: (inout Printer) -> Void) {
    let (storage, values, unit) = (Self.storage, scope.runtime("FieldValues"), scope.kotlin("Unit"))
    out.definition(
      "public class \(shape.name)\(shape.typeParameters) private constructor(", ["private val \(storage): \(values)"],
      ") : " + shape.supertype
    ) { out in
      out.kdoc(
        ["Makes a value of what [build] sets, since it has too many fields for a constructor's parameters."],
        tags: ["@throws IllegalStateException if a required field isn't set."])
      out.assignment(
        "public constructor(build: \(builder)\(arguments).() -> \(unit)) :",
        "this(\(builder)\(arguments)(\(values)(Companion)).apply(build).\(storage).completed())")
      for (index, property) in shape.properties.enumerated() {
        emit(property, as: "val", to: &out) { $0.line("get() = \(storage).get(\(index))") }
      }

      let variance = shape.isGeneric ? "<@\(scope.kotlin("UnsafeVariance")) \(scope.message)>" : ""
      out.blankLine()
      out.kdoc(["The same value, but for what [change] sets."])
      out.assignment(
        "public fun copy(change: \(builder)\(variance).() -> \(unit)): \(shape.reference.type)\(arguments) =",
        "\(shape.reference.value)(\(builder)\(arguments)(\(storage).completed()).apply(change).\(storage).completed())")
      if shape.hasMap { emitMap(to: &out) }
      emitEquality(to: &out)
      emitBuilder(to: &out)
      members(&out)
    }
  }

  private func emit(
    _ property: KotlinClass.Property, as keyword: String, annotation: String? = nil, to out: inout Printer,
    accessors: (inout Printer) -> Void
  ) {
    out.blankLine()
    if let field = property.field { out.introduce(field.field.heading, notes: field.notes, in: scope) }
    if let annotation { out.line(annotation) }
    out.line("public \(keyword) \(property.name): \(scope.spell(property.type))")
    out.indented(accessors)
  }

  private func emitMap(to out: inout Printer) {
    let head = shape.introduceMap(to: &out)
    guard shape.isGeneric else { return out.assignment(head + " =", "this") }
    let statements = shape.properties.enumerated().filter { scope.schema.holdsMessages($1.type) }.map {
      index, property in
      "values.set(\(index), \(scope.schema.kotlinMapping("this." + property.name, of: property.type)))"
    }
    // An inline lambda is short in source, and long in the method.
    let runs = KotlinMethodSize.runs(of: statements.map { $0.utf8.count * 2 })
    out.block(head + " {") { out in
      out.line("val values = \(Self.storage).completed()")
      for index in runs.indices { out.line("map\(index + 1)(values, transform)") }
      out.line("return \(shape.reference.value)(values)")
    }
    let parameters = [
      "values: " + scope.runtime("FieldValues"), "transform: (\(scope.message)) -> \(scope.runtime("WireEncodable"))",
    ]
    for (index, run) in runs.enumerated() {
      out.blankLine()
      out.definition("private fun map\(index + 1)(", parameters) { out in
        for statement in statements[run] { out.line(statement) }
      }
    }
  }

  private func emitEquality(to out: inout Printer) {
    let storage = Self.storage
    out.blankLine()
    out.assignment(
      "override fun equals(other: \(scope.kotlin("Any"))?): \(scope.kotlin("Boolean")) =",
      "other is \(shape.reference.type)\(shape.isGeneric ? "<*>" : "") && \(storage) == other.\(storage)")
    out.blankLine()
    out.line("override fun hashCode(): \(scope.kotlin("Int")) = \(storage).hashCode()")
    out.blankLine()
    out.assignment(
      "override fun toString(): \(scope.kotlin("String")) =", "\"\(KotlinNames.unescaped(shape.name))($\(storage))\"")
  }

  private func emitBuilder(to out: inout Printer) {
    let storage = Self.storage
    let parameters = shape.isGeneric ? "<\(scope.message) : \(scope.runtime("WireEncodable"))>" : ""
    out.blankLine()
    out.kdoc(["The fields of a value that is being made."])
    out.definition(
      "public class \(builder)\(parameters) internal constructor(",
      ["internal val \(storage): \(scope.runtime("FieldValues"))"]
    ) { out in
      for (index, property) in shape.properties.enumerated() {
        let annotation = scope.setterAnnotation(of: property.name)
        emit(property, as: "var", annotation: annotation, to: &out) { out in
          out.line("get() = \(storage).get(\(index))")
          out.line("set(value) = \(storage).set(\(index), value)")
        }
      }
    }
  }
}

extension KotlinScope {
  /// What a builder's variable needs, since `isOpen` and `open` would both have the setter `setOpen`.
  func setterAnnotation(of name: String) -> String? {
    let plain = KotlinNames.unescaped(name)
    return plain.hasPrefix("is") ? "@set:\(library("kotlin.jvm", "JvmName"))(\"set_\(plain)\")" : nil
  }
}
