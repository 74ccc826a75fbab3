import UIGenCodeGen
import UIGenSchemaModel

/// Writes an enum class, or a sealed interface of objects where an enum class won't do.
struct KotlinEnumEmitter {
  /// An enum class makes all its entries in one method, at 19 bytes each.
  private static let entryLimit = 3000

  private let enumeration: Enumeration
  private let name: String
  private let type: String
  private let entries: [String]
  private let scope: KotlinScope

  init(_ id: TypeID, _ enumeration: Enumeration, in outer: KotlinScope) {
    self.enumeration = enumeration
    name = outer.context.name(of: id)
    entries = enumeration.values.map { outer.context.memberName(of: $0.heading, in: id) }
    scope = outer.hiding(entries + (enumeration.isOpen ? ["Unlisted"] : []))
    type = scope.reference(to: id, isType: true)
  }

  private var isSealed: Bool { enumeration.isOpen || entries.count > Self.entryLimit }
  private var rawType: String { scope.spell(enumeration.scalar) }

  /// Writes it after any documentation that the caller has written.
  func emit(to out: inout Printer) {
    let opening =
      isSealed ? "public sealed interface \(name)" : "public enum class \(name)(override val rawValue: \(rawType))"
    out.block("\(opening) : \(scope.runtime("WireEnum"))<\(rawType)> {") { out in
      if isSealed { emitObjects(to: &out) } else { emitEntries(to: &out) }
      out.wireCodec(of: type, in: scope)
      emitCodec(to: &out)
    }
  }

  private func rawValue(of value: Enumeration.Value) -> String {
    KotlinLiterals(scope).scalar(value.wireValue, enumeration.scalar)
  }

  private func emitEntries(to out: inout Printer) {
    let isSpaced = enumeration.values.contains { $0.heading.hasNotes }
    for (value, entry) in zip(enumeration.values, entries) {
      if isSpaced { out.blankLine() }
      out.introduce(value.heading, in: scope)
      out.line("\(entry)(\(rawValue(of: value))),")
    }
    out.line(";")
  }

  private func emitObjects(to out: inout Printer) {
    let rawType = rawType
    for (value, entry) in zip(enumeration.values, entries) {
      out.blankLine()
      out.introduce(value.heading, in: scope)
      out.block("public data object \(entry) : \(type) {") {
        $0.assignment("override val rawValue: \(rawType) get() =", rawValue(of: value))
      }
    }
    guard enumeration.isOpen else { return }
    out.blankLine()
    out.kdoc(["A value that the schema doesn't list."])
    out.arguments("public data class Unlisted(", ["override val rawValue: " + rawType], ") : " + type)
  }

  private func emitCodec(to out: inout Printer) {
    let base = scope.runtime(enumeration.isNumeric ? "IntEnumCodec" : "EnumCodec")
    let list = "\(scope.kotlin("List"))<\(type)>"
    out.blankLine()
    out.block("public companion object : \(base)<\(type)>(\(enumeration.ignoresCase ? "ignoresCase = true" : "")) {") {
      out in
      if isSealed {
        out.kdoc(["The values that the schema lists, in its order."])
        out.assignment("public val entries: \(list) get() =", "listed()")
        out.collection("listed", type: list, entries.map { KotlinCall($0) }, isFilled: true)
      } else {
        out.assignment("override fun listed(): \(list) =", "entries")
      }
      let aliases = zip(enumeration.values, entries).flatMap { value, entry in
        value.aliases.map { KotlinCall("\(KotlinText.quoted($0)) to \(entry)") }
      }
      if !aliases.isEmpty {
        let map = "\(scope.kotlin("Map"))<\(rawType), \(type)>"
        out.collection("aliases", type: map, builder: "mapOf", aliases, isFilled: true)
      }
      guard enumeration.isOpen else { return }
      out.blankLine()
      out.assignment("override fun unlisted(rawValue: \(rawType)): \(type) =", "Unlisted(rawValue)")
    }
  }
}
