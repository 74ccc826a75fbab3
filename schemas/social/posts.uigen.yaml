uigen: 1
module: Posts
doc: |
  Posts that can be liked and commented on.

  The module knows nothing of the app that shows it. Its views send `PostMessage`, and an app maps them into a
  message of its own.

types:
  PostID:
    doc: Identifies a post.
    type: string
    minLength: 1
  Post:
    doc: One entry of a feed.
    fields:
      id: { type: PostID, doc: The post's identity. }
      text: { type: string, maxLength: 280, doc: What the author wrote. }
      likesCount: { type: int, min: 0, default: 0, doc: How many people like it. }
      commentsCount: { type: int, min: 0, default: 0, doc: How many comments it has. }

messages:
  PostMessage:
    doc: What a user can do with a post.
    cases:
      like:
        doc: Likes a post.
        data:
          postId: { type: PostID, doc: The post to like. }
      showComments:
        doc: Opens a post's comments.
        data:
          postId: { type: PostID, doc: The post whose comments to show. }
      saveComment:
        doc: Adds a comment to a post.
        data:
          postId: { type: PostID, doc: The post to comment on. }
          comment: { type: string, minLength: 1, maxLength: 280, doc: What the user wrote. }
