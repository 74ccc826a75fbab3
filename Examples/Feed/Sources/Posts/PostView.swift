import UIGenRuntime

/// A post and its button. Any app can show it, by mapping `PostMessage` into a message of its own.
public func postView(_ post: Post) -> ViewNode<PostMessage> {
  StackNode<PostMessage> {
    TextNode(post.text)
    ButtonNode("Like", onTap: .like(postId: post.id))
  }
  .padding(8)
  .node
}
