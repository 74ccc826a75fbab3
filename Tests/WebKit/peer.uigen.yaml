uigen: 1
module: Peers
channels:
  Peer:
    doc: What Tests/support/jsonrpc_peer.py speaks.
    envelope:
      id: int
      request: { jsonrpc: "2.0", id: $id, method: $action, params: $data }
      event: { jsonrpc: "2.0", method: $action, params: $data }
      success: { jsonrpc: "2.0", id: $id, result: $data }
      failure: { jsonrpc: "2.0", id: $id, error: { code: $code, message: $message, data: $data } }
      cancel: { jsonrpc: "2.0", method: $$/cancelRequest, params: { id: $id } }
    requests:
      add: { from: native, data: { a: int, b: int }, result: int }
      sell: { from: native, data: { sku: string }, errors: { 7: soldOut } }
      hang: { from: native }
      hold: { from: native, data: { value: int }, result: int }
      relay: { from: native, data: { method: string, params: "any?" }, result: any }
      withdraw: { from: native, data: { method: string } }
      unheard: { from: native }
      shout: { data: { text: string }, result: string, errors: { 3: silent } }
      wait: ~
    events:
      ping: { from: native, data: list<int> }
      release: { from: native }
      pong: { from: web, data: list<int> }
      hang.cancelled: { from: web }
