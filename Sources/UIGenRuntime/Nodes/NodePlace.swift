extension _UIGen1 {
  /// The names of the components that a place admits.
  public struct Components: ExpressibleByArrayLiteral, Sendable {
    fileprivate let names: [String]

    public init(arrayLiteral names: String...) {
      self.names = names
    }
  }

  /// What a component takes as children.
  public struct Children: Sendable {
    let key: String
    /// Nil for any.
    let components: [String]?

    public init(key: String = "children", only components: Components? = nil) {
      self.key = key
      self.components = components?.names
    }
  }
}

/// What reading a node needs to know of its component, attributes aside.
struct NodeDeclaration: Sendable {
  let name: String
  /// The generated node, with `Probe` as its message. A catalogue of an earlier release names none, and says nothing
  /// of children.
  let node: (any ComponentNode.Type)?
  let children: _UIGen1.Children?
}

/// Where a node stands.
struct NodePlace: Sendable {
  /// Nil for pairs.
  var layout: _UIGen1.FlatLayout?
  /// Nil for any.
  var components: [String]?

  /// The component that a node without a tag is.
  var impliedComponent: String? { layout != nil && components?.count == 1 ? components?.first : nil }

  func admits(_ component: String) -> Bool { components?.contains(where: component.hasSameBytes) ?? true }
}

extension _UIGen1.Form {
  /// A node of a flat tree, if there is a `layout`, and one of `components`, if they are given.
  public static func node<Message>(_ layout: _UIGen1.FlatLayout? = nil, only components: _UIGen1.Components? = nil)
    -> Self
  where Value == ViewNode<Message> {
    let place = NodePlace(layout: layout, components: components?.names)
    return Self(read: { try NodeDecoder.node(at: $0, in: place) }, write: { $0.write(to: &$1, in: place) })
  }
}
