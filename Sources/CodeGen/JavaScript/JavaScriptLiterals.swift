import UIGenCore
import UIGenSchemaModel

extension JavaScriptSyntax {
  /// JSON as a JavaScript literal, on one line.
  package static func literal(_ json: WireValue) -> String {
    switch json {
    case .null: "null"
    case .bool(let value): String(value)
    case .number(let value): number(value)
    case .string(let text): string(text)
    case .array(let items): Phrase("[", items.map { Phrase(literal($0)) }, "]", .list).flat
    case .object(let members): Phrase("{", members.map { Phrase("\(key($0.key)): \(literal($0.value))") }, "}").flat
    }
  }
}

extension TypedValue {
  /// A default or a constant as it is on the wire.
  var javaScriptLiteral: String { JavaScriptSyntax.literal(json) }
}

extension Enumeration.Value {
  var javaScriptLiteral: String { JavaScriptSyntax.literal(wireValue) }
}
