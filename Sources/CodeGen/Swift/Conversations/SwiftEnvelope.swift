import UIGenCodeGen
import UIGenCore
import UIGenSchemaModel

/// A channel's `envelope` and `transport` as Swift expressions, which read as the schema does.
enum SwiftEnvelope {
  /// Writes the statement that binds `envelope`.
  static func emit(_ layout: EnvelopeLayout, hasNumericCodes: Bool, to out: inout Printer) {
    out.block("let envelope = _UIGen1.Envelope(", closing: ")") { out in
      if layout.idKind != .string { out.line("id: .\(layout.idKind.rawValue),") }
      if hasNumericCodes {
        out.list(
          "failureNumbers: [", BuiltInFailure.allCases.map { "\(SwiftText.quoted($0.word)): \($0.number)" }, "],")
      }
      out.block("templates: [", closing: "]") { out in
        for template in layout.templates {
          let sender = template.sender.map { "from: .\($0.rawValue), " } ?? ""
          out.list(".\(template.kind.rawValue)(\(sender)[", members(of: template.root), "]),")
        }
      }
    }
  }

  /// An expression of `ChannelDescription.Route?`.
  static func expression(_ route: Route?) -> String {
    guard let route else { return "nil" }
    let receiver = route.receiver.map { receiver in
      switch receiver {
      case .function(let path): "receive: .function([\(path.map { SwiftText.quoted($0) }.joined(separator: ", "))])"
      case .event(let name): "receive: .event(\(SwiftText.quoted(name)))"
      }
    }
    let arguments = ["post: " + SwiftText.quoted(route.post[0]), receiver, route.replies ? "replies: true" : nil]
    return ".init(\(arguments.compactMap(\.self).joined(separator: ", ")))"
  }

  /// The literal for a string, a boolean or a whole number; nil for any other value.
  static func literal(_ value: WireValue) -> String? {
    value.stringValue.map { SwiftText.quoted($0) } ?? value.boolValue.map(String.init)
      ?? value.intValue.map(String.init)
  }

  private static func members(of part: Template.Part) -> [String] {
    guard case .object(let members, let spreads) = part else { return [] }
    let entries = members.map { "\(SwiftText.quoted($0.key.string)): \(expression($0.part))" }
    return spreads ? entries + [#""...": .spread"#] : entries.isEmpty ? [":"] : entries
  }

  private static func expression(_ part: Template.Part) -> String {
    switch part {
    case .placeholder(let placeholder): "." + placeholder.rawValue
    case .object: "[\(members(of: part).joined(separator: ", "))]"
    case .list(let items): "[\(items.map(expression).joined(separator: ", "))]"
    case .constant(.null): ".constant(.null)"
    case .constant(let value):
      literal(value) ?? ".constant(_UIGen1.constant(\(SwiftText.quoted(json: value.description))))"
    }
  }
}
