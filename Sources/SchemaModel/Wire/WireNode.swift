import UIGenCore

/// The parts of a node, which it reads from either layout and writes in it.
package struct WireNode: Sendable {
  /// The keys of a node of pairs.
  package static let (typeKey, attributesKey, childrenKey) = ("type", "attributes", "children")
  /// Inside a value, a node of pairs is wrapped: `{"$type": "node", "value": NODE}`.
  package static let wrapper = (tag: "$type", word: "node", key: "value")

  package var type: String
  package var attributes: Members
  package var children: [WireValue]
  /// False for a flat node whose place implies its component, and that leaves the tag out.
  package var hasTag = true
  package private(set) var layout = NodeLayout.pairs
  private var childrenKey = Self.childrenKey

  package init(
    _ type: String, _ attributes: Members, children: [WireValue] = [], layout: NodeLayout = .pairs,
    childrenKey: String = Self.childrenKey
  ) {
    self.type = type
    self.attributes = attributes
    self.children = children
    self.layout = layout
    self.childrenKey = childrenKey
  }

  package init(_ component: ComponentID, in schema: Schema, _ attributes: Members, children: [WireValue] = []) {
    self.init(
      schema[component].heading.key, attributes, children: children, layout: schema.layout(of: component),
      childrenKey: schema[component].childrenKey)
  }

  /// A node of pairs. Nil without a type and a list of pairs.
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

  /// A root or a child. Nil for a flat node of an unknown component, whose parts can't be told.
  ///
  /// - Parameter components: By name, to spare a search of the schema for each node.
  package init?(
    _ json: WireValue, as place: NodeType, in schema: Schema, components: [ExactString: ComponentID]? = nil
  ) {
    guard let flat = place.layout.flat else {
      self.init(json)
      return
    }
    func component(named name: ExactString) -> ComponentID? {
      let isNamed = { (id: ComponentID) in ExactString(schema[id].heading.key) == name }
      return place.components?.first(where: isNamed) ?? components?[name]
        ?? schema.components.indices.lazy.map(ComponentID.init).first(where: isNamed)
    }
    let tag = json[flat.tag] ?? .null
    let id = tag == .null ? place.impliedComponent : tag.stringValue.map(ExactString.init).flatMap(component)
    guard let id, json.objectValue != nil else { return nil }

    let childrenKey = schema.childType(of: id) == nil ? nil : schema[id].childrenKey
    let ownKeys = [flat.tag, childrenKey].compactMap { $0.map(ExactString.init) }
    let attributes =
      flat.propertiesKey.map { json[$0]?.members ?? [] }
      ?? json.members.filter { !ownKeys.contains(ExactString($0.key)) }
    self.init(id, in: schema, attributes, children: childrenKey.flatMap { json[$0]?.arrayValue } ?? [])
    hasTag = tag != .null
  }

  /// As a root or a child.
  package var json: WireValue {
    let name: Members = hasTag ? [(layout.tag, .string(type))] : []
    return .object(name + attributeMembers + (children.isEmpty ? [] : [(childrenKey, .array(children))]))
  }

  /// As the value of the type `node`.
  package var valueJSON: WireValue {
    layout == .pairs ? [Self.wrapper.tag: .string(Self.wrapper.word), Self.wrapper.key: json] : json
  }

  private var attributeMembers: Members {
    guard let flat = layout.flat else { return [(Self.attributesKey, .attributes(attributes))] }
    var keys = Set<ExactString>()
    let firsts = attributes.filter { keys.insert(ExactString($0.key)).inserted }
    guard let key = flat.propertiesKey else { return firsts }
    return firsts.isEmpty ? [] : [(key, .object(firsts))]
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

/// An attribute that every node takes, if its layout has it and no property has its key. Each may be `null`.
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
