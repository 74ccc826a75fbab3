/// How the nodes of a module look in JSON.
package enum NodeLayout: Hashable, Sendable {
  /// SwiftUIML's: `{"type": "Text", "attributes": [["text", "Hi"]]}`.
  case pairs
  case flat(FlatLayout)

  package var flat: FlatLayout? { if case .flat(let layout) = self { layout } else { nil } }

  /// The key of the component's name.
  package var tag: String { flat?.tag ?? WireNode.typeKey }

  package var builtInAttributes: [BuiltInAttribute] { self == .pairs ? BuiltInAttribute.allCases : [.id] }
}

/// `{"type": "Text", "text": "Hi"}`, or with a key for the properties, `{"type": "Text", "props": {"text": "Hi"}}`.
package struct FlatLayout: Hashable, Sendable {
  package let tag: String
  /// The key of the object that holds the attributes; nil if they stand beside the tag.
  package let propertiesKey: String?

  package init(tag: String, propertiesKey: String? = nil) {
    self.tag = tag
    self.propertiesKey = propertiesKey
  }
}

/// A place for a node.
package struct NodeType: Hashable, Sendable {
  /// Those that it admits, each once and at least one; nil for any.
  package let components: [ComponentID]?
  package let layout: NodeLayout

  package init(components: [ComponentID]? = nil, layout: NodeLayout) {
    self.components = components
    self.layout = layout
  }

  /// The component of a node here that has no tag; nil if the tag is required.
  package var impliedComponent: ComponentID? { layout != .pairs && components?.count == 1 ? components?.first : nil }

  package func admits(_ component: ComponentID) -> Bool { components?.contains(component) ?? true }
}

extension Schema {
  package func layout(of component: ComponentID) -> NodeLayout { self[self[component].module].nodes }

  /// A place that admits just this component.
  package func nodeType(of component: ComponentID) -> NodeType {
    NodeType(components: [component], layout: layout(of: component))
  }

  /// The place of a component's children; nil if it takes none.
  package func childType(of component: ComponentID) -> NodeType? {
    switch self[component].children {
    case .none: nil
    case .any: NodeType(layout: layout(of: component))
    case .only(let components): NodeType(components: components, layout: layout(of: component))
    }
  }
}
