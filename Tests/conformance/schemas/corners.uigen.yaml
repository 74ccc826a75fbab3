uigen: 1
module: Corners
doc: Declarations for the rules of the validator that the other schemas don't reach.

types:
  Old: { type: string, deprecated: true }
  Older: Old
  Level:
    enum: { low: ~, high: { since: "3" }, max: { deprecated: Use high. } }
  Nests: list<Nest>
  Nest:
    oneOf: { more: Nests }
  Inner:
    oneOf: { flag: bool, names: list<string> }
  Outer:
    oneOf: { count: { type: int, min: 0 }, inner: Inner, level: Level }
  Twice:
    oneOf: { plain: Inner, optional: "Inner?" }
  Left:
    fields: { next: "Deep?", left: bool }
  Right:
    fields: { next: "Deep?", right: bool }
  Deep:
    oneOf: { left: Left, right: Right }
  Step:
    open: true
    cases: { stop: ~, go: { data: { far: int } } }
  Card:
    fields: { number: string, cvc: int }

messages:
  First:
    cases:
      pick: { data: { index: int } }
      typed: { event: Field.onChange }
  Second:
    cases:
      pick: { data: { name: string } }
      unlock: { data: { pin: { type: string, sensitive: true }, tries: int } }

components:
  Box:
    children: any
    commands: { scroll: int }
  Field:
    properties: { hint: "string?", secret: { type: "string?", sensitive: true, maxLength: 3 } }
    events:
      onChange: { data: { text: { type: string, sensitive: true } } }
      onBlur: { data: { dirty: bool } }
    commands: { focus: ~, scroll: bool }
  Badge:
    properties: { hint: int, style: "bool?" }

modifiers:
  overlay: node
  shadow: { type: "double?", since: "3" }
  tag: any
  onShow: message

bridges:
  corner:
    events:
      set:
        data:
          old: Older?
          level: Level?
          nest: Nest?
          outer: Outer?
          twice: list<Twice>?
          deep: Deep?
          step: Step?
          ratio: { type: "double?", min: 0 }
          blob: { type: "bytes?", maxLength: 2 }
          pairs: { type: "map<int>?", minLength: 1 }
          ints: list<int>?
          free: any?
          card: { type: "Card?", sensitive: true }
          vault: { type: "map<int>?", sensitive: true }
          grade: { type: "Level?", sensitive: true }
        replies:
          done: { data: { ok: bool } }
      ask:
        replies:
          done: { data: { answer: string }, since: "3" }
