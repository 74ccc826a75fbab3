uigen: 1
module: Basics

components:
  Stack:
    doc: Lays out its children from top to bottom.
    children: any
  Text:
    doc: Shows plain text.
    properties:
      value: { type: string, positional: true }
  Button:
    doc: Sends a message when it is tapped.
    properties:
      title: { type: string, positional: true }
    events:
      onTap: ~

modifiers:
  padding: { type: int, min: 0, doc: "Space around the view, in pixels." }
