import UIGenCodeGen
import UIGenSchemaModel

/// Writes the raw values of an enum that has many as one table. Swift's own code for them compiles in quadratic time.
struct LargeEnumEmitter {
  /// The most values that an enum has without a table, and that one `switch` has with it.
  private static let limit = 100

  private let enumeration: Enumeration
  private let names: [String]
  private let rawType: String
  private let access: String

  /// Nil for an enum that needs no table.
  init?(_ enumeration: Enumeration, rawType: String, access: String) {
    guard enumeration.values.count > Self.limit else { return nil }
    (self.enumeration, self.rawType, self.access) = (enumeration, rawType, access)
    names = enumeration.values.map { "." + SwiftNames.member($0.heading, as: .enumCase).plain }
  }

  /// Writes what follows the cases.
  func emitMembers(hasDeprecated: Bool, to out: inout Printer) {
    out.blankLine()
    if enumeration.isOpen {
      out.block("\(access)init(_matching rawValue: \(rawType)) {") {
        $0.line("self = Self._table[exactly: rawValue] ?? .unlisted(rawValue)")
      }
    } else {
      out.block("\(access)init?(rawValue: \(rawType)) {") { out in
        out.line("guard let value = Self._table[rawValue] else { return nil }")
        out.line("self = value")
      }
    }

    out.blankLine()
    out.block("\(access)var rawValue: \(rawType) {") { out in
      if enumeration.isOpen { out.line("if case .unlisted(let value) = self { return value }") }
      out.line("\(enumeration.isOpen ? "return " : "")Self._table.rawValues[_index]")
    }

    if enumeration.isOpen || hasDeprecated {
      out.blankLine()
      out.line("\(access)static var allCases: [Self] { _table.cases }")
      out.blankLine()
      if hasDeprecated { out.line("@available(*, deprecated)") }
      out.block("\(access)static var _listed: [Self] {") { $0.filledList("[", names, "]") }
    }
    emitTable(to: &out)
    emitIndex(to: &out)
  }

  private func emitTable(to out: inout Printer) {
    out.blankLine()
    out.block("\(access)static let _table = _UIGen1.EnumTable<Self>(", closing: ")") { out in
      let items = enumeration.values.map { $0.number.map(String.init) ?? Self.rawJSON(of: $0.heading.key) }
      for text in [##"#""""##] + out.filledLines(items) + [##""""#"##] { out.unbrokenLine("\(text)") }
    }
  }

  /// The compiler compares each case of a `switch` with all before it, so there are several.
  private func emitIndex(to out: inout Printer) {
    out.blankLine()
    out.block("private var _index: Swift.Int {") { out in
      for start in stride(from: 0, to: names.count, by: Self.limit) {
        out.switch("self") { out in
          for index in names.indices[start...].prefix(Self.limit) {
            out.case("case \(names[index]):", "return \(index)")
          }
          out.line("default: break")
        }
      }
      out.line(#"Swift.preconditionFailure("Every case is listed above.")"#)
    }
  }

  /// A JSON string that a raw string literal holds as it is.
  private static func rawJSON(of text: String) -> String {
    var result = "\""
    for scalar in text.unicodeScalars {
      if scalar == "\"" || scalar == "\\" || scalar == "#" || SourceText.isInvisible(scalar) {
        result += "\\u" + String(0x10000 + scalar.value, radix: 16).dropFirst()
      } else {
        result.unicodeScalars.append(scalar)
      }
    }
    return result + "\""
  }
}
