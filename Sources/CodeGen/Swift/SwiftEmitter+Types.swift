import UIGenCodeGen
import UIGenSchemaModel

extension SwiftEmitter {
  /// Writes a declaration of `types` or `messages`.
  func emitType(_ id: TypeID, to out: inout Printer) {
    let declaration = schema[id]
    let notes = schema.remarks(on: declaration).map { [$0] } ?? []
    let name = introduce(context.typeNames[id.index], declaration.heading, notes: notes, to: &out)
    switch declaration.kind {
    case .alias(let alias):
      out.line("\(access)typealias \(name)\(schema[id].holdsMessages ? Self.genericClause : "") = \(spell(alias.type))")
    case .fields(let fields):
      emitStruct(name, fields: fields, id: id, to: &out)
    case .enumeration(let enumeration):
      emitEnumeration(name, enumeration, to: &out)
    case .oneOf(let branches):
      emitOneOf(name, branches: swiftFields(branches, as: .enumCase), id: id, to: &out)
    case .cases(let cases):
      emitCases(name, cases.cases, tag: cases.tag, isOpen: cases.isOpen, id: id, to: &out)
      if schema[id].isMessage { emitEmbeddings(of: name, cases, id: id, to: &out) }
    }
  }

  /// The line that opens an enum with associated values.
  func enumOpening(_ name: String, id: TypeID?, isRedacting: Bool) -> String {
    let indirect = id.map(context.sizes.isIndirect) == true ? "indirect " : ""
    let generics = id.map { schema[$0].holdsMessages } == true ? Self.genericClause : ""
    return "\(access)nonisolated \(indirect)enum \(name)\(generics): \(conformances(isRedacting: isRedacting)) {"
  }

  /// Writes what goes before a case. A generic enum's `map` must make each case, so there a deprecation is only a note.
  func introduceCase(
    _ heading: Heading, isGeneric: Bool, notes: [String] = [], parameters: [SwiftField] = [], to out: inout Printer
  ) {
    guard isGeneric, let advice = heading.deprecation else {
      out.documentation(of: heading, notes: notes, parameters: parameters)
      return out.deprecation(of: heading)
    }
    out.documentation(of: heading, notes: notes + ["- Important: Deprecated. " + advice], parameters: parameters)
  }

  private func emitOtherSpellings(of enumeration: Enumeration, to out: inout Printer) {
    let aliases = enumeration.values.flatMap { value in
      value.aliases.map { "\(SwiftText.quoted($0)): \(rawValue(of: value))" }
    }
    guard enumeration.ignoresCase || !aliases.isEmpty else { return }
    emitReading(to: &out) { out in
      guard !aliases.isEmpty else { return out.line("self = try reader.enumValue(ignoringCase: true)") }
      let closing = enumeration.ignoresCase ? "], ignoringCase: true)" : "])"
      out.filledList("self = try reader.enumValue(aliases: [", aliases, closing)
    }
  }

  private func emitEnumeration(_ name: String, _ enumeration: Enumeration, to out: inout Printer) {
    let rawType = enumeration.isNumeric ? "Swift.Int" : "Swift.String"
    let values = enumeration.values.map {
      (heading: $0.heading, name: SwiftNames.member($0.heading, as: .enumCase), raw: rawValue(of: $0))
    }
    let hasDeprecated = values.contains { $0.heading.deprecation != nil }
    let large = LargeEnumEmitter(enumeration, rawType: rawType, access: access)
    let hasRawType = !enumeration.isOpen && large == nil
    let conformance = enumeration.isOpen ? "UIGenRuntime.OpenWireEnum" : "UIGenRuntime.WireEnum"
    let inheritance: Printer.Line =
      "\(hasRawType ? rawType + ", " : "")\(conformance)\(large == nil ? "" : ", _UIGen1.LargeEnum")"

    out.block("\(access)nonisolated enum \(name): \(inheritance) {") { out in
      for value in values {
        introduceCase(value.heading, isGeneric: false, to: &out)
        let isImplied = !hasRawType || value.raw.utf8.dropFirst().dropLast().elementsEqual(value.name.plain.utf8)
        out.line(isImplied ? "case \(value.name.escaped)" : "case \(value.name.escaped) = \(value.raw)")
      }
      if enumeration.isOpen {
        out.line("/// A value that the schema doesn't list.")
        out.line("case unlisted(\(rawType))")
      }

      if let large {
        emitOtherSpellings(of: enumeration, to: &out)
        return large.emitMembers(hasDeprecated: hasDeprecated, to: &out)
      }
      if hasDeprecated {
        // Naming the cases would draw their warnings.
        out.blankLine()
        out.block("\(access)static var allCases: [Self] {") { out in
          let method = enumeration.isOpen ? "map" : "compactMap"
          out.filledList("[", values.map(\.raw), "].\(method)(Self.init(rawValue:))")
        }
      } else if enumeration.isOpen {
        out.blankLine()
        out.block("\(access)static var allCases: [Self] {") {
          $0.filledList("[", values.map { "." + $0.name.plain }, "]")
        }
      }
      emitOtherSpellings(of: enumeration, to: &out)
      guard enumeration.isOpen else { return }

      out.blankLine()
      out.block("\(access)var rawValue: \(rawType) {") { out in
        out.switch("self", caseCount: values.count) { out in
          for value in values { out.case("case .\(value.name.plain):", value.raw) }
          out.line("case .unlisted(let value): value")
        }
      }
      out.blankLine()
      if hasDeprecated { out.line("@available(*, deprecated)") }
      out.block("\(access)init(_matching rawValue: \(rawType)) {") { out in
        out.switch(enumeration.isNumeric ? "rawValue" : "_UIGen1.Exact(rawValue)") { out in
          for value in values { out.case("case \(value.raw):", "self = .\(value.name.plain)") }
          out.line("default: self = .unlisted(rawValue)")
        }
      }
    }
  }
}
