import UIGenCore
import UIGenSchemaModel

extension JavaScriptSyntax {
  /// JSON as a JavaScript literal, on one line.
  package static func literal(_ json: WireValue) -> String { Phrase(json: json).flat }
}

extension Phrase {
  /// JSON as a JavaScript literal.
  init(json: WireValue) {
    switch json {
    case .null: self.init("null")
    case .bool(let value): self.init(String(value))
    case .number(let value): self.init(JavaScriptSyntax.number(value))
    case .string(let text): self.init(JavaScriptSyntax.string(text))
    case .array(let items): self.init("[", items.map { Phrase(json: $0) }, "]", .list)
    case .object(let members):
      self.init("{", members.map { Phrase(json: $0.value).wrapped(JavaScriptSyntax.key($0.key) + ": ") }, "}")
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
