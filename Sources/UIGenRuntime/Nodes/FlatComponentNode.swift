/// The generated node of a component whose module has `nodes`. A document of one such component may lack its tag.
public protocol FlatComponentNode<Message>: ComponentNode {
  /// For generated code to meet.
  static var _component: _UIGen1.FlatComponent { get }
}

extension _UIGen1 {
  public struct FlatComponent: Sendable {
    let name: String
    let layout: FlatLayout

    public init(_ name: String, in layout: FlatLayout) {
      self.name = name
      self.layout = layout
    }
  }
}

extension FlatComponentNode {
  /// Decodes a tree whose root is this component, with or without its tag.
  ///
  /// - Throws: A `WireError`, also if the root is another component or one of its properties doesn't fit.
  public init(json: some Collection<UInt8>, using catalogs: [NodeCatalog]) throws {
    try self.init(node: ViewNode(json: json, as: Self.self, using: catalogs))
  }

  /// Decodes a tree whose root is this component, with or without its tag.
  public init(json: String, using catalogs: [NodeCatalog]) throws {
    try self.init(json: json.utf8, using: catalogs)
  }

  static var place: NodePlace { NodePlace(layout: _component.layout, components: [_component.name]) }
}

extension ViewNode {
  /// Decodes a flat tree. If its root has no tag, it is a `root`, and is written back without one.
  ///
  /// - Throws: A `WireError`.
  public init<Root: FlatComponentNode<Message>>(
    json: some Collection<UInt8>, as root: Root.Type, using catalogs: [NodeCatalog]
  ) throws {
    self = try _UIGen1.Bytes.borrowing(json) { bytes in
      try Document.read(bytes, using: catalogs) { try NodeDecoder.node(at: $0, in: Root.place) }
    }
  }

  /// Decodes a flat tree. If its root has no tag, it is a `root`, and is written back without one.
  public init<Root: FlatComponentNode<Message>>(json: String, as root: Root.Type, using catalogs: [NodeCatalog]) throws
  {
    try self.init(json: json.utf8, as: root, using: catalogs)
  }
}
