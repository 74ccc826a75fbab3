/// A back end that keeps its own objects in step with a tree, as a `Reconciler` tells it to.
///
/// Each call is about one node: the reconciler makes the calls for its children.
public protocol NodeRenderer<Message> {
  associatedtype Message: WireCodable
  /// The back end's object for one node, such as a view.
  associatedtype Target

  /// Makes the object for a new node, and puts it into `parent` just after `sibling`.
  ///
  /// `parent` is nil for the root, and `sibling` for a first child. A node is mounted before its children.
  func mount(_ node: ViewNode<Message>, in parent: Target?, after sibling: Target?) -> Target

  /// Brings an object up to date. The two nodes are of one component, and differ in their attributes.
  func update(_ target: Target, from old: ViewNode<Message>, to new: ViewNode<Message>)

  /// Moves an object within its parent to just after `sibling`, or to the front if that is nil.
  func move(_ target: Target, in parent: Target, after sibling: Target?)

  /// Removes an object. Its children have been unmounted already.
  func unmount(_ target: Target, from parent: Target?)
}
