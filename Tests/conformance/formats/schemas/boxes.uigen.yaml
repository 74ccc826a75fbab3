uigen: 1
module: Boxes
doc: Flat nodes whose attributes lie in an object of their own.
nodes: { tag: component, properties: props }

components:
  Box:
    properties: { gap: "int?", heading: "node<Line>?" }
    children: any
  Line:
    properties: { text: string }
