uigen: 1
module: StandardViews

types:
  Fill:
    doc: A colour, or a `LinearGradient`, `RadialGradient` or `AngularGradient` node.
    oneOf: { named: ColorName, hex: HexColor, gradient: node }
  Stroke:
    doc: An outline one point wide in a colour, or one of any width.
    oneOf: { named: ColorName, hex: HexColor, line: StrokeLine }
  StrokeLine:
    doc: The colour and width of an outline.
    fields:
      color: { type: ColorValue, doc: The line's colour. }
      lineWidth: { type: Length, default: 1, doc: The line's width. }
  Trim:
    doc: A part of a shape's path, from its start or between two places.
    oneOf: { to: Fraction, range: TrimRange }
  TrimRange:
    doc: The part of a shape's path between two places.
    fields:
      from: { type: Fraction, default: 0, doc: Where the part starts. }
      to: { type: Fraction, default: 1, doc: Where the part ends. }

components:
  Rectangle:
    doc: A rectangle that fills its frame.
  RoundedRectangle:
    doc: A rectangle with round corners.
    properties:
      cornerRadius: { type: Length, default: 8, doc: The radius of every corner. }
  UnevenRoundedRectangle:
    doc: A rectangle with its own radius for each corner.
    properties:
      topLeading: { type: Length, default: 0, doc: The radius of the top leading corner. }
      bottomLeading: { type: Length, default: 0, doc: The radius of the bottom leading corner. }
      bottomTrailing: { type: Length, default: 0, doc: The radius of the bottom trailing corner. }
      topTrailing: { type: Length, default: 0, doc: The radius of the top trailing corner. }
  Circle:
    doc: The largest circle that fits its frame.
  Ellipse:
    doc: An ellipse that fills its frame.
  Capsule:
    doc: A rectangle whose shorter sides are half circles.
  ContainerRelativeShape:
    doc: A shape that follows the corners of its container.

modifiers:
  fill:
    type: Fill
    for: &shapes [Rectangle, RoundedRectangle, UnevenRoundedRectangle, Circle, Ellipse, Capsule, ContainerRelativeShape]
    group: style
    doc: Paints the inside of the shape.
  stroke: { type: Stroke, for: *shapes, group: style, doc: "Draws the shape's outline, unless it has a `fill`." }
  trim: { type: Trim, for: *shapes, group: style, doc: Keeps only a part of the shape's path. }
