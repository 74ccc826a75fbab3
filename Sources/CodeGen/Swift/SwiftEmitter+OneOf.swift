import UIGenCodeGen
import UIGenSchemaModel

extension SwiftEmitter {
  func emitOneOf(_ name: String, branches: [SwiftField], id: TypeID, to out: inout Printer) {
    let isGeneric = schema[id].holdsMessages
    out.block(enumOpening(name, id: id, isRedacting: schema[id].holdsSensitive)) { out in
      for branch in branches {
        introduceCase(branch.field.heading, isGeneric: isGeneric, notes: branch.notes, to: &out)
        out.line("case \(branch.name.escaped)(\(branch.type))")
      }
      emitForwardedValues(of: branches, to: &out)

      if isGeneric {
        emitMap(to: name, to: &out) { out in
          out.switch("self", caseCount: branches.count) { out in
            for branch in branches {
              let attempt = schema.holdsMessages(branch.typeExpression) ? "try " : ""
              let value = mapped("value", of: branch.typeExpression)
              out.case("case .\(branch.name.plain)(let value):", "\(attempt).\(branch.name.plain)(\(value))")
            }
          }
        }
      }

      emitReading(makesDeprecated: branches.contains { $0.field.heading.deprecation != nil }, to: &out) { out in
        let attempts = branches.map {
          "{ try Self.\($0.name.plain)($0.value(\($0.layers.readingArguments.dropFirst(2)))) }"
        }
        // A value that is sensitive in one form is no less so when it fits none.
        let secrecy = branches.contains(where: \.layers.isSensitive) ? ["isSensitive: true"] : []
        out.list("self = try reader.oneOf(", attempts + secrecy, ")")
      }

      emitWriting(to: &out) { out in
        out.switch("self", caseCount: branches.count) { out in
          for branch in branches {
            out.case(
              "case .\(branch.name.plain)(let value):", "writer.writeBranch(value\(branch.layers.writingArguments))")
          }
        }
      }

      guard schema[id].holdsSensitive else { return }
      emitMirror(to: &out) { out in
        out.switch("self", caseCount: branches.count) { out in
          for (label, statement) in branches.map({ Self.mirrorCase($0.name, $0.layers) }) { out.case(label, statement) }
        }
      }
    }
    emitLiteralConformances(of: name, branches: branches, to: &out)
  }

  /// Lets `.red` stand for `.named(.red)`, where only one branch has such a value.
  private func emitForwardedValues(of branches: [SwiftField], to out: inout Printer) {
    var values: [(branch: SwiftField, heading: Heading, name: SwiftNames.Member)] = []
    for branch in branches where branch.layers.layers.isEmpty && branch.field.heading.deprecation == nil {
      guard case .named(let id) = branch.layers.core, case .enumeration(let enumeration) = schema[id].kind else {
        continue
      }
      values += enumeration.values.map { (branch, $0.heading, SwiftNames.member($0.heading, as: .enumCase)) }
    }
    guard !values.isEmpty, values.count <= Self.forwardedValueLimit else { return }
    let names = branches.map(\.name.plain) + values.map(\.name.plain)
    let uses = Dictionary(names.map { ($0, 1) }, uniquingKeysWith: +)
    out.blankLine()
    for (branch, heading, name) in values where uses[name.plain] == 1 {
      out.documentation(of: heading)
      out.deprecation(of: heading)
      out.line("\(access)static var \(name.escaped): Self { .\(branch.name.plain)(.\(name.plain)) }")
    }
  }

  /// Past this, the shorthand costs more in compile time than it saves in typing.
  private static let forwardedValueLimit = 100

  /// Lets `8` stand for `.all(8)`, where only one branch takes such a literal.
  private func emitLiteralConformances(of name: String, branches: [SwiftField], to out: inout Printer) {
    func only(_ type: TypeExpression) -> SwiftField? {
      let matches = branches.filter { $0.layers.core == type && $0.layers.layers.isEmpty }
      return matches.count == 1 && matches[0].field.heading.deprecation == nil ? matches[0] : nil
    }
    let literals = [
      ("String", only(.string)), ("Boolean", only(.bool)), ("Integer", only(.int) ?? only(.double)),
      ("Float", only(.double)),
    ].compactMap { kind, branch in branch.map { (kind: kind, branch: $0) } }
    guard !literals.isEmpty else { return }

    out.blankLine()
    let protocols = literals.map {
      "Swift.ExpressibleBy" + ($0.kind == "String" ? "StringInterpolation" : $0.kind + "Literal")
    }
    out.block("nonisolated extension \(name): \(protocols.joined(separator: ", ")) {") { out in
      for (kind, branch) in literals {
        let type = spell(branch.layers.core)
        out.line("\(access)init(\(kind.lowercased())Literal value: \(type)) { self = .\(branch.name.plain)(value) }")
      }
    }
  }
}
