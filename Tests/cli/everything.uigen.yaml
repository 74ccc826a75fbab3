# One of each thing that the generators write. Its names end in 0, so that none is a mined one.
uigen: 1
module: Everything0

types:
  Thing0:
    fields:
      a: { type: string, default: x, minLength: 1, sensitive: true }
      b: { type: date, default: "2031-03-04T05:06:07Z" }
      c: { type: url, default: "a:b" }
      d: map<list<double>>?
      e: { type: bytes?, deprecated: true }
      f: uuid?
      g: any
      h: Thing0?
      i: { type: bool, const: true }
  Closed0: { enum: { a: ~, b: { deprecated: true } } }
  Open0: { type: int, enum: { 1: a }, open: true }
  Choice0: { oneOf: { a: Closed0, b: string, c: double, d: bool, e: Thing0 } }
  Tagged0: { tag: kind, open: true, cases: { a: node, b: { data: { c: attributes, d: list<message> } } } }

messages:
  Inner0: { cases: { a: ~ } }
  Outer0: { cases: { a: Inner0, b: { event: View0.on0 } } }

components:
  View0:
    properties: { a: { type: int, default: 1 }, b: node }
    events: { on0: { data: { a: date } } }
    commands: { a: { data: { b: int } } }
    children: any

modifiers:
  choice0: Choice0?
  tagged0: { type: Tagged0, for: [View0] }

bridges:
  bridge0:
    events: { a0: { data: { a: bytes }, reply: { a: url }, replies: { b: Thing0 } } }

channels:
  Channel0:
    requests: { a0: { data: { a: uuid }, result: Thing0, errors: [A], acknowledgement: { a: int }, completion: b0 } }
    events: { c0: { data: { a: date } } }
