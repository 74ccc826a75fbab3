import UIGenCodeGen
import UIGenSchemaModel

/// Writes the sealed interface for cases, a message, commands or a `oneOf`.
struct KotlinUnionEmitter {
  private let outer: KotlinScope

  init(_ scope: KotlinScope) {
    outer = scope
  }

  /// Writes a component's commands as the top-level `name`, after any documentation that the caller has written.
  func emit(_ name: String, commands: [Entry], to out: inout Printer) {
    let names = KotlinNames.cases(commands.map(\.heading))
    var union = KotlinUnion(name, nestedNames: names, isGeneric: false, in: outer)
    union.alternatives = zip(commands, names).map { union.alternative(for: $0, named: $1, tag: nil) }
    emit(union, base: "CasesCodec", key: KotlinNames.unescaped(name), to: &out)
  }

  func emit(_ id: TypeID, cases: Cases, to out: inout Printer) {
    let declaration = outer.schema[id]
    let names = cases.cases.map { outer.context.memberName(of: $0.heading, in: id) }
    var union = KotlinUnion(
      outer.context.name(of: id), nestedNames: names + (cases.isOpen ? ["Unlisted"] : []),
      isGeneric: declaration.holdsMessages, in: outer)
    union.alternatives = zip(cases.cases, names).map { union.alternative(for: $0, named: $1, tag: cases.tag) }
    // It may be a misspelt one of those that hold a secret.
    if cases.isOpen { union.alternatives.append(union.unlisted(isSecret: declaration.holdsSensitive)) }
    let options = [cases.tag.map { "tag = " + KotlinText.quoted($0) }, cases.isOpen ? "isOpen = true" : nil]
    emit(union, base: "CasesCodec", key: declaration.heading.key, options: options.compactMap(\.self), to: &out)
  }

  func emit(_ id: TypeID, branches: [Field], to out: inout Printer) {
    let declaration = outer.schema[id]
    let names = branches.map { outer.context.memberName(of: $0.heading, in: id) }
    var union = KotlinUnion(
      outer.context.name(of: id), nestedNames: names, isGeneric: declaration.holdsMessages, in: outer)
    union.alternatives = zip(branches, names).map { union.alternative(for: $0, named: $1) }
    emit(union, base: "OneOfCodec", key: declaration.heading.key, to: &out)
  }

  private func emit(_ union: KotlinUnion, base: String, key: String, options: [String] = [], to out: inout Printer) {
    let (shape, scope) = (union.shape, union.shape.scope)
    let runs = KotlinMethodSize.runs(of: union.alternatives.map { 60 + 12 * $0.shape.properties.count })
    let isLarge = runs.count > 1
    out.block("public sealed interface \(shape.name)\(shape.typeParameters) : \(shape.supertype) {") { out in
      for (number, alternative) in union.alternatives.enumerated() {
        out.blankLine()
        if let heading = alternative.heading {
          out.introduce(heading, notes: alternative.notes, in: scope)
        } else {
          out.kdoc(alternative.notes)
        }
        func members(_ out: inout Printer) {
          if isLarge { emitWriteCase(of: alternative, number: number, to: &out) }
        }
        if let fields = alternative.wideFields {
          KotlinStructEmitter.emit(alternative.shape, fields: fields, to: &out, caseMembers: members)
        } else {
          alternative.shape.emit(to: &out, members: isLarge ? members : nil)
        }
      }
      if isLarge {
        out.blankLine()
        out.line("@" + scope.runtime("InternalUigenApi"))
        out.line("public fun writeCase(fields: \(scope.runtime("FieldWriter"))): \(scope.runtime("FieldWriter"))")
      }
      if shape.isGeneric { out.line(shape.introduceMap(to: &out)) }
      out.wireCodec(of: shape.isGeneric ? nil : shape.reference.type, in: scope)

      let descriptions = union.alternatives.compactMap(\.description)
      let opening = "public companion object : \(scope.runtime(base))<\(union.erasedType)>("
      out.blankLine()
      out.definition(opening, [KotlinText.quoted(key)] + options) { out in
        if shape.isGeneric { out.typedReading(of: shape.reference.type, in: scope) }
        if base == "OneOfCodec" {
          out.collection("branches", type: "\(scope.kotlin("List"))<\(scope.runtime("WireCodec"))<*>>", descriptions)
        } else {
          out.collection("cases", type: "\(scope.kotlin("List"))<\(scope.runtime("WireCase"))>", descriptions)
        }
        emitCreate(of: union, runs: runs, to: &out)
        emitWrite(of: union, isLarge: isLarge, to: &out)
      }
    }
  }

  private func emitCreate(of union: KotlinUnion, runs: [Range<Int>], to out: inout Printer) {
    let scope = union.shape.scope
    let signature = "(case: \(scope.kotlin("Int")), fields: \(scope.runtime("FieldReader"))): \(union.erasedType) ="
    for (number, run) in runs.enumerated() {
      let isLast = number == runs.count - 1
      out.blankLine()
      if isLast, number > 0 { out.line("@\(scope.kotlin("Suppress"))(\"UNUSED_PARAMETER\")") }
      let head = (number == 0 ? "override fun create" : "private fun create\(number + 1)") + signature
      // Kotlin 1.9 warns of a `when` that has only an `else`.
      if isLast, run.count == 1 { return emitCreation(head, of: union.alternatives[run.lowerBound], to: &out) }
      out.block(head + " when (case) {") { out in
        for index in run {
          let label = isLast && index == run.upperBound - 1 ? "else ->" : "\(index) ->"
          emitCreation(label, of: union.alternatives[index], to: &out)
        }
        if !isLast { out.line("else -> create\(number + 2)(case, fields)") }
      }
    }
  }

  private func emitCreation(_ head: String, of alternative: KotlinUnion.Alternative, to out: inout Printer) {
    if alternative.wideFields != nil { return out.assignment(head, "fields.next()") }
    if alternative.shape.properties.isEmpty { return out.assignment(head, alternative.shape.name) }
    out.construction(head, of: alternative.shape)
  }

  private func emitWrite(of union: KotlinUnion, isLarge: Bool, to out: inout Printer) {
    let writer = union.shape.scope.runtime("FieldWriter")
    let head = "override fun write(value: \(union.erasedType), fields: \(writer)): \(writer) ="
    out.blankLine()
    guard !isLarge else { return out.assignment(head, "value.writeCase(fields)") }
    out.block(head + " when (value) {") { out in
      for (index, alternative) in union.alternatives.enumerated() {
        let (label, start) = ("is \(alternative.shape.name) ->", "fields.case(\(index))")
        let puts = alternative.puts(of: "value")
        if puts.reduce(out.indentation + 4 + start.utf8.count, { $0 + $1.utf8.count }) <= Printer.lineWidth {
          out.assignment(label, start + puts.joined())
        } else {
          out.block(label + " {") { $0.filled(start, puts, restart: "fields") }
        }
      }
    }
  }

  /// In a large union each case writes itself: for every `is`, the compiler lists all the other cases.
  private func emitWriteCase(of alternative: KotlinUnion.Alternative, number: Int, to out: inout Printer) {
    let scope = alternative.shape.scope
    let writer = scope.runtime("FieldWriter")
    out.blankLine()
    out.line("@" + scope.runtime("InternalUigenApi"))
    out.block("override fun writeCase(fields: \(writer)): \(writer) {") { out in
      out.filled("fields.case(\(number))", alternative.puts(of: "this"), restart: "fields")
      out.line("return fields")
    }
  }
}
