uigen: 1
module: Rows
doc: Trees of pairs whose places admit only some components.

types:
  Accessory:
    oneOf: { cell: "node<Cell>", gutter: "node<Gutter>" }
components:
  Line:
    properties: { leading: "node<Cell>?", accessory: "Accessory?", note: "nullable<string>?" }
    events: { onPick: ~ }
    children: [Cell, Line]
  Cell:
    properties: { span: { type: int, min: 1 } }
  Gutter: {}
modifiers:
  weight: { type: double, min: 0 }
messages:
  RowMessage:
    cases: { pick: int }
