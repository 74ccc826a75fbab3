uigen: 1
module: Vault
types:
  Key: { type: string, sensitive: true }
  Size: { closed: true, fields: { width: int } }
channels:
  Safe:
    envelope: jsonrpc
    requests:
      open: { data: { pin: { type: string, sensitive: true }, door: int }, result: { token: Key, age: int }, errors: { 1: wrongPin } }
      count: { from: native, result: { token: string } }
  Keys:
    envelope:
      request: { v: 2, tags: [], call: $action, ref: $id, at: $time, text: $json }
      success: { v: 2, tags: [], ref: $id, at: $time, ok: true, ...: $data }
      event: { v: 2, tags: [], note: $action, ...: $data }
    requests:
      store: { data: Key, result: { receipt: Key }, timeout: 100 }
      swap: { data: { key: Key, slot: int } }
    events:
      resized: Size
