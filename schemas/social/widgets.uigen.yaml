uigen: 1
module: Widgets
doc: A small set of components and modifiers. It declares no messages, so any module can build screens from it.

types:
  StackAlignment:
    doc: Where a stack puts its children across its own direction.
    enum:
      start: { doc: "The leading edge of a vertical stack, or the top of a horizontal one." }
      center: { doc: The middle. }
      end: { doc: "The trailing edge of a vertical stack, or the bottom of a horizontal one." }
  Insets:
    doc: A distance from each edge, in points.
    fields:
      top: { type: double, default: 0, doc: From the top edge. }
      leading: { type: double, default: 0, doc: From the edge where a line of text starts. }
      bottom: { type: double, default: 0, doc: From the bottom edge. }
      trailing: { type: double, default: 0, doc: From the edge where a line of text ends. }
  Padding:
    doc: One distance for all edges, or a distance for each.
    oneOf: { all: double, edges: Insets }
  Frame:
    doc: The size of a view, in points. The view chooses any dimension that is left out.
    fields:
      width: { type: "double?", min: 0, doc: The exact width. }
      height: { type: "double?", min: 0, doc: The exact height. }
      maxWidth: { type: "double?", min: 0, doc: The greatest width. Infinity fills the space on offer. }
      maxHeight: { type: "double?", min: 0, doc: The greatest height. Infinity fills the space on offer. }
  Sheet:
    doc: Content that is presented over the screen.
    fields:
      content: { type: node, doc: What the sheet shows. }
      onDismiss: { type: "message?", doc: Sent when the user closes the sheet. }

components:
  VStack:
    doc: Lays out its children from top to bottom.
    properties: &stack
      alignment: { type: StackAlignment, default: center, doc: How the children line up. }
      spacing: { type: "double?", min: 0, doc: "The gap between children, in points." }
    children: any
  HStack:
    doc: Lays out its children side by side.
    properties: *stack
    children: any
  Text:
    doc: Shows plain text.
    properties:
      value: { type: string, positional: true, doc: The text to show. }
  Button:
    doc: A control that sends a message when it is tapped.
    properties:
      title: { type: string, positional: true, doc: The button's label. }
    events:
      onTap: { doc: The user tapped the button. }
  TextField:
    doc: One line of editable text.
    properties:
      placeholder: { type: string, positional: true, doc: Shown while the field is empty. }
      text: { type: string, default: "", doc: What the field holds. }
    events:
      onTextChange:
        doc: The text changed.
        data:
          text: { type: string, doc: The text after the change. }
          oldText: { type: string, doc: The text before the change. }
      onSubmit:
        doc: The user pressed Return.
        data:
          text: { type: string, doc: What the field holds. }
  VideoPlayer:
    doc: |
      Plays a video.

      The position and whether it is playing belong to the player, not to the tree: change them with commands.
    properties:
      url: { type: url, doc: Where the video is. }
      autoplay: { type: bool, default: false, doc: Whether to play as soon as the player appears. }
    events:
      onProgress:
        doc: The position moved, by playing or by seeking.
        data:
          seconds: { type: double, min: 0, doc: The position from the start of the video. }
      onFinish: { doc: The video played to its end. }
    commands:
      play: { doc: Plays from the current position. }
      pause: { doc: Stops at the current position. }
      seek:
        doc: Moves to a position.
        data:
          seconds: { type: double, min: 0, doc: The position from the start of the video. }

modifiers:
  padding: { type: Padding, group: layout, doc: Adds space around the view. }
  frame: { type: Frame, group: layout, doc: Sets or limits the view's size. }
  bold: { type: bool, for: [Text], group: style, doc: Draws the text in a bold weight. }
  opacity: { type: double, min: 0, max: 1, group: style, doc: "Fades the view, from 0 (unseen) to 1 (solid)." }
  background: { type: node, group: style, doc: Draws another view behind this one. }
  disabled: { type: bool, doc: Stops the view and its children from taking input. }
  sheet: { type: Sheet, doc: Presents content over the screen for as long as the modifier is in the tree. }
  onAppear: { type: message, doc: Sends a message when the view comes on screen. }
