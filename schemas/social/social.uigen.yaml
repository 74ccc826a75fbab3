uigen: 1
module: Social
doc: An app that shows a feed from `Posts` and a video, drawn with `Widgets`.
imports: [Posts, Widgets]

messages:
  AppMessage:
    doc: Everything that the app's screens can send.
    cases:
      appeared: { doc: The screen came into view. }
      nameChanged:
        doc: The user edited their name. The new text is in the event's context.
        event: Widgets.TextField.onTextChange
      logIn:
        doc: Starts a session.
        data:
          username: { type: string, minLength: 1, doc: The account's name. }
          password: { type: string, minLength: 8, sensitive: true, doc: The account's password. }
      logOut: { doc: Ends the session. }
      videoProgressed:
        doc: The video's position moved. The new position is in the event's context.
        event: Widgets.VideoPlayer.onProgress
      videoFinished:
        doc: The video played to its end.
        event: Widgets.VideoPlayer.onFinish
      post:
        doc: A message from one of the views of `Posts`.
        data: Posts.PostMessage
