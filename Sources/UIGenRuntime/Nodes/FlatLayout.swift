extension _UIGen1 {
  /// A module's `nodes`: each of its nodes is one object.
  public final class FlatLayout: Sendable {
    let tag: String
    /// The key of the object that holds the attributes. Nil if they stand beside the tag.
    let propertiesKey: String?
    private let catalog: @Sendable () -> NodeCatalog?
    private let imports: [FlatLayout]

    /// - Parameters:
    ///   - tag: The key of the component's name.
    ///   - properties: The key of the object that holds the attributes, if there is one.
    ///   - imports: The layouts of all the modules that this one reaches.
    ///   - catalog: The module's own, which refers back to this layout.
    public init(
      tag: String, properties: String? = nil, imports: [FlatLayout] = [],
      catalog: @escaping @Sendable () -> NodeCatalog? = { nil }
    ) {
      self.tag = tag
      propertiesKey = properties
      self.imports = imports
      self.catalog = catalog
    }

    /// The catalogues of the module and of its imports.
    var catalogs: [NodeCatalog] { ([self] + imports).compactMap { $0.catalog() } }

    func hasSameKeys(as other: FlatLayout) -> Bool { tag == other.tag && propertiesKey == other.propertiesKey }

    /// The shape of a node that has just been built.
    func shape(of component: String) -> FlatShape {
      catalog()?.entry(for: component)?.shape ?? catalogs.entry(for: component)?.shape
        ?? FlatShape(layout: self, declaration: nil)
    }
  }

  /// What a flat node needs for being written, besides its attributes and children.
  public final class FlatShape: Sendable {
    enum Omission {
      /// The node was a whole document, which was read as this component.
      case atRoot(component: String)
      /// Its place admitted one component.
      case inPlace
    }

    let layout: FlatLayout
    /// Nil for a component that the reader didn't know.
    let declaration: NodeDeclaration?
    /// Nil if the node has its tag.
    let omission: Omission?
    /// The members that are neither attributes nor children: unknown keys beside the tag, and what was empty or `null`.
    let leftovers: [(key: String, value: Fragment)]

    init(
      layout: FlatLayout, declaration: NodeDeclaration?, omission: Omission? = nil,
      leftovers: [(key: String, value: Fragment)] = []
    ) {
      self.layout = layout
      self.declaration = declaration
      self.omission = omission
      self.leftovers = leftovers
    }

    var childrenKey: String { declaration?.children?.key ?? "children" }

    /// The pointer from a node to its attributes.
    var attributesPointer: String { layout.propertiesKey.map(WireError.pointerStep) ?? "" }

    /// The leftovers that say something.
    var unknownMembers: [ExactString: Fragment] {
      let structure = [layout.tag, layout.propertiesKey, declaration?.children?.key]
      return Dictionary(leftovers.filter { !structure.contains($0.key) }.map { (ExactString($0.key), $0.value) }) {
        first, _ in first
      }
    }
  }
}
