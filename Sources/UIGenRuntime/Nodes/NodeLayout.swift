/// A tree and the named styles that its nodes refer to with `style`.
public struct NodeLayout<Message: WireCodable>: WireCodable {
  public var styles: [String: NodeAttributes<Message>]
  public var content: ViewNode<Message>

  public init(styles: [String: NodeAttributes<Message>], content: some NodeConvertible<Message>) {
    self.styles = styles
    self.content = content.node
  }

  /// The same layout with every message transformed, in its styles too.
  public func map<NewMessage>(_ transform: (Message) throws -> NewMessage) rethrows -> NodeLayout<NewMessage> {
    try NodeLayout<NewMessage>(styles: styles.mapValues { try $0.map(transform) }, content: content.map(transform))
  }

  /// The tree with each `style` replaced by that style's attributes, as SwiftUIML does it.
  ///
  /// A style's own attributes beat those that it inherits. On a styled node, the first occurrence of each key wins:
  /// attributes before `style` beat the style, and those after it lose. Nodes inside attributes are left as they are.
  public func resolved() -> ViewNode<Message> {
    var tree = content
    Self.apply(flattenedStyles(), to: &tree)
    return tree
  }

  private static func apply(_ styles: [String: [NodeAttribute<Message>]], to node: inout ViewNode<Message>) {
    let own = node.attributes.all
    if let position = own.firstIndex(where: { $0.key == "style" }) {
      let rest = own[position...].filter { $0.key != "style" }
      if let style = own[position].name.flatMap({ styles[$0] }) {
        var seen: Set<ExactString> = []
        node.attributes.all = (own[..<position] + style + rest).filter { seen.insert(ExactString($0.key)).inserted }
      } else {
        node.attributes.all = own[..<position] + rest
      }
    }
    for index in node.children.indices { apply(styles, to: &node.children[index]) }
  }

  /// Each style with its ancestors merged in. A cycle is cut where it comes back to the style it was entered by.
  private func flattenedStyles() -> [String: [NodeAttribute<Message>]] {
    var flattened: [String: [NodeAttribute<Message>]] = [:]
    for first in styles.keys.sorted() {
      var chain: [(name: String, own: NodeAttributes<Message>)] = []
      var visited: Set<String> = []
      var next: String? = first
      while let name = next, flattened[name] == nil, let style = styles[name], visited.insert(name).inserted {
        chain.append((name, style))
        next = style.first(forKey: "inherit")?.name
      }
      var parent = next.flatMap { flattened[$0] }
      for (name, own) in chain.reversed() {
        parent = Self.merge(own.all, inheriting: parent)
        flattened[name] = parent
      }
    }
    return flattened
  }

  private static func merge(
    _ own: [NodeAttribute<Message>], inheriting parent: [NodeAttribute<Message>]?
  ) -> [NodeAttribute<Message>] {
    var pairs = own.filter { $0.key != "inherit" }
    guard let parent, let position = own.firstIndex(where: { $0.key == "inherit" }) else { return pairs }
    let ownKeys = Set(pairs.map { ExactString($0.key) })
    pairs.insert(contentsOf: parent.filter { !ownKeys.contains(ExactString($0.key)) }, at: position)
    // A repeated key keeps its first place and its last value.
    var last = Dictionary(pairs.map { (ExactString($0.key), $0) }) { $1 }
    return pairs.compactMap { last.removeValue(forKey: ExactString($0.key)) }
  }

  public init(_from reader: _UIGen1.Reader) throws {
    styles = try reader.read("styles")
    content = try ViewNode(body: reader.required("content"))
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    writer.beginObject()
    writer.write("styles", styles)
    writer.write(key: _UIGen1.Bytes("content"))
    content.writeBody(to: &writer)
    writer.endObject()
  }
}
