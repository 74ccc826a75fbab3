uigen: 1
module: StandardViews

types:
  Layer:
    doc: A view in the middle of another, or at a chosen place.
    oneOf: { view: node, aligned: AlignedLayer }
  AlignedLayer:
    doc: A view at a chosen place on another.
    fields:
      alignment: { type: Placement, default: center, doc: Where the view sits. }
      value: { type: node, name: content, doc: The view. }
  Border:
    doc: A line just inside a view's frame.
    fields:
      color: { type: ColorValue, doc: The line's colour. }
      width: { type: Length, doc: The line's width. }
  Shadow:
    doc: A drop shadow.
    fields:
      color: { type: ColorValue, doc: The shadow's colour. }
      radius: { type: Length, default: 5, doc: How far it blurs. }
      x: { type: double, default: 0, doc: Its shift to the right in points. }
      y: { type: double, default: 0, doc: Its shift downwards in points. }
  Blur:
    doc: A blur's radius, alone or with a choice of edges.
    oneOf: { radius: Length, options: BlurOptions }
  BlurOptions:
    doc: A Gaussian blur.
    fields:
      radius: { type: Length, default: 0, doc: How far it blurs. }
      opaque: { type: bool, default: false, doc: Whether the edges stay solid. }
  HueAngle:
    doc: An angle around the colour wheel. A bare number is in degrees.
    oneOf: { number: double, degrees: Degrees, radians: Radians, zero: ZeroAngle }
  Degrees:
    doc: An angle in degrees.
    fields:
      degrees: { type: double, doc: The angle. }
  Radians:
    doc: An angle in radians.
    fields:
      radians: { type: double, doc: The angle. }
  ZeroAngle:
    doc: No angle at all.
    fields:
      zero: { type: bool, doc: Only the key counts. The host doesn't read its value. }
  BlendKind:
    doc: How a view's colours combine with those behind it.
    enum: [
      normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight, difference,
      exclusion, hue, saturation, color, luminosity, sourceAtop, destinationOver, destinationOut, plusDarker,
      plusLighter,
    ]
  RedactionKind:
    doc: Why content is obscured.
    enum:
      placeholder: { doc: "It is still loading, so all of it becomes grey shapes." }
      privacy: { doc: The parts that are `privacySensitive` must not be seen. }

modifiers:
  background: { type: Layer, group: style, doc: Draws another view behind this one. }
  overlay: { type: Layer, group: style, doc: Draws another view in front of this one. }
  mask: { type: Layer, group: style, doc: Shows the view only where another is opaque. }
  clipShape:
    type: node
    group: style
    doc: Cuts the view to a `Circle`, `Ellipse`, `Capsule`, `Rectangle` or `RoundedRectangle`.
  clipped: { type: bool, group: style, doc: Cuts off what lies outside the view's frame. }
  cornerRadius: { type: Length, group: style, doc: Rounds the view's corners. }
  border: { type: Border, group: style, doc: Draws a line around the view. }
  shadow: { type: Shadow, group: style, doc: Casts a shadow. }
  blur: { type: Blur, group: style, doc: Blurs the view. }
  opacity: { type: Fraction, group: style, doc: "Fades the view, from 0 (unseen) to 1 (solid)." }
  hidden: { type: bool, group: style, doc: Hides the view and keeps its space. }
  brightness: { type: double, group: style, doc: "Shifts colours, from -1 (black) through 0 (unchanged) to 1 (white)." }
  contrast: { type: double, group: style, doc: Scales the contrast. 1 leaves it unchanged. }
  saturation: { type: double, group: style, doc: Scales the saturation. 0 is grey and 1 leaves it unchanged. }
  grayscale: { type: Fraction, group: style, doc: "Drains colour, from 0 (unchanged) to 1 (grey)." }
  hueRotation: { type: HueAngle, group: style, doc: Turns every colour around the colour wheel. }
  colorInvert: { type: bool, group: style, doc: Inverts the view's colours. }
  colorMultiply: { type: ColorValue, group: style, doc: Multiplies the view's colours by another. }
  luminanceToAlpha: { type: bool, group: style, doc: "Turns the view into a mask, opaque where it was bright." }
  blendMode: { type: BlendKind, group: style, doc: Chooses how the view combines with what is behind it. }
  redacted: { type: RedactionKind, group: style, doc: Obscures the view's content. }
  privacySensitive: { type: bool, doc: Marks the view as one to obscure under a `privacy` redaction. }
