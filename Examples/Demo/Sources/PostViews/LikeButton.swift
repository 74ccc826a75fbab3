import Posts
import UIGenRuntime
import Widgets

/// A view from a library that knows nothing of the app's messages.
public func likeButton(_ post: Post) -> ViewNode<PostMessage> {
  ButtonNode("Like", onTap: .like(postId: post.id)).padding(8).frame(width: 100).node
}
