import UIGenCodeGen

extension String {
  /// The text with U+FFFD for each character that XML forbids or that a terminal would obey.
  var withoutControls: String {
    guard utf8.contains(where: { $0 < 0x20 && !$0.isSpace || $0 >= 0x7F }) else { return self }
    return String(
      UnicodeScalarView(
        unicodeScalars.map { scalar in
          switch scalar.value {
          case 0..<0x09, 0x0B..<0x20, 0x7F...0x9F, 0xFFFE, 0xFFFF: "\u{FFFD}"
          default: scalar
          }
        }))
  }

  /// The text as it must stand in HTML or XML: between tags, or in an attribute in double quotes.
  var html: String {
    var result: [UInt8] = []
    for byte in withoutControls.utf8 {
      switch byte {
      case "&": result += "&amp;".utf8
      case "<": result += "&lt;".utf8
      case ">": result += "&gt;".utf8
      case "\"": result += "&quot;".utf8
      default: result.append(byte)
      }
    }
    return String(decoding: result, as: UTF8.self)
  }
}
