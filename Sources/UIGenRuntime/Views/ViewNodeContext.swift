/// A node at its place in a tree that is being drawn, with its ways to its children and to the reducer.
///
/// The views of `--host swiftui` give one to each method of a renderer.
public struct ViewNodeContext<Node: NodeConvertible>: Identifiable {
  public let node: Node
  var place: Placement<Node.Message>

  /// Stays the same for a node from one tree to the next, and differs between any two siblings.
  public var id: _UIGen1.SiblingID { place.id }

  /// The node's `id` attribute, or else the one made from its path. Its events bear it, and its commands name it.
  public var nodeId: String { place.node.nodeId ?? "" }

  /// The id of the sheet, alert or destination that the node is presented in, if any.
  public var presentedId: String? { place.presentedId }

  /// Why the node doesn't fit its component. Only a renderer's fallback is given such a node.
  public var fault: WireError? { place.fault }

  public var children: [ViewNodeContext<ViewNode<Node.Message>>] {
    place.tree.contexts(for: place.node.children, presentedId: presentedId)
  }

  /// The nodes of a property or a modifier, ready to be drawn.
  ///
  /// - Parameters:
  ///   - nodes: What the attribute holds.
  ///   - key: The attribute's key. A node without an `id` gets one such as `Card0.header.Text0`.
  ///   - presentedId: For content that is presented. Every event from inside it bears this.
  public func nodes(_ nodes: [ViewNode<Node.Message>], in key: String, presentedId: String? = nil)
    -> [ViewNodeContext<ViewNode<Node.Message>>]
  {
    let attribute = ViewNode(type: key, children: nodes).id(nodeId + "." + key)
    return place.tree.contexts(for: attribute.addingStableIds().children, presentedId: presentedId ?? self.presentedId)
  }

  /// The node of a property or a modifier, if there is one, ready to be drawn.
  public func nodes(_ node: ViewNode<Node.Message>?, in key: String, presentedId: String? = nil)
    -> [ViewNodeContext<ViewNode<Node.Message>>]
  {
    nodes(node.map { [$0] } ?? [], in: key, presentedId: presentedId)
  }

  /// Has a method for each of the component's events, which takes the event's context and sends the node's message.
  public var events: _UIGen1.EventSender<Node.Message, Node> { .init(place: place) }

  /// Sends a message that is no event's, such as that of a modifier.
  @MainActor public func send(_ message: Node.Message, presentedId: String? = nil) {
    place.tree.send(Outbound(message: message, nodeId: nodeId, presentedId: presentedId ?? self.presentedId))
  }
}

extension ViewNodeContext: Sendable where Node: Sendable {}

// For generated code. The runtime doesn't import SwiftUI, so a view crosses it as `Any`.
extension ViewNodeContext {
  /// Starts to draw a tree.
  public static func _roots<Message>(
    of tree: Node, commands: CommandQueue?, send: @escaping @MainActor (Outbound<Message>) -> Void,
    draw: @escaping @MainActor (Self) -> Any
  ) -> [Self] where Node == ViewNode<Message> {
    let root = tree.addingStableIds()
    Recorder.shared?.recordTree(root)
    return DrawnTree(commands: commands, reducer: send, draw: draw).contexts(for: [root], presentedId: nil)
  }

  /// What the tree's renderer makes of the node.
  @MainActor public var _view: Any { place.tree.draw(.init(node: place.node, place: place)) }

  /// The same place, with the node read as its component.
  public func _typed<Component: ComponentNode<Node.Message>>() throws -> ViewNodeContext<Component> {
    .init(node: try Component(node: place.node), place: place)
  }

  /// The same place, for the fallback.
  public func _failing(with error: any Error) -> Self {
    var context = self
    context.place.fault = error as? WireError
    return context
  }
}
