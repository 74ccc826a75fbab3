uigen: 1
module: Stage
doc: Components and modifiers whose names or types Kotlin can't take as they are.

types:
  StageCatalog: { enum: [old] }
  Node: { fields: { weight: int } }
  Output: { enum: [loud] }
  Maybe: nullable<int>?
  Marks:
    oneOf: { words: list<string>, numbers: list<int>, flag: bool, link: url, text: string }
  Cue: { fields: { volume: Output, send: message, scene: "node?" } }

components:
  Stage:
    properties:
      node: Node?
      children: { type: list<string>, default: [all] }
      object: { type: Maybe, default: 1 }
      output: Output?
      cue: Cue?
    children: any
  Curtain: { platforms: [ios] }
  Spot: { deprecated: Use a lamp., properties: { send: message } }

modifiers:
  map: string
  listOf: string
  marks: Marks?
  limit: { type: nullable<int>, default: 3 }
  onCue: { type: message, for: [Stage] }
  layers: { type: "attributes?" }

messages:
  Line: { cases: { say: string } }
  Script:
    tag: kind
    cases: { line: Line, end: ~ }
