uigen: 1
module: StandardViews

components:
  VStack:
    doc: Lays out its children from top to bottom.
    properties: &column
      alignment: { type: HorizontalPosition, default: center, doc: How the children line up. }
      spacing: &spacing { type: "double?", doc: "The points between children, if not the system's choice." }
    children: any
  HStack:
    doc: Lays out its children side by side.
    properties: &row
      alignment: { type: VerticalPosition, default: center, doc: How the children line up. }
      spacing: *spacing
    children: any
  ZStack:
    doc: Lays its children on top of each other, the last in front.
    properties:
      alignment: { type: Placement, default: center, doc: How the children line up. }
    children: any
  LazyVStack:
    doc: A vertical stack that builds each child as it scrolls into view.
    properties: *column
    children: any
  LazyHStack:
    doc: A horizontal stack that builds each child as it scrolls into view.
    properties: *row
    children: any
  Grid:
    doc: Lays out rows of cells in aligned columns. A child that is no `GridRow` spans the whole width.
    properties:
      alignment: { type: Placement, default: center, doc: Where a view sits in its cell. }
      horizontalSpacing: { type: "double?", doc: The points between columns. }
      verticalSpacing: { type: "double?", doc: The points between rows. }
    children: any
  GridRow:
    doc: One row of a `Grid`, with a cell for each child. It draws nothing elsewhere.
    properties:
      alignment: { type: VerticalPosition, default: center, doc: How the row's cells line up. }
    children: any
  LazyVGrid:
    doc: Fills columns of equal width, row by row, building each child as it scrolls into view.
    properties:
      columns: { type: int, default: 2, min: 1, doc: The number of columns. }
      alignment: { type: HorizontalPosition, default: center, doc: Where the grid sits in its parent. }
      spacing: *spacing
    children: any
  LazyHGrid:
    doc: Fills rows of equal height, column by column, building each child as it scrolls into view.
    properties:
      rows: { type: int, default: 2, min: 1, doc: The number of rows. }
      alignment: { type: VerticalPosition, default: center, doc: Where the grid sits in its parent. }
      spacing: *spacing
    children: any
  ViewThatFits:
    doc: Shows the first of its children that fits.
    properties:
      axis: { type: Directions, default: vertical, doc: The axes along which a child must fit. }
    children: any
  Group:
    doc: Gathers views without laying them out. Its modifiers apply to each of them.
    children: any
  Spacer:
    doc: Takes up the free space along a stack.
  Divider:
    doc: A thin line across a stack.
  EmptyView:
    doc: Draws nothing and takes no space.

modifiers:
  gridCellColumns: { type: int, min: 1, group: layout, doc: Makes a cell of a `GridRow` span several columns. }
