uigen: 1
module: Panels
doc: Flat nodes whose attributes lie beside the tag.
nodes: { tag: kind }

types:
  Fallback:
    oneOf: { word: Word, rule: "node<Rule>", caption: "node<Caption>" }
  Word:
    enum: [drop]
  Tab:
    fields: { title: string, content: node }
components:
  Panel:
    properties:
      title: node<Caption>?
      aside: node?
      tabs: list<Tab>?
      fallback: Fallback?
      packed: { type: "node<Caption>?", as: json }
      owner: nullable<string>?
    events: { onPress: ~ }
    children: any
  Menu:
    children: { key: entries, of: [Caption] }
  Caption:
    properties: { text: string }
  Rule: {}
  Badge:
    properties: { count: nullable<int> }
modifiers:
  faded: bool
  wraps: { type: bool, for: [Caption] }
messages:
  PanelMessage:
    cases: { press: ~ }
