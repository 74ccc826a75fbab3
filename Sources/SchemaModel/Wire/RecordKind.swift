import UIGenCore

/// What the body of a log's record can be, in the order in which that is decided.
package enum RecordKind: CaseIterable, Sendable {
  case channel, bridge, layout, outbound, inbound, tree

  /// A body is of this kind if it has all the keys of one of these groups.
  package var markers: [[String]] {
    switch self {
    case .channel: [["correlationId"], ["payload"]]
    case .bridge: [["component"]]
    case .layout: [["styles"], ["content"]]
    case .outbound: [["message", "context"]]
    case .inbound: [["message"]]
    case .tree: [["type"]]
    }
  }

  package init?(of body: WireValue) {
    guard let kind = Self.allCases.first(where: { $0.markers.contains { $0.allSatisfy { body[$0] != nil } } })
    else { return nil }
    self = kind
  }

  /// The one body that is no object: a bridge's page says so when it has started.
  package static let handshake = "ready"
}

extension WireValue {
  /// Stands in a log in the place of a `sensitive` value.
  package static let redacted: WireValue = "$redacted"

  /// Whether the two are one JSON value, where a redacted part equals anything.
  package func matches(_ other: WireValue) -> Bool {
    if self == .redacted || other == .redacted { return true }
    if let left = arrayValue, let right = other.arrayValue {
      return left.count == right.count && zip(left, right).allSatisfy { $0.matches($1) }
    }
    guard let left = objectValue, let right = other.objectValue else { return self == other }
    return left.count == right.count && left.allSatisfy { right[$0.key]?.matches($0.value) == true }
  }
}
