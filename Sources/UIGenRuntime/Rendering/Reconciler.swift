/// Turns each new tree into the few calls that take a renderer from the last tree to this one.
///
/// Among siblings, a node with an `id` matches the old one of that `id` and component. A node without one matches by
/// its position among the siblings of its component that have none. Equal trees give no call.
public final class Reconciler<Renderer: NodeRenderer> {
  private final class Mounted {
    var node: ViewNode<Renderer.Message>
    let identity: Identity
    let target: Renderer.Target
    var children: [Mounted] = []

    init(node: ViewNode<Renderer.Message>, target: Renderer.Target) {
      self.node = node
      self.identity = Identity(node)
      self.target = target
    }
  }

  public let renderer: Renderer
  private var roots: [Mounted] = []
  private var nextRoots: [ViewNode<Renderer.Message>]?
  private var isRendering = false

  public init(_ renderer: Renderer) {
    self.renderer = renderer
  }

  /// The renderer's object for the root of the current tree.
  public var root: Renderer.Target? { roots.first?.target }

  /// Shows a tree. If a renderer calls this from one of its own methods, that tree follows once this one is done.
  public func render(_ tree: some NodeConvertible<Renderer.Message>) {
    show([tree.node])
  }

  /// Unmounts the current tree.
  public func clear() {
    show([])
  }

  private func show(_ nodes: [ViewNode<Renderer.Message>]) {
    nextRoots = nodes
    guard !isRendering else { return }
    isRendering = true
    while let nodes = nextRoots.take() { roots = reconcile(roots, with: nodes, in: nil) }
    isRendering = false
  }

  private func reconcile(
    _ old: [Mounted], with nodes: [ViewNode<Renderer.Message>], in parent: Renderer.Target?
  ) -> [Mounted] {
    if old.count == nodes.count, old.indices.allSatisfy({ old[$0].identity == Identity(nodes[$0]) }) {
      for index in old.indices { update(old[index], to: nodes[index]) }
      return old
    }

    let matching = SiblingMatching(old: old.map(\.identity), new: nodes.map(Identity.init))
    for position in matching.removed { unmount(old[position], from: parent) }
    var result: [Mounted] = []
    result.reserveCapacity(nodes.count)
    for (index, node) in nodes.enumerated() {
      let sibling = result.last?.target
      guard let source = matching.sources[index] else {
        result.append(mount(node, in: parent, after: sibling))
        continue
      }
      if let parent, !matching.staysPut[index] { renderer.move(old[source].target, in: parent, after: sibling) }
      update(old[source], to: node)
      result.append(old[source])
    }
    return result
  }

  private func mount(
    _ node: ViewNode<Renderer.Message>, in parent: Renderer.Target?, after sibling: Renderer.Target?
  ) -> Mounted {
    let mounted = Mounted(node: node, target: renderer.mount(node, in: parent, after: sibling))
    for child in node.children {
      mounted.children.append(mount(child, in: mounted.target, after: mounted.children.last?.target))
    }
    return mounted
  }

  private func update(_ mounted: Mounted, to node: ViewNode<Renderer.Message>) {
    if mounted.node.attributes != node.attributes || mounted.node.fault != node.fault {
      renderer.update(mounted.target, from: mounted.node, to: node)
    }
    mounted.node = node
    guard !(mounted.children.isEmpty && node.children.isEmpty) else { return }
    mounted.children = reconcile(mounted.children, with: node.children, in: mounted.target)
  }

  private func unmount(_ mounted: Mounted, from parent: Renderer.Target?) {
    for child in mounted.children.reversed() { unmount(child, from: mounted.target) }
    renderer.unmount(mounted.target, from: parent)
  }
}
