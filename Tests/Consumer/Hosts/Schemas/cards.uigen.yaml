uigen: 1
module: Cards
doc: A flat tree, with nodes in properties.
nodes: { tag: type }

messages:
  CardMessage:
    cases: { open: ~, rated: ~ }

components:
  Panel:
    properties: { header: "node<Caption>?", footer: "list<node>?" }
    children: { key: items, of: node }
  Caption:
    properties: { text: { type: string, maxLength: 8 } }
  Stars:
    events:
      onRate: { data: { count: { type: int, min: 1, max: 5 } } }
    commands: { clear: ~ }
  Toast: { platforms: [android] }
