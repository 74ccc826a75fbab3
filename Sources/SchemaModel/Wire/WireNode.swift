import UIGenCore

/// A node as SwiftUIML has it: `{"type": "Text", "attributes": [["text", "Hi"]], "children": […]}`.
package struct WireNode: Sendable {
  package static let (typeKey, attributesKey, childrenKey) = ("type", "attributes", "children")
  /// Inside a value, a node is wrapped: `{"$type": "node", "value": NODE}`.
  package static let wrapper = (tag: "$type", word: "node", key: "value")

  package var type: String
  package var attributes: Members
  package var children: [WireValue]

  package init(_ type: String, _ attributes: Members, children: [WireValue] = []) {
    (self.type, self.attributes, self.children) = (type, attributes, children)
  }

  /// Nil without a type and a list of pairs.
  package init?(_ json: WireValue) {
    guard let type = json[Self.typeKey]?.stringValue, let pairs = json[Self.attributesKey]?.attributePairs else {
      return nil
    }
    self.init(type, pairs, children: json[Self.childrenKey]?.arrayValue ?? [])
  }

  package init?(wrapped json: WireValue) {
    guard json[Self.wrapper.tag] == .string(Self.wrapper.word), let node = json[Self.wrapper.key] else { return nil }
    self.init(node)
  }

  package var json: WireValue {
    let outline: Members = [(Self.typeKey, .string(type)), (Self.attributesKey, .attributes(attributes))]
    return .object(outline + (children.isEmpty ? [] : [(Self.childrenKey, .array(children))]))
  }
}

extension WireValue {
  package static func attributes(_ attributes: Members) -> WireValue {
    .array(attributes.map { [.string($0.key), $0.value] })
  }

  /// Nil unless it is a list of pairs. A key alone stands for `true`.
  package var attributePairs: Members? {
    let pairs = arrayValue?.compactMap { pair -> (key: String, value: WireValue)? in
      guard let parts = pair.arrayValue, let key = parts.first?.stringValue else { return nil }
      return (key, parts.count > 1 ? parts[1] : true)
    }
    return pairs?.count == arrayValue?.count ? pairs : nil
  }
}

/// An attribute that every node takes, unless a property has its key. Each may be `null`.
package enum BuiltInAttribute: String, CaseIterable, Sendable {
  case id, style, inherit

  package var key: String { rawValue }

  /// The types that its value may have.
  package var scalars: [Scalar] {
    switch self {
    case .id: [.string, .double, .bool]
    case .style, .inherit: [.string]
    }
  }

  /// Whether its value is one of a layout's styles.
  package var namesStyle: Bool {
    switch self {
    case .id: false
    case .style, .inherit: true
    }
  }
}

/// The records between a node and the app: `{"message": …, "context": …}` out, and `{"nodeId": …, "message": …}` in.
package enum NodeMessage {
  /// What the host puts into each context, beside the event's own fields.
  package static let contextFields = [sender, BuiltInField("presentedId", .string, isOptional: true)]
  package static let sender = BuiltInField("nodeId", .string)
  /// A command without it is a broadcast.
  package static let target = BuiltInField("nodeId", .string, isOptional: true)
  package static let (messageKey, contextKey) = ("message", "context")

  package static func outbound(_ message: WireValue, from nodeID: String, context: Members) -> WireValue {
    [messageKey: message, contextKey: .object([(sender.key, .string(nodeID))] + context)]
  }

  package static func inbound(_ command: WireValue, to nodeID: String?) -> WireValue {
    .object((nodeID.map { [(target.key, .string($0))] } ?? []) + [(messageKey, command)])
  }
}
