import UIGenCore
import UIGenDiagnostics

/// What a `Binder` reads: JSON, or the YAML of a default.
package protocol Bindable {
  associatedtype Identity: Hashable

  /// The same for one value, however it was reached.
  var identity: Identity { get }
  var sourceLocation: SourceLocation? { get }
  /// What it is, for the end of a sentence such as "it must be a list, not …".
  var summary: String { get }

  var isNull: Bool { get }
  /// Nil unless it is a list.
  var elements: [Self]? { get }
  /// Nil unless it is an object.
  var entries: [(key: Self, value: Self)]? { get }
  /// A key's or a scalar's text, whatever it would be in JSON.
  var spelling: String? { get }
  /// A `null` in the place of this value.
  var null: Self { get }

  /// A scalar as JSON: as the type that is due, if it can be spelt as one, or else as whatever it reads as.
  func json(as due: Scalar?) -> WireValue?
}

extension WireValue: Bindable {
  package var identity: WireValue { self }
  package var sourceLocation: SourceLocation? { nil }
  package var summary: String {
    if let text = stringValue { return quoted(text) }
    let json = description
    return json.utf8.count > 60 ? json.prefix(56) + "…" : json
  }

  package var isNull: Bool { self == .null }
  package var elements: [WireValue]? { arrayValue }
  package var entries: [(key: WireValue, value: WireValue)]? { objectValue?.map { (.string($0.key), $0.value) } }
  package var spelling: String? { stringValue }
  package var null: WireValue { .null }

  package func json(as due: Scalar?) -> WireValue? { arrayValue == nil && objectValue == nil ? self : nil }
}

extension YAMLNode: Bindable {
  package struct Identity: Hashable {
    let location: SourceLocation
    /// A mapping starts where its first key does.
    let kind: Kind
  }

  package var identity: Identity { Identity(location: location, kind: kind) }
  package var sourceLocation: SourceLocation? { location }
  package var elements: [YAMLNode]? { kind == .sequence ? Array(items) : nil }
  package var entries: [(key: YAMLNode, value: YAMLNode)]? { kind == .mapping ? Array(pairs) : nil }
  package var spelling: String? { isScalar ? text : nil }
  package var null: YAMLNode { YAMLNode(location: location, kind: .plain) }

  package func json(as due: Scalar?) -> WireValue? {
    guard isScalar else { return nil }
    guard !isNull else { return .null }
    switch due?.row.kind {
    case .text: return .string(text)
    case .bool: return boolValue.map(WireValue.bool)
    case .wholeNumber, .time: return numberValue.map(WireValue.number)
    case .number: return numberValue.map(WireValue.number) ?? Self.specialNumbers[text.lowercased()] ?? .string(text)
    case nil: return isJSONBool ? .bool(text == "true") : isJSONNumber ? .number(Double(text) ?? .nan) : .string(text)
    }
  }

  private static let specialNumbers: [String: WireValue] = [
    ".inf": "$infinity", "+.inf": "$infinity", "-.inf": "$-infinity", ".nan": "$nan",
  ]
}
