import PostViews
import Posts
import Social
import UIGenRuntime
import Widgets

// Prints a log of two records: a screen, and a tap on one of its buttons.

let post = Post(id: "7", text: "One schema, both sides of the wire.")

let screen = VStackNode<AppMessage>(spacing: 16) {
  TextNode(post.text).bold()
  // The button sends a PostMessage; `map` makes that a case of the app's own message.
  likeButton(post).map(AppMessage.post)
}.onAppear(.appeared).node.addingStableIds()
print(try screen.jsonString())

// What a host sends when the button is tapped: the message that the tree gave it, and its id.
let button = screen.children[1]
let tap = Outbound(message: try ButtonNode(node: button).onTap, nodeId: button.nodeId ?? "")
print(try tap.jsonString())
