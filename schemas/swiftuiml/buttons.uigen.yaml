uigen: 1
module: StandardViews

types:
  ButtonStyleKind:
    doc: The look of a button.
    enum: [automatic, plain, bordered, borderedProminent, borderless]
  ButtonBorderKind:
    doc: The outline of a bordered button.
    enum: [automatic, capsule, roundedRectangle]
  ControlSizeKind:
    doc: How large controls are drawn.
    enum: [mini, small, regular, large, extraLarge]

components:
  Button:
    doc: Sends a message when it is tapped. Its children, if it has any, are its label.
    properties:
      title: { type: string, default: "", positional: true, doc: The label of a button without children. }
    events:
      onTap: { doc: "The user tapped the button. Without this attribute, a tap sends a `null` message." }
    children: any
  Link:
    doc: Opens a URL. Its children, if it has any, are its label.
    properties:
      title: { type: "string?", positional: true, doc: "The label of a link without children, if not the URL." }
      url: { type: url, doc: What to open. }
    children: any
  ShareLink:
    doc: Opens the share sheet for a URL.
    properties:
      title: { type: "string?", positional: true, doc: "The label, if not the system's." }
      url: { type: url, doc: What to share. }
  Menu:
    doc: A button that opens a menu of its children. It draws nothing without any.
    properties:
      label: { type: Caption, positional: true, doc: The button's label. }
    children: any
  ControlGroup:
    doc: Draws related controls as one.
    children: any

modifiers:
  buttonStyle: { type: ButtonStyleKind, group: style, doc: Sets the look of buttons. }
  buttonBorderShape: { type: ButtonBorderKind, group: style, doc: Sets the outline of bordered buttons. }
  controlSize: { type: ControlSizeKind, group: style, doc: Sets the size of controls. }
  labelsHidden: { type: bool, group: style, doc: Hides the labels of controls. VoiceOver still reads them. }
