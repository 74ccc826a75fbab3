uigen: 1
module: StandardViews

types:
  Padding:
    doc: One distance for all edges, or a distance for each.
    oneOf: { all: double, edges: Insets }
  Frame:
    doc: |
      The size of a view. With any minimum, ideal or maximum the frame is flexible, and `width` and `height` give its
      ideal size.
    fields:
      width: { type: "Length?", doc: The width. }
      height: { type: "Length?", doc: The height. }
      minWidth: { type: "Length?", doc: The least width. }
      idealWidth: { type: "Length?", doc: Only makes the frame flexible. The host takes the ideal from `width`. }
      maxWidth: { type: "Length?", doc: The greatest width. Infinity fills the space on offer. }
      minHeight: { type: "Length?", doc: The least height. }
      idealHeight: { type: "Length?", doc: Only makes the frame flexible. The host takes the ideal from `height`. }
      maxHeight: { type: "Length?", doc: The greatest height. Infinity fills the space on offer. }
      alignment: { type: "Placement?", doc: "Where the view sits in the frame, if not in the middle." }
  RelativeFrame:
    doc: A size as a share of the nearest container, such as a scroll view or the window.
    fields:
      axis: { type: "RelativeDirections?", doc: "The axes to size, if not both." }
      count: { type: int, min: 1, doc: The number of equal parts to cut the container into. }
      span: { type: int, min: 1, doc: The number of parts that the view covers. }
      spacing: { type: double, default: 0, doc: The points between parts. }
      alignment: { type: Placement, default: center, doc: Where the view sits in the frame. }
  RelativeDirections:
    doc: The axes of a relative frame.
    oneOf: { only: RelativeDirection, each: list<Direction> }
  RelativeDirection:
    doc: An axis of a relative frame.
    enum:
      horizontal: ~
      vertical: ~
      both: { doc: "SwiftUIML's builders write it, but the host reads it as `vertical`. Leave `axis` out instead." }
  FixedSize:
    doc: Whether a view keeps its ideal size, along both axes or along each.
    oneOf: { both: bool, axes: FixedAxes }
  FixedAxes:
    doc: The axes along which a view keeps its ideal size.
    fields:
      horizontal: { type: bool, default: true, doc: Whether it keeps its ideal width. }
      vertical: { type: bool, default: true, doc: Whether it keeps its ideal height. }
  AspectRatio:
    doc: A ratio of width to height, alone or with a way to fill the space.
    oneOf: { number: double, text: RatioText, scaled: ScaledRatio }
  Ratio:
    doc: A width divided by a height.
    oneOf: { number: double, text: RatioText }
  RatioText:
    doc: A width and a height joined by a colon, as in `16:9`.
    type: string
    minLength: 3
  ScaledRatio:
    doc: A ratio, and how to scale a view to it.
    fields:
      ratio: { type: Ratio, doc: The width divided by the height. }
      contentMode: { type: ScalingKind, default: fit, doc: How the view meets the space on offer. }
  ScalingKind:
    doc: How a view of a set ratio meets a space of another.
    enum:
      fit: { doc: All of the view shows. }
      fill: { doc: All of the space is covered. }
  Coordinates:
    doc: A point or a shift, in points.
    fields:
      x: { type: double, default: 0, doc: To the right. }
      y: { type: double, default: 0, doc: Downwards. }
  Offset:
    doc: One shift for both axes, or a shift for each.
    oneOf: { both: double, axes: Coordinates }
  EdgeKind:
    doc: One edge of a rectangle, a pair of edges, or all four.
    enum: [all, top, bottom, leading, trailing, horizontal, vertical]
  IgnoredSafeArea:
    doc: The edges at which a view may leave the safe area.
    oneOf: { all: bool, edges: EdgeKind, options: IgnoredEdges }
  IgnoredEdges:
    doc: The edges at which a view may leave the safe area, as an object.
    fields:
      edges: { type: EdgeKind, doc: The edges. }
  InsetEdge:
    doc: The top or the bottom edge.
    enum: [top, bottom]
  SafeAreaInset:
    doc: A view along one edge, which takes its space from the safe area.
    fields:
      edge: { type: InsetEdge, doc: The edge. }
      alignment: { type: HorizontalPosition, default: center, doc: Where the view sits along the edge. }
      spacing: { type: "double?", doc: The points between it and the main view. }
      content: { type: node, doc: The view. }
  ResponsiveRule:
    doc: Modifiers that apply at some sizes.
    fields:
      pattern:
        type: string
        minLength: 2
        doc: |
          Conditions on the width `w` and height `h` that must all hold, as in `w>=375,h<800`. The names `xs`, `sm`,
          `md`, `lg` and `xl` mean a width of at least 0, 375, 768, 1024 and 1366 points.
      attributes: { type: attributes, doc: The modifiers. }

modifiers:
  padding: { type: "Padding?", group: layout, doc: Adds space around the view. `null` gives the system's amount. }
  frame: { type: Frame, group: layout, doc: Sets or limits the view's size. }
  containerRelativeFrame: { type: RelativeFrame, group: layout, doc: Sizes the view as a share of its container. }
  fixedSize: { type: FixedSize, group: layout, doc: "Keeps the view at its ideal size, whatever space is on offer." }
  aspectRatio: { type: AspectRatio, group: layout, doc: Keeps the view's width and height in a ratio. }
  layoutPriority: { type: double, group: layout, doc: Gives the view space before siblings with a lower number. }
  offset: { type: Offset, group: layout, doc: Moves the view without moving its neighbours. }
  position: { type: Coordinates, group: layout, doc: Puts the view's middle at a point in its parent. }
  coordinateSpace: { type: string, group: layout, doc: Names the view's coordinate space. }
  ignoresSafeArea: { type: IgnoredSafeArea, group: layout, doc: Lets the view reach under bars and notches. }
  safeAreaInset: { type: SafeAreaInset, group: layout, doc: Pins another view to the top or the bottom edge. }
  responsive:
    type: list<ResponsiveRule>
    group: layout
    doc: |
      Applies modifiers by the space on offer. Every rule that matches applies, and a later one wins; but if any
      pattern holds a `<`, only the first match applies.
