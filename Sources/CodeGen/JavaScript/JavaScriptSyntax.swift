import UIGenCodeGen
import UIGenSchemaModel

/// How users' text is spelt in JavaScript and TypeScript.
package enum JavaScriptSyntax {
  /// A string literal that is also safe inside an HTML `<script>`.
  package static func string(_ text: String) -> String {
    var literal = "\""
    var previous: Unicode.Scalar = " "
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\"", "\\": literal += "\\\(scalar)"
      case "\n": literal += "\\n"
      case "/" where previous == "<", "!" where previous == "<": literal += escape(scalar)
      case _ where isInvisible(scalar): literal += escape(scalar)
      default: literal.unicodeScalars.append(scalar)
      }
      previous = scalar
    }
    return literal + "\""
  }

  package static func number(_ value: Double) -> String {
    if let whole = Int(exactly: value), whole.magnitude < 1 << 53 { return String(whole) }
    return value.description
  }

  /// A heading's name as an identifier. Whatever older engines would refuse in one becomes `$` and its hex code.
  static func identifier(_ name: String) -> String {
    var result = ""
    for scalar in name.unicodeScalars {
      if !canContinueIdentifier(scalar) {
        result += "$" + String(scalar.value, radix: 16, uppercase: true) + "$"
        continue
      }
      if result.isEmpty, scalar != "_", !scalar.properties.isIDStart { result = "_" }
      result.unicodeScalars.append(scalar)
    }
    return result
  }

  /// A key from the wire, in an object literal or an object type.
  package static func key(_ text: String) -> String {
    // Written plainly in a literal, this one would set the prototype.
    if text == "__proto__" { return "[\"__proto__\"]" }
    let isPlain = !text.isEmpty && text.utf8.allSatisfy { $0 < 0x80 } && identifier(text) == text
    return isPlain ? text : string(text)
  }

  /// The lines of a doc comment's text, which are none if there is nothing to say.
  static func comment(_ heading: Heading, remarks: String? = nil) -> [String] {
    var lines = commentLines(heading.doc ?? "")
    let platforms = heading.platforms.map { ["Only on \($0.map(\.title).joined(separator: " and "))."] } ?? []
    let notes = commentLines(((remarks.map { [$0] } ?? []) + platforms).joined(separator: " "))
    lines += (lines.isEmpty || notes.isEmpty ? [] : [""]) + notes
    if let since = heading.since { lines.append("@since \(since)") }
    if let advice = heading.deprecation {
      let parts = commentLines(advice)
      lines += [(["@deprecated"] + parts.prefix(1)).joined(separator: " ")] + parts.dropFirst()
    }
    return lines
  }

  /// Text that can neither end its comment nor pass for a tag or a compiler's directive.
  static func commentLines(_ text: String) -> [String] {
    var lines = [""]
    var previous: Unicode.Scalar = " "
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\n" where previous == "\r": break
      case "\n", "\r", "\u{85}", "\u{2028}", "\u{2029}": lines.append("")
      case "/" where previous == "*": lines[lines.count - 1] += "\\/"
      case "@" where !previous.properties.isAlphabetic && previous != "`": lines[lines.count - 1] += "\\@"
      default: lines[lines.count - 1].unicodeScalars.append(isInvisible(scalar) ? " " : scalar)
      }
      previous = scalar
    }
    while lines.last == "" { lines.removeLast() }
    return lines
  }

  private static func canContinueIdentifier(_ scalar: Unicode.Scalar) -> Bool {
    if scalar.isASCII { return scalar.properties.isIDContinue }
    // TypeScript's default target knows only the first plane of an old Unicode.
    return scalar.value <= 0xFFFF && scalar.properties.isIDContinue && (scalar.properties.age?.major ?? .max) <= 5
  }

  /// Controls, line separators, and the marks that reorder text.
  private static func isInvisible(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069, 0xFEFF: true
    default: false
    }
  }

  private static func escape(_ scalar: Unicode.Scalar) -> String {
    let digits = String(scalar.value, radix: 16)
    return "\\u" + String(repeating: "0", count: 4 - digits.count) + digits
  }
}
