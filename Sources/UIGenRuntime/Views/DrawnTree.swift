/// What all the nodes of one tree on screen share.
final class DrawnTree<Message: WireCodable>: Sendable {
  typealias Context = ViewNodeContext<ViewNode<Message>>

  let commands: CommandQueue?
  let draw: @MainActor (Context) -> Any
  private let reducer: @MainActor (Outbound<Message>) -> Void

  init(
    commands: CommandQueue?, reducer: @escaping @MainActor (Outbound<Message>) -> Void,
    draw: @escaping @MainActor (Context) -> Any
  ) {
    self.commands = commands
    self.reducer = reducer
    self.draw = draw
  }

  func contexts(for siblings: [ViewNode<Message>], presentedId: String?) -> [Context] {
    var counts: [Identity: Int] = [:]
    return siblings.map { node in
      let identity = Identity(node)
      let id = _UIGen1.SiblingID(identity: identity, repetition: counts[identity, default: 0])
      counts[identity] = id.repetition + 1
      let place = Placement(tree: self, node: node, id: id, presentedId: presentedId, fault: node.fault)
      return Context(node: node, place: place)
    }
  }

  @MainActor func send(_ outbound: Outbound<Message>, sensitiveKeys: [String] = []) {
    Recorder.shared?.recordOutbound(
      outbound, using: [NodeCatalog(_components: [], modifiers: [], sensitiveContextKeys: sensitiveKeys)])
    reducer(outbound)
  }
}

/// The part of a `ViewNodeContext` that doesn't depend on the node's component.
struct Placement<Message: WireCodable>: Sendable {
  let tree: DrawnTree<Message>
  let node: ViewNode<Message>
  let id: _UIGen1.SiblingID
  let presentedId: String?
  var fault: WireError?
}

extension _UIGen1 {
  /// Matches siblings as the reconciler does.
  public struct SiblingID: Hashable, Sendable {
    let identity: Identity
    /// How many earlier siblings have the same identity: nothing makes ids unique, and SwiftUI needs them to be.
    let repetition: Int
  }
}
