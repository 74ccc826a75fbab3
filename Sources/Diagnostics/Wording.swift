/// A user's word in quotes, cut short if it would swamp the sentence.
package func quoted(_ text: String) -> String {
  let head = text.unicodeScalars.prefix(61)
  return "'" + (head.count > 60 ? String(Substring(head.prefix(56))) + "…" : text) + "'"
}

/// `a, b or c`, with only the first few of a long list.
package func listed(_ items: some Collection<String>, joinedBy conjunction: String = "or", most: Int = 12) -> String {
  let shown = items.count > most ? items.prefix(most - 1) + ["\(items.count - most + 1) more"] : Array(items)
  guard shown.count > 1, let last = shown.last else { return shown.first ?? "" }
  return shown.dropLast().joined(separator: ", ") + " \(conjunction) " + last
}

/// `1 error`, `2,000 errors`.
package func counted(_ count: Int, _ noun: String) -> String {
  "\(grouped(count)) \(noun)\(count == 1 ? "" : "s")"
}

/// `1,234,567`.
package func grouped(_ count: Int) -> String {
  count < 1000 ? "\(count)" : grouped(count / 1000) + "," + String(1000 + count % 1000).dropFirst()
}

/// Text that cannot move a terminal's cursor, break its line or turn its direction.
package func printable(_ text: String) -> String {
  var result = ""
  for scalar in text.unicodeScalars {
    switch scalar.value {
    case 0x09: result += " "
    case 0x0A: result += "\\n"
    case 0x0D: result += "\\r"
    case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069:
      result += "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
    default: result.unicodeScalars.append(scalar)
    }
  }
  return result
}

/// A JSON string literal that is also safe to show on a terminal and to use as JavaScript.
package func jsonString(_ text: String) -> String {
  var result = "\""
  for scalar in text.unicodeScalars {
    switch scalar.value {
    case 0x22, 0x5C: result += "\\\(scalar)"
    case 0x0A: result += "\\n"
    case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069:
      result += "\\u" + String(0x10000 + scalar.value, radix: 16).dropFirst()
    default: result.unicodeScalars.append(scalar)
    }
  }
  return result + "\""
}
