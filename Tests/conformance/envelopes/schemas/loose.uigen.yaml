uigen: 1
module: Loose
types:
  Maybe: { oneOf: { text: string, count: nullable<int> } }
  Sure: { oneOf: { text: string, count: int } }
channels:
  Choices:
    envelope: jsonrpc
    events: { maybe: Maybe, sure: Sure }
