import UIGenCore
import UIGenSchemaModel

extension Scalar {
  /// Its type in a `.d.ts` file. That of an object is a global, which a schema's own type may hide.
  var javaScriptType: (name: String, isGlobal: Bool) {
    switch self {
    case .string, .url, .uuid: ("string", false)
    case .bool: ("boolean", false)
    case .int, .double: ("number", false)
    case .date, .day, .seconds, .milliseconds: ("Date", true)
    case .bytes: ("Uint8Array", true)
    }
  }

  /// A value as a person would write it.
  package func javaScriptExample(_ json: WireValue) -> String {
    let literal = json.stringValue.map(JavaScriptSyntax.string) ?? json.description
    switch self {
    case .string, .bool, .int, .url, .uuid: return literal
    case .double:
      guard let number = Self.number(json), !number.isFinite else { return literal }
      return number.isNaN ? "NaN" : number > 0 ? "Infinity" : "-Infinity"
    case .date, .day: return "new Date(\(literal))"
    case .seconds, .milliseconds:
      return "new Date(\(JavaScriptSyntax.number(((secondsSince1970(json) ?? 0) * 1000).rounded())))"
    case .bytes:
      let bytes = _UIGen1.Bytes.borrowing((json.stringValue ?? "").utf8, _UIGen1.Rules.decodeBase64) ?? []
      return "new Uint8Array([\(bytes.map(String.init).joined(separator: ", "))])"
    }
  }
}
