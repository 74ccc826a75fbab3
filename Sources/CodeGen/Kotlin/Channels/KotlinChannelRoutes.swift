import UIGenCodeGen
import UIGenCore
import UIGenSchemaModel

/// Writes the private objects in a host that describe its channel to the runtime.
struct KotlinChannelRoutes {
  private enum Statement {
    case request(KotlinChannel.Request)
    case error(KotlinChannel.Code, of: KotlinChannel.Request)
    case event(KotlinChannel.Event)
  }

  /// So many fit the 64 KB of a method, and the constants of a class.
  private static let statementsPerObject = 200

  /// That of the host's body, which has the objects.
  let scope: KotlinScope
  private let channel: KotlinChannel
  private let objects: [(name: String, statements: ArraySlice<Statement>)]

  init(_ channel: KotlinChannel, in outer: KotlinScope) {
    self.channel = channel
    let statements =
      channel.requests.flatMap { request in
        [Statement.request(request)] + (request.isFromApp ? request.codes.map { .error($0, of: request) } : [])
      } + channel.events.map(Statement.event)
    objects = stride(from: 0, to: max(statements.count, 1), by: Self.statementsPerObject).enumerated().map {
      (name: "Routes" + ($0 == 0 ? "" : String($0 + 1)), statements: statements[$1...].prefix(Self.statementsPerObject))
    }
    scope = outer.hiding(objects.map(\.name))
  }

  /// What the host passes to its base class.
  var arguments: String { "Routes.of(handler)" + (channel.declaration.envelope == nil ? "" : ", Routes.envelope()") }

  func emit(to out: inout Printer) {
    let type = scope.runtime("ChannelRoutes")
    let handler = "handler: " + scope.reference(to: channel.handler, of: scope.moduleID, isType: true)
    func suppressUnused(_ statements: ArraySlice<Statement>, to out: inout Printer) {
      if !statements.contains(where: callsHandler) { out.line("@\(scope.kotlin("Suppress"))(\"UNUSED_PARAMETER\")") }
    }
    out.blankLine()
    out.block("private object Routes {") { out in
      suppressUnused(objects[0].statements, to: &out)
      out.block("fun of(\(handler)): \(type) {") { out in
        out.arguments("val routes = \(type)(", constructorArguments)
        for statement in objects[0].statements { emit(statement, to: &out) }
        for object in objects.dropFirst() { out.line("\(object.name).addTo(routes, handler)") }
        out.line("return routes")
      }
      out.blankLine()
      KotlinEnvelope.emitLayout(of: channel.declaration, in: scope, to: &out)
    }
    for object in objects.dropFirst() {
      out.blankLine()
      out.block("private object \(object.name) {") { out in
        suppressUnused(object.statements, to: &out)
        out.block("fun addTo(routes: \(type), \(handler)) {") { out in
          for statement in object.statements { emit(statement, to: &out) }
        }
      }
    }
  }

  private var constructorArguments: [String] {
    let declaration = channel.declaration
    let route = declaration.route(on: .android).map { KotlinEnvelope.arguments(for: $0, in: scope) } ?? []
    let arguments = [KotlinText.quoted(declaration.heading.key)] + route
    guard declaration.hasSecrets(in: scope.schema) else { return arguments }
    return arguments + ["secretKeys = " + set(scope.schema.secretAndEnclosingKeys(in: declaration.payloads))]
  }

  private func callsHandler(_ statement: Statement) -> Bool {
    switch statement {
    case .request(let request): !request.isFromApp
    case .event(let event): event.method != nil
    case .error: false
    }
  }

  private func emit(_ statement: Statement, to out: inout Printer) {
    switch statement {
    case .request(let request) where request.isFromApp:
      out.arguments("routes.declareRequest(", arguments(request.heading, request.data))
    case .request(let request):
      let data = request.hasData ? "request" : "_"
      let call = "handler.\(request.method)(\(request.hasData ? "request, " : "")call)"
      out.arguments("routes.onRequest(", arguments(for: request), ") { \(data), call -> \(call) }")
    case .error(let code, let request):
      let error = channel.reference(to: "\(request.errors ?? "").\(code.name)", in: scope)
      let arguments = [KotlinText.quoted(request.heading.key), KotlinEnvelope.expression(code.value, in: scope)]
      out.arguments("routes.declareError(", arguments, ") { \(error)(it) }")
    case .event(let event):
      let arguments = arguments(event.heading, event.data)
      guard let method = event.method else { return out.arguments("routes.declareEvent(", arguments) }
      out.arguments("routes.onEvent(", arguments, ") { handler.\(method)(\(event.hasData ? "it" : "")) }")
    }
  }

  private func arguments(_ heading: Heading, _ data: KotlinChannelData) -> [String] {
    [KotlinText.quoted(heading.key), data.description(in: scope)]
  }

  private func arguments(for request: KotlinChannel.Request) -> [String] {
    let declaration = request.declaration
    var arguments =
      arguments(request.heading, request.data) + [
        "result = " + request.result.description(in: scope),
        "call = { \(channel.reference(to: request.call, in: scope))(it) }", "timeoutMillis = \(declaration.timeout)",
      ]
    if !declaration.capability.utf8.elementsEqual(request.heading.key.utf8) {
      arguments.append("capability = " + KotlinText.quoted(declaration.capability))
    }
    if let completion = declaration.completion { arguments.append("completion = " + KotlinText.quoted(completion)) }
    let words = channel.declaration.wordsAmongNumbers(of: declaration, on: .android)
    return arguments + (words.isEmpty ? [] : ["words = " + set(words)])
  }

  private func set(_ words: [String]) -> String {
    guard words.count > Self.statementsPerObject else {
      return "setOf(\(words.map { KotlinText.quoted($0) }.joined(separator: ", ")))"
    }
    // As text, they take no room in the method.
    let json = WireValue.array(words.map(WireValue.string)).description
    return "\(scope.runtime("Codecs")).string.list().fromJson(\(KotlinText.quoted(json))).toSet()"
  }
}
