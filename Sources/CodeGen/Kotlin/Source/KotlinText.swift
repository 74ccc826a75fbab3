import UIGenCodeGen

/// Users' text as Kotlin source.
package enum KotlinText {
  /// A string literal of exactly these scalars. The compiler itself cuts one that is too long for a class file.
  package static func quoted(_ text: String) -> String {
    guard text.utf8.contains(where: { $0 < 0x20 || $0 > 0x7E || $0 == 0x22 || $0 == 0x24 || $0 == 0x5C }) else {
      return "\"" + text + "\""
    }
    var result = "\""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\"", "\\", "$": result += "\\\(scalar)"
      case "\n": result += "\\n"
      case "\r": result += "\\r"
      case "\t": result += "\\t"
      case _ where SourceText.isInvisible(scalar):
        result += "\\u" + String(0x10000 + scalar.value, radix: 16, uppercase: true).dropFirst()
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result + "\""
  }

  /// A string literal for JSON or a pattern, raw where that spares the backslashes.
  package static func quoted(raw text: String) -> String {
    let bytes = text.utf8
    let canBeRaw =
      bytes.allSatisfy { (0x20...0x7E).contains($0) } && bytes.first != 0x22 && bytes.last != 0x22
      && !zip(bytes, bytes.dropFirst()).contains { $0 == 0x22 && $1 == 0x22 || $0 == 0x24 && $1 != 0x29 && $1 != 0x7C }
    return canBeRaw && bytes.contains { $0 == 0x22 || $0 == 0x5C } ? "\"\"\"\(text)\"\"\"" : quoted(text)
  }

  /// A name from the wire, as code in Markdown.
  static func code(_ text: String) -> String { SourceText.code(text) }

  /// The lines of a text, with nothing in them that could open or close a comment, or pass for a tag of KDoc.
  static func docLines(_ text: String) -> [String] {
    let lines = SourceText.commentLines(text)
    guard text.utf8.contains(where: { $0 == UInt8(ascii: "*") || $0 == UInt8(ascii: "@") }) else { return lines }
    return lines.map { line in
      let scalars = Array(line.unicodeScalars)
      let start = scalars.firstIndex { $0 != " " }
      var result = ""
      for (index, scalar) in scalars.enumerated() {
        let touchesSlash = index > 0 && scalars[index - 1] == "/" || scalars.dropFirst(index + 1).first == "/"
        switch scalar {
        case "*" where touchesSlash: result += "&#42;"
        case "@" where index == start: result += "&#64;"
        default: result.unicodeScalars.append(scalar)
        }
      }
      return result
    }
  }
}
