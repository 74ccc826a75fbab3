uigen: 1
module: Shelves
doc: What the reference must show and spell of wire forms, flat nodes and platforms.
nodes: { tag: type, properties: props }

types:
  Base: { fields: { label: string } }
  Weight:
    ignoreCase: true
    enum: { light: ~, bold: { aliases: [bolder, heavy] } }
  Spot:
    closed: true
    fields: { x: int }
  Maybe: nullable<int>?
  Entry:
    extends: Base
    fields:
      color: { type: string, pattern: "^#[0-9a-f]{6}$" }
      owner: nullable<string>
      limit: nullable<int>?
      preset: { type: nullable<int>, default: 5 }
      holes: { type: list<Maybe>, minLength: 1 }
      due: { type: date, as: day }
      made: { type: list<date>, as: seconds, minLength: 1 }
      spot: { type: Spot, as: json }
      version: { type: "int?", const: 2 }
      weight: Weight
  Ring: { fields: { kind: { type: string, const: ring }, radius: int } }
  Mark:
    tag: kind
    cases: { ring: Ring, spot: Spot, limit: Maybe }
  Loose:
    oneOf: { limit: Maybe, plate: node<Plate> }

components:
  Shelf:
    extends: Base
    properties:
      heading: node<Plate>
      aside: node<Plate|Shelf>?
      owner: nullable<string>
      limit: Maybe
      preset: { type: nullable<int>, default: 5 }
    events:
      onMove: Spot
    commands:
      limit: Maybe
    children: { key: items, of: [Plate, Shelf] }
  Plate:
    properties:
      text: { type: "string?", positional: true }

modifiers:
  shade: nullable<bool>
  rank: Maybe
  anchor: { type: Spot, as: json }

bridges:
  finder:
    events:
      back: { platforms: [android], data: { depth: int } }
      locate: { data: Spot, reply: Spot, once: true, timeout: 5000, since: { ios: 2.3, android: 1.9 } }
      pick:
        once: true
        replies:
          picked: { data: { index: nullable<int> } }
          dismissed: { platforms: [android], data: { byKey: bool } }
  toast:
    platforms: [android]
    events:
      show: { data: { text: string } }

channels:
  Device:
    requests:
      vibrate: { platforms: [android], result: { isDone: bool } }
      find: { result: Spot, completion: found }
    events:
      rotated: { platforms: [android] }
      shaken: { platforms: [ios], data: { force: "nullable<int>?" } }
