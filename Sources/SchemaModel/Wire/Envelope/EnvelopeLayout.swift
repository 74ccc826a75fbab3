import UIGenCore
import UIGenDiagnostics

/// How a channel's records look, where it doesn't speak GBGBridge's envelope.
package struct EnvelopeLayout: Sendable {
  /// What each side makes of its counter. Readers take either.
  package enum IDKind: String, CaseIterable, Sendable {
    case string, int
  }

  package var idKind = IDKind.string
  /// At most one of each kind for each side.
  package var templates: [Template]
  /// Whether the schema says `envelope: jsonrpc`.
  package var isJSONRPC = false
  package var location: SourceLocation

  package func template(_ kind: Template.Kind, from side: Side) -> Template? {
    templates.first { $0.kind == kind && $0.isWritten(by: side) }
  }

  static func jsonRPC(at location: SourceLocation) -> EnvelopeLayout {
    func object(_ members: KeyValuePairs<String, Template.Part>) -> [Template.Member] {
      members.map { Template.Member(key: ExactString($0), part: $1) }
    }
    func template(_ kind: Template.Kind, _ members: KeyValuePairs<String, Template.Part>) -> Template {
      Template(kind, .object(object(["jsonrpc": .constant("2.0")]) + object(members), spreads: false), at: location)
    }
    let (id, action, data) = (
      Template.Part.placeholder(.id), Template.Part.placeholder(.action), Template.Part.placeholder(.data)
    )
    let error = object(["code": .placeholder(.code), "message": .placeholder(.message), "data": data])
    return EnvelopeLayout(
      idKind: .int,
      templates: [
        template(.request, ["id": id, "method": action, "params": data]),
        template(.event, ["method": action, "params": data]),
        template(.failure, ["id": id, "error": .object(error, spreads: false)]),
        template(.success, ["id": id, "result": data]),
      ], isJSONRPC: true, location: location)
  }
}

/// A failure that uigen's own hosts and clients answer with, which no schema declares.
package enum BuiltInFailure: CaseIterable, Sendable {
  case unsupported, invalidRequest, handlerError, cancelled

  package var word: String {
    switch self {
    case .unsupported: "UNSUPPORTED"
    case .invalidRequest: "INVALID_REQUEST"
    case .handlerError: "HANDLER_ERROR"
    case .cancelled: "CANCELLED"
    }
  }

  /// JSON-RPC's. That for a cancellation is the Language Server Protocol's.
  package var number: Int {
    switch self {
    case .unsupported: -32601
    case .invalidRequest: -32602
    case .handlerError: -32603
    case .cancelled: -32800
    }
  }
}

extension Channel {
  /// The sides that may send an event. One that names none is for each side that has a template for it.
  package func senders(of event: Event) -> [Side] {
    if let from = event.from { return [from] }
    let sides = Side.allCases.filter { envelope?.template(.event, from: $0) != nil }
    return sides.isEmpty ? Side.allCases : sides
  }

  /// Nil if either side may send the event.
  package func onlySender(of event: Event) -> Side? {
    let sides = senders(of: event)
    return sides.count == 1 ? sides.first : nil
  }

  /// Whether the codes of built-in failures are numbers, and not words.
  package var hasNumericCodes: Bool { envelope?.isJSONRPC == true || requests.contains { $0.errorNumbers != nil } }
}

extension Channel.Request {
  /// The declared errors as they are on the wire; nil if any code will do.
  package var errorCodes: [WireValue]? {
    errorNumbers?.map { .number(Double($0)) } ?? errors?.map { .string($0.key) }
  }
}

extension Schema {
  /// Whether a record with this payload may have no data.
  package func takesAbsentData(_ payload: Payload?) -> Bool {
    guard case .type(let type, _) = payload, payload.flatMap(fields(of:)) == nil else {
      return !needsData(payload)
    }
    return resolve(type).isOptional || data(nil, for: payload) == .null
  }

  /// What readers bind for a record's data. `null` is absent unless the payload is nullable, and absent is `{}` for a
  /// payload made of fields. Nil is left for none at all, which only an optional payload, or no payload, takes.
  package func data(_ data: WireValue?, for payload: Payload?) -> WireValue? {
    if case .type(let type, _) = payload, data == .null, resolve(type).isNullable { return data }
    guard data ?? .null == .null else { return data }
    if case .type(let type, _) = payload, !resolve(type).takesNull, hasNullInside(type) { return .null }
    return payload.flatMap(fields(of:)).map { _ in [:] }
  }

  /// Whether `null` is one of the type's own values: it is an `any`, or a `oneOf` with a branch that takes it.
  private func hasNullInside(_ type: TypeExpression) -> Bool {
    var (pending, seen) = ([resolve(type)], Set<TypeID>())
    while let next = pending.popLast() {
      if next.takesNull || next.base == .any { return true }
      guard let id = next.base.typeID, seen.insert(id).inserted, case .oneOf(let branches) = self[id].kind else {
        continue
      }
      pending += branches.map(resolve)
    }
    return false
  }
}
