import UIGenDiagnostics

/// How a case or a command looks in JSON.
package enum CaseLayout: Sendable {
  /// `"logOut"`
  case name
  /// `{"logIn": PAYLOAD}`
  case wrapped(Payload)
  /// `{"type": "logOut"}`
  case tagAlone(tag: String)
  /// `{"type": "logIn", "user": …}`. `fields` lacks the constant with which a payload may repeat the tag.
  case merged(tag: String, Payload, fields: [Field])
  /// `{"type": "count", "value": 3}`
  case beside(tag: String, key: String, TypeExpression, at: SourceLocation)
}

extension Schema {
  package func layout(of entry: Entry, tag: String?) -> CaseLayout {
    guard let tag else { return entry.payload.map(CaseLayout.wrapped) ?? .name }
    guard let payload = entry.payload else { return .tagAlone(tag: tag) }
    if case .type(let type, let location) = payload, fields(of: payload) == nil {
      return .beside(tag: tag, key: "value", type, at: location)
    }
    let fields = fields(of: payload) ?? []
    guard holdsTag(payload, tag) else { return .merged(tag: tag, payload, fields: fields) }
    return .merged(tag: tag, payload, fields: fields.filter { ExactString($0.heading.key) != ExactString(tag) })
  }

  /// Whether a payload has the tag among its own fields, as a constant of its case's name. It is written only once.
  package func holdsTag(_ payload: Payload?, _ tag: String) -> Bool {
    payload.flatMap(fields(of:))?.contains { ExactString($0.heading.key) == ExactString(tag) } ?? false
  }
}
