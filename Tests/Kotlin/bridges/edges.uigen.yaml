uigen: 1
module: Edges
doc: Names that Kotlin, the JVM or the Android hosts already use, and what only one platform has.

types:
  D: { fields: { x: int } }
  Message: { fields: { x: int } }
  BridgeDelegate: { fields: { x: int } }
  BridgeSend: { fields: { x: int } }
  Int: { fields: { x: int } }
  String: { fields: { x: int } }
  NAME: { fields: { x: int } }
  PlayerComponent: { fields: { x: int } }
  PlayerBridgeStradaComponent: { fields: { x: int } }

bridges:
  player:
    events:
      start: ~
      stop: { data: D }
      receive: { data: Message }
      viewCreated: ~
      destroyView: { data: PlayerComponent }
      NAME: { data: { x: int }, reply: NAME }
      companion: { data: { send: int } }
      ask:
        reply: { send: int, object: "string?" }
        replies: { invoke: ~, send: ~, wait: ~, toString: ~, finalize: ~, in: BridgeSend }
  lock:
    events:
      faceId: { platforms: [ios], data: { token: { type: string, sensitive: true } } }
      open: { replies: { opened: { platforms: [ios] } } }
  haptics:
    platforms: [ios]
    events: { tap: ~ }
