uigen: 1
module: Kinds
doc: Every kind of declaration, under ordinary names.

types:
  Percent: { type: int, min: 0, max: 100 }
  Secret: { type: string, sensitive: true, minLength: 3 }
  MaybeInt: int?
  Side: { enum: [front, back] }
  Level: { type: int, enum: { 1: high, -1: low } }
  Mood: { enum: [calm, é], open: true }
  Code: { type: int, enum: { 200: ok }, open: true }
  Point: { fields: { x: double, y: { type: double, default: 0 } } }
  Nothing: { fields: {} }
  Everything:
    fields:
      kind: { type: string, const: all }
      text: string
      flag: bool
      count: int
      ratio: double
      date: date
      url: url
      uuid: uuid
      bytes: { type: bytes, maxLength: 4 }
      any: any
      absent: MaybeInt?
      holes: list<int?>
      scores: map<list<Percent>>
      side: Side
      level: Level
      mood: Mood
      code: Code
  LinkOrDay: { oneOf: { link: url, day: date } }
  Defaults:
    fields:
      date: { type: date, default: "2031-03-04T05:06:07.089Z" }
      url: { type: url, default: "https://app.test/a" }
      oddURL: { type: url, default: "http://[" }
      notAURL: { type: LinkOrDay, default: "2031-03-04T05:06:07.089Z" }
      bytes: { type: bytes, default: aGk= }
      any: { type: any, default: { a: [1, null] } }
      none: { type: any, default: null }
      point: { type: Point, default: { x: 1 } }
      side: { type: "Side?", default: back }
      sides: { type: list<Side>, default: [front] }
      shape: { type: Shape, default: { kind: circle, radius: 2 } }
      length: { type: Length, default: 4 }
      limit: { type: double, default: $-infinity }
      maybe: { type: MaybeInt, default: 2 }
  Length:
    oneOf: { points: double, side: Side, text: string, point: Point }
  Loose:
    oneOf: { number: "int?", text: "string?", again: int }
  Holder: { fields: { loose: Loose } }
  Tint: { enum: [red], open: true }
  TintOrText: { oneOf: { known: Tint, text: string } }
  Narrow: { fields: { a: int } }
  Broad: { fields: { a: int, b: int } }
  Extent: { oneOf: { narrow: Narrow, broad: Broad } }
  Leanings:
    fields:
      tint: { type: TintOrText, default: blue }
      extent: { type: Extent, default: { a: 1, b: 2 } }
  Shape:
    tag: kind
    cases:
      circle: { data: { radius: { type: double, min: 0 } } }
      dot: ~
      named: string
      maybe: int?
      at: Point
      nothing: Nothing
  Step:
    open: true
    cases:
      stop: ~
      wait: { data: {} }
      go: { data: { to: Point, speed: { type: int, default: 1 } } }
      maybe: int?
  Account: { fields: { name: string, password: Secret, pins: "list<Secret>?" } }
  Guest: { fields: { name: string } }
  Visitor: { oneOf: { guest: Guest, member: Account } }
  Desk: { fields: { visitor: Visitor, owner: "Account?" } }
  Comment: { fields: { text: string, parent: "Comment?" } }
  Hen: { fields: { egg: "Egg?" } }
  Egg: { fields: { hen: "Hen?" } }
  Sum: { cases: { number: int, plus: Terms } }
  Terms: { fields: { left: Sum, right: Sum } }
  Nest:
    oneOf: { first: FirstNest, second: SecondNest, leaf: int }
  FirstNest: { fields: { inner: Nest, first: bool } }
  SecondNest: { fields: { inner: Nest } }
  Rule: { fields: { pattern: string, attributes: attributes } }
  Choice: { fields: { title: string, action: message } }
  Choices: list<Choice>
  Press:
    oneOf: { message: message, timed: TimedPress }
  TimedPress: { fields: { seconds: double, message: message } }
  Slot:
    tag: type
    cases:
      empty: ~
      view: node
      menu: { data: { title: string, choices: "map<Choices?>" } }

messages:
  Inner:
    cases:
      tap: ~
      say: { data: { text: { type: string, maxLength: 5 } } }
      logIn: Account
  Outer:
    cases:
      inner: Inner
      done: ~
  Twice:
    cases:
      left: Inner
      right: Inner

components:
  Box:
    properties:
      version: { type: int, const: 2 }
      header: node?
      slot: Slot?
      padding: { type: int, default: 4 }
    children: any
  Card:
    properties:
      face: { type: node, positional: true }
      size: Percent?
    children: [Field]
  Field:
    properties:
      text: Secret?
      owner: Account?
      overlay: string?
    events:
      onEdit: { data: { text: Secret, length: int } }
      onMove: Point
      onPaste: { data: { text: string } }
    commands:
      focus: ~
      fill: { data: { text: Secret } }
  Spacer: {}

modifiers:
  inset: Length?
  overlay: node
  responsive: list<Rule>
  choices: Choices
  onPress: Press
  onShow: message
  hint: { type: string, for: [Field, Box] }
  visitor: Visitor
  weight: { type: int, default: 400 }
  pinned: { type: bool, const: true }
  token: { type: string, sensitive: true }
