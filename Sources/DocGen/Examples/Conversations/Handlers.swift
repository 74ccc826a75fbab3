import UIGenCore
import UIGenJavaScriptGen
import UIGenKotlinGen
import UIGenSampling
import UIGenSchemaModel
import UIGenSwiftGen

/// The class that a page's Swift examples build up: the first declares it, and each of the others adds a method.
struct SwiftHandler {
  let name: String
  private let module: ModuleID

  init(_ wanted: String, in module: ModuleID, names: SwiftAPI) {
    var name = wanted.first?.isNumber == true ? "_" + wanted : wanted
    while names.declares(name) { name += "_" }
    (self.name, self.module) = (name, module)
  }

  /// Swift is the iOS side, so it has no method for an entry that iOS lacks.
  static func aligning<Method>(_ methods: [Method], with entries: [Heading], of owner: Heading) -> [Method?] {
    var methods = methods[...]
    return entries.map { owner.isAvailable(on: .ios) && $0.isAvailable(on: .ios) ? methods.popFirst() : nil }
  }

  func method(_ method: SwiftAPI.Method, for heading: Heading, then statements: [Listing], _ swift: SwiftSpelling)
    -> Listing
  {
    swift.import(module)
    let printed = method.dataParameter ?? (statements.isEmpty ? SwiftAPI.stringLiteral(heading.key) : nil)
    let body = Listing(block: (printed.map { ["print(\($0))"] } ?? []) + statements)
    let effects = method.effects == "throws" ? "" : " " + method.effects
    let signature = Listing("func \(method.name)(", method.parameters.map { Listing($0) }, ")" + effects)
    return "extension \(name) \(Listing(block: ["\(signature) \(body)"]))"
  }
}

extension Listing {
  /// A method for the Kotlin class that a page's first example declares.
  ///
  /// - Parameter data: The parameter that holds the message's data, if it has any.
  init(
    overriding opening: String, _ signature: (parameters: [String], result: String), for heading: Heading,
    data: String?, then statements: [Listing]
  ) {
    let printed = data ?? (statements.isEmpty ? KotlinAPI.stringLiteral(heading.key) : nil)
    let body = Listing(block: (printed.map { ["println(\($0))"] } ?? []) + statements)
    self =
      "\(Listing("override \(opening)(", signature.parameters.map { Listing($0) }, ")" + signature.result)) \(body)"
  }

  /// A JavaScript function that prints its data, or else the message's name.
  init(listenerFor data: PayloadNamespace.Member?, _ parameter: String, or name: String) {
    let (parameters, printed) = data == nil ? ("", JavaScriptSyntax.string(name)) : (parameter, parameter)
    self = "(\(parameters)) => \(Listing(block: ["console.log(\(printed));"]))"
  }
}

extension Collection<SampleRecord> {
  var captioned: [(caption: String?, body: WireValue)] {
    map { ($0.from == .web ? "From the page" : "From the app", $0.body) }
  }
}

extension Sequence {
  /// The one that stands for this declaration, among those that a platform has.
  func first(for heading: Heading, _ own: (Element) -> Heading) -> Element? {
    first { ExactString(own($0).key) == ExactString(heading.key) }
  }
}
