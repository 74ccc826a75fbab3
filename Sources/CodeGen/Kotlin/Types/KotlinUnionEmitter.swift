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
    out.block("public sealed interface \(shape.name)\(shape.typeParameters) : \(shape.supertype) {") { out in
      for alternative in union.alternatives {
        out.blankLine()
        if let heading = alternative.heading {
          out.introduce(heading, notes: alternative.notes, in: scope)
        } else {
          out.kdoc(alternative.notes)
        }
        if let fields = alternative.wideFields {
          KotlinStructEmitter.emit(alternative.shape, fields: fields, isCase: true, to: &out)
        } else {
          alternative.shape.emit(to: &out)
        }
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
        let runs = KotlinMethodSize.runs(of: union.alternatives.map { 30 + 12 * $0.shape.properties.count })
        emitCreate(of: union, runs: runs, to: &out)
        emitWrite(of: union, runs: runs, to: &out)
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
      out.block("\(number == 0 ? "override fun create" : "private fun create\(number + 1)")\(signature) when (case) {")
      { out in
        for index in run {
          let alternative = union.alternatives[index]
          let label = isLast && index == run.upperBound - 1 ? "else ->" : "\(index) ->"
          if alternative.wideFields != nil {
            out.line("\(label) fields.next()")
          } else if alternative.shape.properties.isEmpty {
            out.line("\(label) \(alternative.shape.name)")
          } else {
            out.construction(label, of: alternative.shape)
          }
        }
        if !isLast { out.line("else -> create\(number + 2)(case, fields)") }
      }
    }
  }

  private func emitWrite(of union: KotlinUnion, runs: [Range<Int>], to out: inout Printer) {
    let writer = union.shape.scope.runtime("FieldWriter")
    let signature = "(value: \(union.erasedType), fields: \(writer)): \(writer) ="
    for (number, run) in runs.enumerated() {
      out.blankLine()
      out.block("\(number == 0 ? "override fun write" : "private fun write\(number + 1)")\(signature) when (value) {") {
        out in
        for index in run {
          let alternative = union.alternatives[index]
          let (label, start) = ("is \(alternative.shape.name) ->", "fields.case(\(index))")
          let puts = alternative.wideFields == nil ? alternative.shape.puts : [".put(value)"]
          if puts.reduce(out.indentation + 4 + start.utf8.count, { $0 + $1.utf8.count }) <= Printer.kotlinLineWidth {
            out.assignment(label, start + puts.joined())
          } else {
            out.block(label + " {") { $0.filled(start, puts, restart: "fields") }
          }
        }
        guard runs.count > 1 else { return }
        out.line(
          number < runs.count - 1
            ? "else -> write\(number + 2)(value, fields)" : #"else -> error("Every case is listed.")"#)
      }
    }
  }
}
