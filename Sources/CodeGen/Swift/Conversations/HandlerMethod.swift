import UIGenCodeGen
import UIGenSchemaModel

/// A requirement of a bridge's or a channel's handler protocol.
struct HandlerMethod {
  let heading: Heading
  let name: SwiftNames.Member
  /// The name and type of the parameter for the data, if there is any.
  var data: (name: String, type: String)?
  /// The label and type of the parameter that answers, if anything can.
  var answer: (label: String, type: String)?
  /// Everything after the parameters.
  var effects = "throws"

  var parameters: [String] {
    [data.map { "_ \($0.name): \($0.type)" }, answer.map { "\($0.label): \($0.type)" }].compactMap { $0 }
  }

  /// The call on `handler`, without its `try`.
  func call(data value: String, answer responder: String = "") -> String {
    let arguments = [data.map { _ in value }, answer.map { "\($0.label): \(responder)" }].compactMap { $0 }
    return "handler.\(name.plain)(\(arguments.joined(separator: ", ")))"
  }

  /// The method for an event. It keeps clear of the hosts' own, which would meet the requirement in silence.
  static func name(forEvent heading: Heading) -> SwiftNames.Member {
    let isHosts = lifecycleEvents.contains(heading.typeName.filter { $0 != "_" })
    return SwiftNames.member("on" + heading.typeName + (isHosts ? "_" : ""))
  }

  private static let lifecycleEvents: Set = [
    "ViewDidLoad", "ViewWillAppear", "ViewDidAppear", "ViewWillDisappear", "ViewDidDisappear",
  ]
}

extension Heading {
  /// Swift is the iOS side: it handles, sends and draws only what iOS has.
  var isOnIOS: Bool { isAvailable(on: .ios) }

  /// For a declaration that generated code must use, where the attribute would draw a warning.
  var deprecationNotes: [String] { deprecation.map { ["- Important: Deprecated. " + $0] } ?? [] }
}

extension SwiftEmitter {
  func emitHandlerProtocol(_ name: String, of owner: String, methods: [HandlerMethod], to out: inout Printer) {
    out.blankLine()
    out.line("/// What the app does for `\(owner)`. No method has a default, so a new one is a compile error.")
    out.line("@MainActor")
    out.block("\(access)protocol \(name): AnyObject {") { out in
      for method in methods {
        out.blankLine()
        out.documentation(of: method.heading, notes: method.heading.deprecationNotes)
        out.list("func \(method.name.escaped)(", method.parameters, ") " + method.effects)
      }
    }
  }
}
