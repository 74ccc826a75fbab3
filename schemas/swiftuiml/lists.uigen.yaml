uigen: 1
module: StandardViews

types:
  ListStyleKind:
    doc: The look of a list.
    enum: [automatic, plain, grouped, inset, insetGrouped, sidebar]
  RowSeparator:
    doc: Whether a row's separators show, at both edges or at chosen ones.
    oneOf: { visibility: VisibilityKind, edges: RowSeparatorEdges }
  RowSeparatorEdges:
    doc: Whether the separators at some edges of a row show.
    fields:
      visibility: { type: VisibilityKind, doc: Whether they show. }
      edges: { type: RowEdge, default: all, doc: The edges. }
  RowEdge:
    doc: The top of a row, its bottom, or both.
    enum: [top, bottom, all]
  Badge:
    doc: Text or a count.
    oneOf: { text: string, count: int }
  IndicatorVisibility:
    doc: Whether scroll indicators show.
    enum: [automatic, visible, hidden, never]
  SnapKind:
    doc: Where scrolling comes to rest.
    enum:
      paging: { doc: On a whole page. }
      viewAligned: { doc: On a child of the stack that has `scrollTargetLayout`. }
  Bounce:
    doc: When a scroll view bounces, vertically or along chosen axes.
    oneOf: { behavior: BounceKind, axes: BounceAxes }
  BounceKind:
    doc: When a scroll view bounces at its ends.
    enum:
      automatic: ~
      always: ~
      basedOnSize: { doc: Only if the content is large enough to scroll. }
      never: { deprecated: The host reads it as always. }
  BounceAxes:
    doc: When a scroll view bounces along some axes.
    fields:
      behavior: { type: BounceKind, default: always, doc: When it bounces. }
      axis: { type: Directions, default: vertical, doc: The axes. }

components:
  List:
    doc: A scrolling column with a row for each child.
    children: any
  Form:
    doc: A list styled for settings and data entry.
    children: any
  Section:
    doc: A group of rows in a list or a form.
    properties:
      header: { type: "node?", doc: Shown above the rows. }
      footer: { type: "node?", doc: Shown below the rows. }
    children: any
  GroupBox:
    doc: Draws its children in a box.
    properties:
      label: { type: "Caption?", positional: true, doc: The box's heading. }
    children: any
  DisclosureGroup:
    doc: Shows or hides its children when its label is tapped.
    properties:
      label: { type: string, default: "", positional: true, doc: The row that is always shown. }
      isExpanded: { type: bool, default: false, doc: Whether the children show. }
    events:
      onExpandedChange:
        doc: The group opened or closed.
        data:
          isExpanded: { type: bool, doc: The state after the change. }
          oldValue: { type: bool, doc: The state before the change. }
    children: any
  ScrollView:
    doc: Scrolls its children.
    properties:
      axis: { type: Directions, default: vertical, doc: The axes along which it scrolls. }
    children: any

modifiers:
  listStyle: { type: ListStyleKind, group: style, doc: Sets the look of lists. }
  listRowBackground: { type: node, group: style, doc: Draws a view behind the row. }
  listRowInsets: { type: Insets, group: layout, doc: Sets the space around the row's content. }
  listRowSeparator: { type: RowSeparator, group: style, doc: Shows or hides the lines beside the row. }
  badge: { type: Badge, doc: Puts a badge on a row or a tab. }
  scrollDisabled: { type: bool, doc: Stops the user from scrolling. }
  scrollIndicators: { type: IndicatorVisibility, group: style, doc: Shows or hides scroll indicators. }
  scrollBounceBehavior: { type: Bounce, doc: Chooses when scroll views bounce. }
  scrollTargetBehavior: { type: SnapKind, doc: Makes scrolling snap. }
  scrollTargetLayout: { type: bool, doc: Marks the stack whose children scrolling snaps to. }
