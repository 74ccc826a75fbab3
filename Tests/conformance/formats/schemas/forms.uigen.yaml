uigen: 1
module: Forms
doc: Each form that a value can take on the wire, as an optional field of `Probe`.

types:
  Code: { type: string, pattern: "^[a-z]+$", maxLength: 4 }
  Tone:
    ignoreCase: true
    enum: { dark: ~, Pale: { aliases: [light] }, café: ~ }
  Unit:
    enum: { meter: { aliases: [metre] }, inch: ~ }
  Spot:
    closed: true
    fields: { x: int, y: "int?" }
  Area:
    fields: { x: int, width: int }
  Place:
    oneOf: { spot: Spot, area: Area }
  Owned:
    fields: { owner: nullable<string> }
  Parcel:
    fields: { spot: { type: Spot, as: json } }
  SpotText: { type: Spot, as: json }
  Label:
    oneOf: { spot: SpotText, count: int }
  Ring:
    closed: true
    fields: { kind: { type: string, const: ring }, radius: double }
  Mark:
    tag: kind
    cases: { ring: Ring, spot: Spot, note: nullable<string>, none: ~ }
  Base:
    fields: { id: int, note: "string?" }
  Derived:
    extends: Base
    closed: true
    fields: { note: string }
  Probe:
    fields:
      owned: Owned?
      three: nullable<int>?
      preset: { type: nullable<int>, default: 5 }
      holes: list<nullable<int>>?
      code: Code?
      narrow: { type: "Code?", pattern: "b" }
      digits: { type: "string?", pattern: '^\d+$' }
      pair: { type: "string?", pattern: "^..$" }
      brace: { type: "string?", pattern: "a{b" }
      seconds: { type: "date?", as: seconds }
      milliseconds: { type: "date?", as: milliseconds }
      day: { type: "date?", as: day }
      days: { type: "list<date>?", as: day }
      text: { type: "Spot?", as: json }
      number: { type: "int?", as: json, max: 9 }
      parcel: { type: "Parcel?", as: json }
      label: Label?
      spot: Spot?
      place: Place?
      mark: Mark?
      ring: Ring?
      derived: Derived?
      tone: Tone?
      unit: Unit?
      pale: { type: "Tone?", const: Pale }
      version: { type: "int?", const: 2 }
      size: { enum: [small, large], optional: true }
      inner: { fields: { depth: int }, optional: true }
