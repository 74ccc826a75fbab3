import Foundation
import Model
import UIGenRuntime

private struct IdleRenderer: NodeRenderer {
  func mount(_ node: ViewNode<AppMessage>, in parent: Int?, after sibling: Int?) -> Int { 0 }
  func update(_ target: Int, from old: ViewNode<AppMessage>, to new: ViewNode<AppMessage>) {}
  func move(_ target: Int, in parent: Int, after sibling: Int?) {}
  func unmount(_ target: Int, from parent: Int?) {}
}

/// A stack with a row of four nodes for each number.
private func feed(_ numbers: [Int], liked: (Int) -> Bool = { _ in false }) -> ViewNode<AppMessage> {
  VStackNode {
    for number in numbers {
      HStackNode(spacing: 8) {
        TextNode("Post number \(number)").bold()
        TextNode(liked(number) ? "Liked" : "").opacity(0.5)
        ButtonNode("Like", onTap: .post(.like(postId: "\(number)"))).padding(8)
      }.id("row\(number)")
    }
  }.node
}

/// Times 10,000 nodes. The second tree has a tenth of the rows changed, and a hundredth each gone, new and moved.
func timeTrees() throws {
  let numbers = Array(0..<2500)
  let changed = numbers.filter { $0 % 100 > 1 } + numbers.filter { $0 % 100 == 1 } + Array(2500..<2525)
  let (first, second) = (feed(numbers), feed(changed) { $0 % 10 == 5 })
  let json = try first.jsonData()
  let reconciler = Reconciler(IdleRenderer())
  reconciler.render(second)
  var isFirstDue = true
  try time([
    "reconcile": {
      reconciler.render(isFirstDue ? first : second)
      isFirstDue.toggle()
    },
    "build": { keep(try feed(numbers).map { $0 }.addingStableIds().jsonData()) },
    "read": { keep(try ViewNode<AppMessage>(json: json, using: [Widgets.catalog])) },
  ])
}
