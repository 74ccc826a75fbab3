uigen: 1
module: Object
doc: Names and text that trouble Kotlin.
imports: [Kinds, Posts]

x-text: &text "$a ${b} /* c */ \"\"\" \\u0041 \\\n@throws d\r\0 😀"

types:
  List: { fields: { items: list<string> } }
  WireCodec: { fields: { post: Posts.Post } }
  Post: { fields: { posts: int, post: { type: Posts.Post, default: { id: a, text: b } } } }
  Companion: { fields: { next: Companion? } }
  FooBar: { fields: { a: int } }
  Foobar: { fields: { b: int } }
  TypesKt: { fields: {} }
  Hiding:
    oneOf: { long: int, string: string, list: List, hiding: list<Hiding>, companion: Companion }
  Spellings:
    enum: [fifthGeneration, parseURLText, fooBar, fooBAR, 2x, unlisted, companion, name, entries, ß, नाम]
  Action: { cases: { ADD_TODO: ~ } }
  OpenSpellings: { open: true, enum: [unlisted, companion] }
  Members:
    fields:
      { class: string, in: int, isOpen: bool, open: bool, component1: int, copy: int, toString: int, wireCodec: int,
        kotlin: { type: double, default: $nan }, नाम: { type: string, default: a }, pin: { type: int, sensitive: true } }
  Quoting:
    doc: *text
    deprecated: *text
    fields:
      text: { type: string, default: *text, doc: *text }
      *text : { type: string, const: *text }
      path: { type: "string?", pattern: '^/*\$\d"$' }
  Sizes:
    fields:
      few: { type: list<int>, default: [1, 2] }
      many: { type: list<int>, default: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5] }
      slots: { type: list<Kinds.Slot>, default: [&e { type: empty }, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e] }
      scores: { type: "map<double?>", default: { a: 1e21, b: ~, c: -0.5 } }
      id: { type: uuid, default: A1B2C3D4-0000-4FFF-8ABC-1234567890EF }
      step: { oneOf: { step: Kinds.Step, other: any }, default: { jump: 1 } }
      mood: { oneOf: { mood: Kinds.Mood, other: any }, default: odd }
  Zeros: { fields: { start: { type: double, default: -0.0 }, end: { type: double, const: -0.0 } } }
  Everywhere:
    fields:
      transform: message
      maybe: message?
      three: nullable<list<nullable<message>?>>?
      text: { type: "map<list<message?>>?", as: json }
      plain: int
  Guarded:
    open: true
    cases: { pin: Kinds.Secret, pins: list<Kinds.Secret>, account: Kinds.Account }
  GuardedForms:
    oneOf: { pin: { type: int, sensitive: true }, name: string }
