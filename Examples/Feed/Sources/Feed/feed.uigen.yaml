uigen: 1
module: Feed
imports: [Basics, Posts]

components:
  VideoPlayer:
    doc: Plays a video. Its position belongs to the player and not to the tree, so commands change it.
    properties:
      url: url
    commands:
      play: ~
      pause: ~
      seek:
        data: { seconds: { type: double, min: 0 } }

messages:
  AppMessage:
    cases:
      refresh: ~
      post: Posts.PostMessage
