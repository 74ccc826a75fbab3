import UIGenRuntime
import XCTest

private typealias Tree = ViewNode<WireValue>

/// Keeps a tree of objects, and fails on any call that makes no sense for it.
private final class ObjectRenderer: NodeRenderer {
  final class Object {
    var node: Tree
    var children: [Object] = []
    var tree: Tree { Tree(type: node.type, attributes: node.attributes, children: children.map(\.tree)) }

    init(_ node: Tree) { self.node = node }
  }

  let window = Object(Tree(type: "Window"))
  var calls: [String] = []
  var onMount: (() -> Void)?

  func mount(_ node: Tree, in parent: Object?, after sibling: Object?) -> Object {
    calls.append("mount")
    onMount.take()?()
    let object = Object(node)
    insert(object, in: parent ?? window, after: sibling)
    return object
  }

  func update(_ target: Object, from old: Tree, to new: Tree) {
    calls.append("update")
    XCTAssertEqual(target.node.attributes, old.attributes)
    XCTAssertNotEqual(old.attributes, new.attributes)
    XCTAssertEqual([old.type, old.nodeId], [new.type, new.nodeId])
    target.node = new
  }

  func move(_ target: Object, in parent: Object, after sibling: Object?) {
    calls.append("move")
    remove(target, from: parent)
    insert(target, in: parent, after: sibling)
  }

  func unmount(_ target: Object, from parent: Object?) {
    calls.append("unmount")
    XCTAssert(target.children.isEmpty)
    remove(target, from: parent ?? window)
  }

  private func insert(_ object: Object, in parent: Object, after sibling: Object?) {
    let position = parent.children.firstIndex { $0 === sibling }
    XCTAssertEqual(position == nil, sibling == nil)
    parent.children.insert(object, at: (position ?? -1) + 1)
  }

  private func remove(_ object: Object, from parent: Object) {
    XCTAssert(parent.children.contains { $0 === object })
    parent.children.removeAll { $0 === object }
  }
}

final class ReconcilerTests: XCTestCase {
  /// Few types, ids and values, so that trees have much in common and ids repeat.
  private func randomTree(depth: Int, using random: inout SeededGenerator) -> Tree {
    var tree = Tree(type: random.next() % 4 == 0 ? "A" : "B")
    if depth < 3, random.next() % 2 == 0 { tree = tree.id(String(random.next() % 5)) }
    if random.next() % 2 == 0 { tree.append(NodeAttribute("value", Int(random.next() % 2))) }
    if depth > 0 { tree.children = (0..<random.next() % 7).map { _ in randomTree(depth: depth - 1, using: &random) } }
    return tree
  }

  func testCallsTurnAnyTreeIntoAnyOther() throws {
    var random = SeededGenerator(state: 5)
    let reconciler = Reconciler(ObjectRenderer())
    var seen: Set<String> = []
    for _ in 0..<400 {
      let tree = randomTree(depth: 3, using: &random)
      reconciler.render(tree)
      XCTAssertEqual(reconciler.renderer.window.children.map(\.tree), [tree])
      seen.formUnion(reconciler.renderer.calls)
      reconciler.renderer.calls = []
      reconciler.render(try Tree(json: tree.jsonData()))
      XCTAssertEqual(reconciler.renderer.calls, [])
    }
    XCTAssertEqual(seen, ["mount", "update", "move", "unmount"])
    reconciler.clear()
    XCTAssert(reconciler.renderer.window.children.isEmpty)
  }

  func testFewestCalls() {
    func calls(from old: String, to new: String) -> [String] {
      let reconciler = Reconciler(ObjectRenderer())
      for names in [old, new] {
        reconciler.renderer.calls = []
        let children = names.map { $0.isUppercase ? Tree(type: String($0)) : Tree(type: "Row").id(String($0)) }
        reconciler.render(Tree(type: "List", children: children))
      }
      return reconciler.renderer.calls
    }
    XCTAssertEqual(calls(from: "abcde", to: "bcdea"), ["move"])
    XCTAssertEqual(calls(from: "abcde", to: "eabcd"), ["move"])
    XCTAssertEqual(calls(from: "abc", to: "xac"), ["unmount", "mount"])
    XCTAssertEqual(calls(from: "TTa", to: "BTTa"), ["mount"])
  }

  func testRenderingFromInsideARenderer() {
    let reconciler = Reconciler(ObjectRenderer())
    reconciler.renderer.onMount = { reconciler.render(Tree(type: "Second")) }
    reconciler.render(Tree(type: "First"))
    XCTAssertEqual(reconciler.renderer.window.children.map(\.node.type), ["Second"])
  }
}
