uigen: 1
module: StandardViews
doc: |
  The views and modifiers that a [SwiftUIML](https://github.com/pixelrevision/SwiftUIML) host draws.

  Modifiers apply in the order written and may repeat, as in SwiftUI. The module declares no messages: an app imports
  it and adds its own.

types:
  Length:
    doc: A distance in points that can't be negative.
    type: double
    min: 0
  Fraction:
    doc: A share of a whole, from 0 to 1.
    type: double
    min: 0
    max: 1
  Placement:
    doc: One of the nine named points of a rectangle, used as an alignment or an anchor.
    enum: [topLeading, top, topTrailing, leading, center, trailing, bottomLeading, bottom, bottomTrailing]
  HorizontalPosition:
    doc: An alignment from side to side.
    enum: [leading, center, trailing]
  VerticalPosition:
    doc: An alignment from top to bottom.
    enum:
      top: ~
      center: ~
      bottom: ~
      firstTextBaseline: { deprecated: The host draws it as center. }
      lastTextBaseline: { deprecated: The host draws it as center. }
  Direction:
    doc: An axis of the screen.
    enum: [horizontal, vertical]
  Directions:
    doc: One axis, or a list of axes.
    oneOf: { only: Direction, each: list<Direction> }
  VisibilityKind:
    doc: Whether an element that the system draws is shown.
    enum: [automatic, visible, hidden]
  Insets:
    doc: A distance from each edge, in points.
    fields:
      top: { type: double, default: 0, doc: From the top edge. }
      leading: { type: double, default: 0, doc: From the edge where a line of text starts. }
      bottom: { type: double, default: 0, doc: From the bottom edge. }
      trailing: { type: double, default: 0, doc: From the edge where a line of text ends. }
  Caption:
    doc: A label, given as plain text or as a view.
    oneOf: { text: string, view: node }
