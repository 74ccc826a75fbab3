uigen: 1
module: AwkwardTalk
doc: Names that Swift, the runtime, the hosts or the generated code itself already use.

types:
  Capture: { fields: { x: int } }
  Success: { fields: { x: int } }
  ID: { fields: { x: int } }
  Strada: { fields: { x: int } }
  JSONValue: { fields: { x: int } }
  BridgeEnvelope: { fields: { x: int } }
  Task: { fields: { x: int } }
  NameComponent: { fields: { x: int } }
  Old: { deprecated: true, fields: { x: int } }

bridges:
  name:
    events:
      then: { data: { then: int, self: int, data: int, send: int }, reply: { self: int, _send: int, in: int } }
      init: { reply: ~, replies: { self: ~, callAsFunction: { data: { inout: int } }, then: Capture, 2x: ~ } }
      receive: { data: Old }
      viewDidLoad: ~
      name: { data: { kind: { type: string, const: "a\"b" } } }
      dispatch: { data: {} }
      capture: { data: { inner: Capture }, reply: { inner: Capture, n: { type: int, default: 3 } } }
      capture.replier: { data: { x: int } }
      name.bridge: { data: { x: int } }
      name.bridge.handler: { data: { x: int } }
      message: { data: { x: int }, deprecated: true, replies: { old: { deprecated: "*/ \\(x)" } } }
      表示: { data: { x: int }, replies: { 済: { data: { 表示済: int } } } }
  GBG: { deprecated: Use another., events: { type: { data: { x: int } } } }
  bridge: { events: {} }

channels:
  Channel:
    handler: "a\"b"
    global: "c'd"
    requests:
      then: { data: { then: int }, result: { then: int } }
      send: { errors: [none, self, rawValue, 2x, "a\"b", init] }
      init: { result: Success, acknowledgement: { id: ID, action: string, error: Success }, completion: init }
      constructor: { result: Task, errors: { OLD: { deprecated: true } } }
      capture: { data: { inner: Capture }, result: Capture }
      capture.call: { data: { x: int } }
      class: { deprecated: true }
      on.ping: ~
      error: { data: { x: int }, acknowledgement: ~ }
      result: { result: {} }
    events:
      ping: ~
      event: { data: { event: int, self: int, default: { type: "list<string>", default: [a] } } }
      native.event: Capture
      none: { from: native, deprecated: true, data: { x: int } }
      channel: { data: { x: int } }
      constant: { data: { kind: { type: int, const: 1 } } }
  Empty: {}
  撮影:
    events: { 完了: { data: { 撮影: int } } }
  DeclaredChannel:
    envelope:
      request: { "a\"b": $id, "\\(x)": $action, "": [$data, {}, -1, 1e300] }
      success: { "a\"b": $id, $$id: $data }
      event: { e: $action, d: $json }
    transport:
      ios: { post: "a\"b", receive: { event: "\\(x)" } }
    requests:
      send: { from: native, data: { timeout: int, self: int, default: int }, errors: [none, self, message, 2x, "a\"b"] }
      channel: { from: native, result: string }
      recorder: { from: native, data: "int?" }
      init: { from: native, errors: { 1: { name: class, deprecated: true } } }
      class: { from: native, deprecated: true, data: {} }
      routes: { from: native, result: Success }
      envelope: { from: native, data: Task }
      transport: { errors: { -1: rawValue, 2: code } }
    events:
      none: { deprecated: true, data: { self: { type: string, sensitive: true }, default: "nullable<date>?" } }
      mirror: { data: Capture }
  録音:
    envelope: jsonrpc
    requests: { 録音: { from: native, data: { 録音: int }, result: int, errors: [録音] } }
