import UIGenCore
import UIGenSchemaModel

/// A channel's `envelope` and `transport`, spelt as in the schema.
extension ScriptWriter {
  func envelope(_ layout: EnvelopeLayout) -> Phrase {
    func templates(of sender: Side?) -> [Phrase] {
      layout.templates.filter { $0.sender == sender }.map { example($0.root).wrapped($0.kind.rawValue + ": ") }
    }
    let sides = Side.allCases.map { Phrase($0.rawValue + ": {", templates(of: $0), "}", broken: true) }
    let id = Phrase("id: " + JavaScriptSyntax.string(layout.idKind.rawValue))
    let declaration = object([id] + templates(of: nil) + sides.filter { !$0.items.isEmpty }, broken: true)
    return runtime.call("envelope", [declaration]).wrapped("envelope: ")
  }

  func builtInCodes() -> Phrase {
    Phrase("builtInCodes: {", BuiltInFailure.allCases.map { Phrase("\($0.word): \($0.number)") }, "}")
  }

  func transport(_ transport: Transport) -> Phrase {
    let routes = Platform.allCases.compactMap { platform in
      transport.routes[platform].map { Phrase(platform.rawValue + ": {", members(of: $0), "}") }
    }
    return Phrase("transport: {", routes, "}", broken: true)
  }

  private func members(of route: Route) -> [Phrase] {
    func path(_ names: [String]) -> String { JavaScriptSyntax.literal(.array(names.map(WireValue.string))) }
    let receiver = route.receiver.map { receiver in
      switch receiver {
      case .function(let names): path(names)
      case .event(let name): "{ event: \(JavaScriptSyntax.string(name)) }"
      }
    }
    let members = [
      "post: " + path(route.post), route.postsObjects ? #"as: "object""# : nil, route.replies ? "replies: true" : nil,
      receiver.map { "receive: " + $0 },
    ]
    return members.compactMap { $0.map(Phrase.init) }
  }

  private func example(_ part: Template.Part) -> Phrase {
    switch part {
    case .constant(let value):
      return Phrase(JavaScriptSyntax.literal(escaped(value)))
    case .placeholder(let placeholder):
      return Phrase(JavaScriptSyntax.string(placeholder.spelling))
    case .list(let items):
      return Phrase("[", items.map(example), "]", .list)
    case .object(let members, let spreads):
      let own = members.map { example($0.part).wrapped(JavaScriptSyntax.key($0.key.string) + ": ") }
      return Phrase("{", own + (spreads ? [example(.placeholder(.data)).wrapped(#""...": "#)] : []), "}")
    }
  }

  /// Text that starts with `$` gets a second one, to tell it from a placeholder.
  private func escaped(_ constant: WireValue) -> WireValue {
    if let items = constant.arrayValue { return .array(items.map(escaped)) }
    guard let text = constant.stringValue, text.utf8.first == UInt8(ascii: "$") else { return constant }
    return .string("$" + text)
  }
}
