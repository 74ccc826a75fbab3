uigen: 1
module: StandardViews

types:
  Scale:
    doc: One factor for both axes, or a factor for each.
    oneOf: { both: double, axes: ScaleAxes }
  ScaleAxes:
    doc: A scale factor for each axis.
    fields:
      x: { type: double, default: 1, doc: The factor for the width. }
      y: { type: double, default: 1, doc: The factor for the height. }
      anchor: &anchor { type: Placement, default: center, doc: The point that stays in place. }
  Turn:
    doc: A turn in the plane of the screen. A bare number is in degrees, about the middle.
    oneOf: { number: double, degrees: DegreesTurn, radians: RadiansTurn }
  DegreesTurn:
    doc: A turn in degrees about a point.
    fields:
      degrees: &angle { type: double, doc: The angle. }
      anchor: *anchor
  RadiansTurn:
    doc: A turn in radians about a point.
    fields:
      radians: *angle
      anchor: *anchor
  SpatialTurn:
    doc: A turn in three dimensions.
    oneOf: { degrees: SpatialDegreesTurn, radians: SpatialRadiansTurn }
  SpatialDegreesTurn:
    doc: A turn in degrees about an axis.
    fields:
      degrees: *angle
      <<: &axis
        x: { type: double, default: 0, doc: The axis's horizontal part. }
        y: { type: double, default: 0, doc: The axis's vertical part. }
        z: { type: double, default: 1, doc: The axis's part out of the screen. }
        anchor: *anchor
        anchorZ: { type: double, default: 0, doc: The depth of the anchor. }
        perspective: { type: double, default: 1, doc: How strongly distant parts shrink. }
  SpatialRadiansTurn:
    doc: A turn in radians about an axis.
    fields:
      radians: *angle
      <<: *axis

modifiers:
  scaleEffect: { type: Scale, group: style, doc: Draws the view larger or smaller without changing the layout. }
  rotationEffect: { type: Turn, group: style, doc: Turns the view clockwise. }
  rotation3DEffect: { type: SpatialTurn, group: style, doc: Turns the view in three dimensions. }
  perspective: { type: double, group: style, doc: Applies a three-dimensional turn of no angle with this perspective. }
