import UIGenSchemaModel

/// The data, the result or the acknowledgement of a channel's message, which may have none.
struct KotlinChannelData: Sendable {
  /// Nil if it is `Unit` in code.
  let payload: KotlinPayload?
  /// Whether a payload of no fields is `{}` on the wire, as it is in a declared envelope.
  let isWrittenIfEmpty: Bool

  /// What follows a function's parameters, if this is its result.
  func returnClause(in scope: KotlinScope) -> String { payload.map { ": " + $0.type(in: scope) } ?? "" }

  func arguments(in scope: KotlinScope, isInside: Bool = false) -> KotlinPayload.Arguments {
    payload?.arguments(in: scope, isInside: isInside)
      ?? KotlinPayload.Arguments(fields: [], parameters: [], value: scope.kotlin("Unit"))
  }

  /// An expression for its `ChannelPayload`.
  func description(in scope: KotlinScope, isInside: Bool = false) -> String {
    let type = scope.runtime("ChannelPayload")
    guard let payload else { return type + (isWrittenIfEmpty ? ".NO_FIELDS" : ".NONE") }
    let codec = payload.codec(in: scope, isInside: isInside)
    if scope.schema.fields(of: payload.payload) != nil { return "\(type).fields(\(codec))" }
    let isNullIfAbsent = scope.schema.data(nil, for: payload.payload) != nil
    return "\(type).value(\(codec)\(isNullIfAbsent ? ", isNullIfAbsent = true" : ""))"
  }
}
