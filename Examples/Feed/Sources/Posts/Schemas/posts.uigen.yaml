uigen: 1
module: Posts

types:
  Post:
    fields: { id: string, text: string }

messages:
  PostMessage:
    cases:
      like:
        data: { postId: string }
