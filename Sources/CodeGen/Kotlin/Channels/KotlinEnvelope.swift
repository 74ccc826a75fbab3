import UIGenCodeGen
import UIGenCore
import UIGenSchemaModel

/// A channel's `envelope` and `transport` as Kotlin expressions.
enum KotlinEnvelope {
  /// Writes the function `envelope`, if the channel declares one.
  static func emitLayout(of channel: Channel, in scope: KotlinScope, to out: inout Printer) {
    guard let layout = channel.envelope else { return }
    let type = scope.runtime("EnvelopeLayout")
    out.block("fun envelope(): \(type) = \(type)(", closing: ")") { out in
      out.block("listOf(", closing: "),") { out in
        for template in layout.templates { emit(template, in: scope, to: &out) }
      }
      if layout.idKind == .int { out.line("hasNumericIds = true,") }
      guard channel.hasNumericCodes else { return }
      let numbers = BuiltInFailure.allCases.map { "\(KotlinText.quoted($0.word)) to \($0.number)L" }
      out.arguments("failureNumbers = mapOf(", numbers, "),")
    }
  }

  /// The arguments that give `ChannelRoutes` a route.
  static func arguments(for route: Route, in scope: KotlinScope) -> [String] {
    let receiver = route.receiver.map { receiver in
      switch receiver {
      case .function(let path): "Function(\(list(path)))"
      case .event(let name): "Event(\(KotlinText.quoted(name)))"
      }
    }
    return ["post = " + list(route.post)]
      + (receiver.map { ["receiver = \(scope.runtime("ChannelRoute")).Receiver.\($0)"] } ?? [])
  }

  /// An expression of `WireValue`, for a template's constant or an error's code.
  static func expression(_ value: WireValue, in scope: KotlinScope) -> String {
    let type = scope.runtime("WireValue")
    if let text = value.stringValue { return "\(type).Text(\(KotlinText.quoted(text)))" }
    if let flag = value.boolValue { return "\(type).Bool(\(flag))" }
    if let number = value.intValue { return "\(type).Number(\(number)L)" }
    return value == .null ? type + ".Null" : "\(type).fromJson(\(KotlinText.quoted(raw: value.description)))"
  }

  private static func emit(_ template: Template, in scope: KotlinScope, to out: inout Printer) {
    let type = scope.runtime("RecordTemplate")
    out.block(type + "(", closing: "),") { out in
      out.line("\(type).Kind.\(template.kind.rawValue.uppercased()),")
      emit(template.root, after: "", in: scope, to: &out)
      guard let sender = template.sender else { return }
      out.line("\(scope.runtime("MessageSender")).\(sender.rawValue.uppercased()),")
    }
  }

  private static func emit(_ part: Template.Part, after label: String, in scope: KotlinScope, to out: inout Printer) {
    let start = label + scope.runtime("RecordTemplate")
    switch part {
    case .placeholder(let placeholder): out.line("\(start).Placeholder.\(placeholder.rawValue.uppercased()),")
    case .constant(let value): out.line("\(start).Constant(\(expression(value, in: scope))),")
    case .list(let items):
      out.block(start + ".Items(", closing: "),") { out in
        for item in items { emit(item, after: "", in: scope, to: &out) }
      }
    case .object(let members, let spreads):
      out.block(start + ".Members(", closing: "),") { out in
        for member in members {
          emit(member.part, after: KotlinText.quoted(member.key.string) + " to ", in: scope, to: &out)
        }
        if spreads { out.line("spreads = true,") }
      }
    }
  }

  private static func list(_ names: [String]) -> String {
    "listOf(\(names.map { KotlinText.quoted($0) }.joined(separator: ", ")))"
  }
}
