uigen: 1
module: Awkward
doc: "Names and text that trouble Swift: */ /* \\(x) ${x}\rCR\LLS\0."
imports: [Kinds, Result]

x-text: &text "*/ /* \\(x) ${x} \"\"\" #\" \rCR\LLS\0 é"
x-words: &words
  { self: int?, Self2: int?, init: int?, description: int?, hashValue: int?, hash: int?, default: int?, class: int?,
    inout: int?, var: int?, let: int?, "true": int?, nil: int?, type: int?, protocol: int?, reader: int?, writer: int?,
    choice: int?, transform: int?, value: int?, from: int?, write: int?, map: int?, encode: int?, newValue: int?,
    node: int?, children: int?, modifiers: int?, jsonData: int?, rawValue: int?, 2x: int?, "16:9": int?, "": int?,
    "+": int?, 名前: 名前?, await: int?, each: int?, some: int?, any: int?, get: int?, set: int?, copy: int?, id: int? }
x-cases: &cases
  { self: int, init: ~, none: ~, some: int, rawValue: ~, hashValue: ~, hash: { data: { into: int } }, unlisted: ~,
    default: ~, "true": ~, nil: ~, 2x: ~, map: int, encode: { data: { to: int } }, jsonData: ~, description: ~,
    type: ~, words: { data: *words } }

types:
  Type: { fields: { protocol: Protocol } }
  Protocol: { fields: { error: Error } }
  Error: { fields: { data: Data, real: bytes? } }
  Data: { fields: { swift: Swift } }
  Swift: { fields: { codable: Codable } }
  Codable: { fields: { string: String, real: string } }
  String: int
  Self: int
  Any: int
  Message: { fields: { message: message, next: NewMessage } }
  NewMessage: { fields: { raw: RawValue } }
  RawValue: int
  Awkward: int
  Kinds: Kinds.Point
  Optional: int
  Task: int
  Decoder: int
  Hasher: int
  WireCodable: int
  NodeCatalog: int
  2x: int
  名前: { fields: { 名前: "名前?" } }
  Change: { fields: { by: int } }
  Outcome: Result.Outcome
  Words: { fields: *words }
  GenericWords: { fields: { <<: *words, message: message } }
  Cases: { cases: *cases, open: true }
  GenericCases: { tag: tag, cases: { <<: *cases, send: message, old: { deprecated: true, data: message } } }
  Values:
    enum: [init, none, some, rawValue, allCases, hashValue, self, 2x, "16:9", "", "true", default, unlisted, $infinity, K]
  OpenValues:
    enum: [init, none, unlisted, rawValue, in]
    open: true
  Forwarding:
    oneOf: { values: Values, default: int, 名前: 名前 }
  Text:
    doc: *text
    fields:
      text: { type: string, default: *text, doc: *text, since: "1.2" }
      list: { type: map<string>, default: { k: *text } }
      *text : { type: string, const: *text }

  Old: { deprecated: *text, fields: { a: { type: int, deprecated: true } } }
  OldAlias: { deprecated: true, type: list<Old> }
  OldGeneric: { deprecated: true, fields: { message: { type: message, deprecated: true } } }
  Fading: { enum: { new: ~, old: { deprecated: Use new. } } }
  OpenFading: { enum: { new: ~, old: { deprecated: true } }, open: true }
  FadingCases: { cases: { new: ~, old: { deprecated: true, data: { a: int } } } }
  FadingForms: { oneOf: { new: Fading, old: { type: int, deprecated: true } } }
  UsesOld:
    fields:
      old: Old?
      alias: OldAlias?
      generic: OldGeneric?
      again: { type: "UsesOld?", deprecated: true }
      fading: { type: Fading, default: old }
      cases: { type: FadingCases, default: { old: { a: 1 } } }
      forms: { type: FadingForms, default: 3 }

messages:
  Only: { cases: { default: Kinds.Inner } }
  Leaving: { cases: { old: { data: Only, deprecated: true }, self: Leaving, none: Result.Done } }

components:
  View:
    properties: *words
    events: { change: Change, type2: { data: { change: Change } }, in: ~ }
    commands: *cases
    children: any
  Awkward2:
    deprecated: true
    properties:
      a: { type: int, deprecated: true, default: 1 }
      b: { type: node, deprecated: true }
      class: { type: string, positional: true }
      bare: int?
    events: { writer: { deprecated: true }, style: ~ }
  Spacer2: { properties: { bare2: { type: int?, name: plain } } }

modifiers:
  node: int
  map: message
  type: int
  append: int
  default: Words
  init: GenericWords
  名: Forwarding
  other: { type: 名前, name: 名前 }
  loose: Kinds.Loose?
  old: { type: FadingForms, deprecated: true }
  forms: FadingForms
  usesOld: UsesOld
  bare: { type: bool, for: [Awkward2, Kinds.Spacer] }
  plain: { type: "Kinds.Length?", for: [Spacer2] }
  nothing: Kinds.Nothing?
