uigen: 1
module: Shared
channels:
  Cart:
    envelope: jsonrpc
    requests:
      cart.count: { result: int }
  Account:
    envelope: jsonrpc
    requests:
      account.name: { result: string }
  Maps:
    envelope: jsonrpc
    transport:
      ios: { post: maps, receive: Maps.receive }
    requests:
      maps.ready: { result: bool }
  Files:
    envelope:
      request: { op: $action, tag: $id }
      success: { tag: $id, ...: $data }
    requests:
      stat: { result: { size: int } }
  Links:
    envelope:
      request: { op: $action, tag: $id }
      success: { tag: $id, target: $data }
    requests:
      readlink: { result: string }
