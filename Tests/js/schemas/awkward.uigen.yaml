uigen: 1
module: Awkward
doc: "Names and text that JavaScript or TypeScript could mistake. */ \u2028 alert(1) \r alert(2)"
imports: [function, Promise]

types:
  Date: { fields: { at: date } }
  Uint8Array: bytes
  Promise: Promise.Kept
  Record: { oneOf: { leaf: int, more: map<Record> } }
  Object: { fields: {} }
  Array: list<Later?>
  Error: { enum: [init, none, rawValue, 2x, "16:9", decode, match, then, constructor, __proto__, "", "+", 𐐀] }
  Type: function.Value
  M: { fields: { node: node, list: list<message>, type: Type } }
  N: { oneOf: { one: message, timed: Timed } }
  Timed: { fields: { seconds: double, message: message } }
  Codec: { type: Later, maxLength: 3 }
  Later: { type: "Latest?", minLength: 1 }
  Latest: string
  Loop: Ring?
  Ring: { oneOf: { all: list<Loop> } }
  Keys:
    fields:
      __proto__: string?
      constructor: string?
      toString: { type: int, default: 1 }
      then: any?
      item_id: int?
      "a/b~c": int?
      "0": int?
      self: Keys?
      new: bool?
      日本: string?
  KeysInput: int
  Box: { fields: { item_id: int, constructor: "int?" } }
  Text:
    doc: "*/ /* ${x} `x` \r \u2028 \n@ts-expect-error"
    deprecated: "*/ over\ntwo lines"
    fields:
      text: { type: string, default: "*/ /* \\(x) ${x} \" ` \r \u2028 </script> \0", doc: "@ts-expect-error" }
      map: { type: map<double>, default: { __proto__: 1, b: $nan } }
      when: { type: date, default: "2031-03-04T05:06:07.089Z" }
      keys: { type: Keys, default: { item_id: 2 } }
      figure: { type: Figure, default: { __proto__: boxed, item_id: 3 } }
      raw: { type: any, default: { a: [1, null] } }
      version: { type: int, const: -2 }
  Figure:
    tag: __proto__
    open: true
    cases:
      boxed: Box
      empty: Object
      __proto__: ~
      parse: int?
      inline: { data: { figure: "Figure?", size: { type: int, default: 4 } } }
  Clash:
    tag: itemId
    cases: { one: { data: { item_id: int } } }
  Choice:
    open: true
    cases: { __proto__: int, constructor: ~, choice: { data: { choice: "Choice?" } }, blank: { data: {} }, holds: node }
  Nest:
    oneOf: { first: NestFirst, second: NestSecond, end: int }
  NestFirst: { fields: { inner: Nest, first: bool } }
  NestSecond: { fields: { inner: Nest, second: bool } }
  Maybe: { oneOf: { number: "int?", text: string } }
  Secret: { type: string, sensitive: true, minLength: 8 }
  Login: { fields: { user_name: string, password: Secret, old: "list<Secret>?", hint: "Hint?" } }
  Hint: { oneOf: { count: int, login: Login } }

messages:
  Note:
    cases:
      stamped: { data: { sent_at: date, blob: bytes, level: { type: int, default: 1 } } }
      logIn: Login

components:
  Map:
    properties: { default: { type: int, default: 1 }, kind: { type: string, const: map }, glow: "string?", m: "M?" }
    events: { delete: { data: { pin: { type: string, sensitive: true }, date: date } }, inherit: ~ }
    commands: { match: { data: { depth: { type: int, default: 2 } } }, unlock: Login }
    children: [Map, Self]
  Self: {}

modifiers:
  then: bool
  new: int
  type: Type
  codec: Codec
  press: N
  since: date
  fixed: { type: string, const: always }
  pair: M

bridges:
  class:
    since: "1.9"
    events:
      date: { data: { date: date, keys: Keys }, reply: Keys, replies: { reply: Login, methods: ~ } }
      methods: { data: { ratio: double, text: string }, since: "1.10" }
      keys: Keys
      login: { data: Login, reply: ~ }
  2x: { events: {} }

channels:
  Awkward:
    handler: a b
    global: x.y"
    requests:
      then: { data: Keys, result: Keys, errors: [] }
      close: { acknowledgement: ~, result: Object, capability: __proto__ }
      constructor: { data: Login, result: { date: date } }
      new: {}
      echo: { data: { value: any, ratio: "double?" }, result: { value: any, ratio: "double?" } }
    events:
      __proto__: { data: Text }
      events: { data: { promise: Promise } }
---
uigen: 1
module: function
types:
  Value: { fields: { count: { type: int, default: 0 } } }
modifiers:
  glow: double
  padding: string
---
uigen: 1
module: Promise
types:
  Kept: bool
---
uigen: 1
module: Empty
