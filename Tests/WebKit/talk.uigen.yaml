uigen: 1
module: Talk
doc: One conversation in three protocols.

x-store: &store
  doc: Refuses a negative number, and holds any other until the test lets it answer with the double.
  data: int
  result: int
  errors: [negative]
x-requests: &requests
  store: *store
  fetch: { <<: *store, from: native }
  mirror: { data: any, result: any }
  reflect: { from: native, data: any, result: any }
x-events: &events
  note: { data: string }

channels:
  Bus:
    doc: Home Assistant's envelope and transport.
    envelope:
      id: int
      request: { id: $id, type: $action, payload: $data }
      event: { id: $id, type: $action, payload: $data }
      success: { id: $id, type: result, success: true, result: $data }
      failure: { id: $id, type: result, success: false, error: { code: $code, message: $message } }
      native:
        request: { id: $id, type: command, command: $action, payload: $data }
        event: { id: $id, type: command, command: $action, payload: $data }
    transport:
      ios: { post: externalBus, as: object, receive: externalBus }
    requests: *requests
    events: *events

  Rpc:
    envelope: jsonrpc
    transport:
      ios: { post: rpc, receive: { event: message } }
    requests:
      <<: *requests
      store: { <<: *store, errors: { 7: negative } }
      fetch: { <<: *store, from: native, errors: { 7: negative } }
    events: *events

  Prompt:
    doc: Answers through a reply handler, and has a `cancel`.
    envelope:
      request: { ask: $action, ticket: $id, with: $data }
      event: { tell: $action, with: $data }
      success: { ok: true, ticket: $id, with: $data }
      failure: { ok: false, ticket: $id, code: $code, why: $message }
      cancel: { withdraw: true, ticket: $id }
    transport:
      ios: { post: prompt, as: object, replies: true, receive: [my-app, prompt, receive] }
    requests: *requests
    events: *events
