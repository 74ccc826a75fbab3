uigen: 1
module: Studio
doc: Channels with envelopes and transports of their own.
types:
  Passcode: { type: string, sensitive: true, minLength: 4 }
  Member: { fields: { name: string, passcode: Passcode } }
  Spot: { closed: true, fields: { x: int } }
  Percentage: { type: int, min: 0, max: 100 }
  Birthday: { type: date, as: day }
channels:
  Editor:
    envelope:
      id: int
      request: { seq: $id, call: $action, args: $data }
      success: { seq: $id, ok: true, value: $data }
      failure: { seq: $id, ok: false, error: { code: $code, text: $message } }
      cancel: { seq: $id, abort: true }
      event: { notify: $action, ...: $data }
      native:
        event: { source: app, seq: $id, notify: $action, ...: $data }
    transport:
      ios: { post: editor, receive: [my-app, "re\"ceive"] }
    requests:
      save: { data: string, result: int, errors: { 409: conflict } }
      print: { platforms: [android] }
      selection: { from: native, result: nullable<string>, errors: { 423: locked } }
      close: { from: native, data: { timeout: int }, timeout: 20 }
    events:
      typed: { from: web, data: { length: int } }
      pointed: { data: Spot }
      saved: { from: native }

  Calculator:
    envelope: jsonrpc
    requests:
      dim: { data: Percentage, result: list<Percentage> }
      maybe: { data: "int?", result: "int?" }
      patch: { data: "nullable<int>?", result: string }
      clear: { data: nullable<int>, result: nullable<int> }
      anything: { data: any, result: any }
      tomorrow: { data: Birthday, result: Birthday }
      defaults: { data: { size: { type: int, default: 3 } }, result: {} }
      stall: { errors: [CANCELLED, BUSY] }
      title: { from: native, result: string }
    events:
      changed: { from: native, data: list<string> }
      poked: { from: web }

  Clipboard:
    doc: Shares a transport, and an envelope, with the calculator.
    envelope: jsonrpc
    requests:
      paste: { result: string }
      copy: { from: native, result: string }

  Locker:
    doc: Secrets in every place that data can have.
    envelope:
      request: { head: [ask, $id, $action], at: $time, body: $json }
      success: { head: [done, $id, $action], ...: $data }
      failure: { head: [failed, $id], why: $message, code: $code }
      event: { v: 1.5, tags: [], none: null, tell: $action, body: $data }
    requests:
      enrol: { data: Member, result: Member }
      open: { data: Passcode }
      owner: { from: native, data: list<Member>, result: Member, errors: [ABSENT] }
    events:
      code: { data: Passcode }
      count: { data: int }
      reset: { from: native, data: { name: string, passcode: Passcode } }

  Prompter:
    doc: Has no failure, and answers only through the promise.
    envelope:
      request: { id: $id, prompt: $action, options: $data }
      success: { id: $id, answer: $data }
      cancel: { id: $id, dismiss: true }
      event: { note: $action }
    transport:
      ios: { post: prompter, as: object, replies: true }
    requests:
      confirm: { data: { urgent: bool, count: int }, result: bool }
    events:
      shown: { from: web }

  Scale:
    doc: GBGBridge's envelope, on a route of its own.
    transport:
      ios: { post: scale, replies: true, receive: { event: message } }
    requests:
      weigh: { acknowledgement: {}, completion: weighed, result: { grams: int } }

  Robot:
    doc: Has no route on iOS.
    envelope: jsonrpc
    transport:
      android: { post: Robot.post, receive: Robot.receive }
    events:
      beep: { from: native }
