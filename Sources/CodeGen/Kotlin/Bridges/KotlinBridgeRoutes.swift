import UIGenCodeGen
import UIGenSchemaModel

/// Writes the private table by which a bridge's `dispatch` finds an event's codec and method.
struct KotlinBridgeRoutes {
  private enum Statement {
    case hide(keys: [String])
    case route(KotlinBridge.Event)
  }

  /// More statements than this in one class could outgrow a method of the JVM, or the class's constants.
  private static let statementLimit = 400
  private static let keysPerStatement = 8

  private let bridge: KotlinBridge
  private let scope: KotlinScope
  private let statements: [Statement]
  /// The nested objects that hold the statements past the limit.
  private let helpers: [(name: String, statements: [Statement])]

  /// - Parameter scope: That inside the bridge's object.
  init(_ bridge: KotlinBridge, in scope: KotlinScope) {
    let keys = scope.schema.secretAndEnclosingKeys(in: bridge.declaration.payloads)
    let all = keys.chunks(of: Self.keysPerStatement).map(Statement.hide) + bridge.events.map(Statement.route)
    let groups = all.chunks(of: Self.statementLimit)
    var pool = bridge.pool
    self.bridge = bridge
    statements = groups.first ?? []
    helpers = groups.enumerated().dropFirst().map { (pool.claim(scope.unhiddenName("Routes\($0 + 1)")), $1) }
    self.scope = scope.hiding(helpers.map(\.name))
  }

  func emit(to out: inout Printer) {
    let routes = scope.runtime("BridgeRoutes")
    let type = "\(routes)<\(bridge.handler)>"
    out.blankLine()
    out.block("private val routes: \(type) = \(routes)(\(KotlinBridge.nameConstant)) {") { out in
      for statement in statements { emit(statement, to: &out) }
      for helper in helpers { out.line("\(helper.name).addTo(this)") }
    }
    for helper in helpers {
      out.blankLine()
      out.block("private object \(helper.name) {") { out in
        out.block("val addTo: \(type).() -> \(scope.kotlin("Unit")) = {") { out in
          for statement in helper.statements { emit(statement, to: &out) }
        }
      }
    }
  }

  private func emit(_ statement: Statement, to out: inout Printer) {
    switch statement {
    case .hide(let keys): out.arguments("hide(", keys.map { KotlinText.quoted($0) })
    case .route(let event): emitRoute(of: event, to: &out)
    }
  }

  private func emitRoute(of event: KotlinBridge.Event, to out: inout Printer) {
    let arguments = [
      KotlinText.quoted(event.heading.key), event.data?.codec(in: scope, isInside: true),
      event.declaration.isOnce ? "isOnce = true" : nil, event.declaration.timeout.map { "timeoutMillis = \($0)" },
    ]
    let send = event.replier == nil ? "_" : "send"
    let parameters = event.hasData ? " data, \(send) ->" : event.replier == nil ? "" : " send ->"
    let passed = [event.hasData ? "data" : nil, event.replier.map { $0 + "(send)" }]
    out.arguments("on(", arguments.compactMap(\.self), ") {" + parameters)
    out.indented { $0.arguments(event.method + "(", passed.compactMap(\.self)) }
    out.line("}")
  }
}

extension Array {
  fileprivate func chunks(of size: Int) -> [[Element]] {
    stride(from: 0, to: count, by: size).map { Array(self[$0..<Swift.min($0 + size, count)]) }
  }
}
