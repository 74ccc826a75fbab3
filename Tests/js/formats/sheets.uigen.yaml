uigen: 1
module: Sheets
doc: Flat nodes with awkward keys, and with secrets.
nodes: { tag: __proto__ }

types:
  Slot:
    oneOf: { sheet: node<Sheet>, entry: node<Entry> }
  Vault:
    fields: { content: node }
components:
  Sheet:
    properties:
      slot: Slot?
      vault: { type: "Vault?", sensitive: true }
      named: map<node>?
      gap: { type: int, default: 4 }
      version: { type: "int?", const: 2 }
    children: { key: constructor, of: [Sheet, Entry] }
  Entry:
    properties: { hint: "string?", pin: { type: "string?", sensitive: true } }
modifiers:
  style: { enum: [plain, bold] }
  until: { type: nullable<date>, as: day }
