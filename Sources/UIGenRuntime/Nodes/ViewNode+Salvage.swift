extension ViewNode {
  /// A tree with a placeholder for each node that didn't fit.
  public struct Salvage: Sendable {
    public var tree: ViewNode
    /// The `fault` of each placeholder.
    public var faults: [WireError]

    fileprivate init(_ tree: ViewNode) {
      self.tree = tree
      faults = []
      var pending = [tree]
      while let node = pending.popLast() {
        if let fault = node.fault { faults.append(fault) }
        for attribute in node.attributes.all { faults += attribute.fragment.faults }
        pending += node.children.reversed()
      }
    }
  }

  /// Why the node is a placeholder, with a pointer from the root of its tree. Nil for any other node.
  ///
  /// A placeholder has an empty `type`, no children, and no attribute but its `id`. It is written back as it came.
  public var fault: WireError? { origin.placeholder?.fault }

  /// Decodes a tree and checks each node whole. The innermost node around each fault becomes a placeholder.
  ///
  /// No generated node then throws for what is left of the catalogues' components.
  ///
  /// - Throws: A `WireError`, only for text that is no JSON or is past a limit.
  public static func salvage(json: some Collection<UInt8>, using catalogs: [NodeCatalog]) throws -> Salvage {
    try salvage(json, using: catalogs) { NodePlace(layout: $0.flatLayout) }
  }

  /// Decodes a tree and checks each node whole. The innermost node around each fault becomes a placeholder.
  public static func salvage(json: String, using catalogs: [NodeCatalog]) throws -> Salvage {
    try salvage(json: json.utf8, using: catalogs)
  }

  /// Salvages a flat tree whose root is a `root`, with or without its tag.
  public static func salvage<Root: FlatComponentNode<Message>>(
    json: some Collection<UInt8>, as root: Root.Type, using catalogs: [NodeCatalog]
  ) throws -> Salvage {
    try salvage(json, using: catalogs) { _ in Root.place }
  }

  /// Salvages a flat tree whose root is a `root`, with or without its tag.
  public static func salvage<Root: FlatComponentNode<Message>>(
    json: String, as root: Root.Type, using catalogs: [NodeCatalog]
  ) throws -> Salvage {
    try salvage(json: json.utf8, as: root, using: catalogs)
  }

  private static func salvage(
    _ json: some Collection<UInt8>, using catalogs: [NodeCatalog], place: (_UIGen1.Reader) -> NodePlace
  ) throws -> Salvage {
    try _UIGen1.Bytes.borrowing(json) { bytes in
      try Document.read(bytes, using: catalogs) { root in
        root.document.isSalvaging = true
        return Salvage(try NodeDecoder.node(at: root, in: place(root)))
      }
    }
  }

  init(_ placeholder: Placeholder, reading json: _UIGen1.Reader) {
    self.init(type: "")
    if let id = placeholder.id { append(NodeAttribute(key: "id", fragment: id)) }
    origin = .placeholder(placeholder.holding(json))
  }
}

extension Fragment {
  /// Those of the placeholders inside it.
  fileprivate var faults: [WireError] {
    marks.flatMap { mark -> [WireError] in
      switch mark.kind {
      case .node(.placeholder(let placeholder)): [placeholder.fault]
      case .embedded(let content): content.faults
      default: []
      }
    }
  }
}
