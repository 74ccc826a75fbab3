uigen: 1
module: StandardViews

types:
  ColorValue:
    doc: A colour, by name or in hexadecimal.
    oneOf: { named: ColorName, hex: HexColor }
  HexColor:
    doc: |
      `#RRGGBB` or `#RRGGBBAA`. Two of them joined by a colon, as in `#000000:#FFFFFF`, are the colours for light and
      for dark mode.
    type: string
    minLength: 7
    maxLength: 19
  ColorName:
    doc: A standard colour of SwiftUI, or one of UIKit's that adapts to dark mode.
    enum: [
      red, blue, green, black, white, gray, orange, yellow, purple, pink, primary, secondary, clear,
      label, secondaryLabel, tertiaryLabel, quaternaryLabel,
      systemBackground, secondarySystemBackground, tertiarySystemBackground,
      systemGroupedBackground, secondarySystemGroupedBackground, tertiarySystemGroupedBackground,
      systemFill, secondarySystemFill, tertiarySystemFill, quaternarySystemFill,
      separator, opaqueSeparator, link,
      systemRed, systemBlue, systemGreen, systemOrange, systemYellow, systemPink, systemPurple, systemTeal,
      systemIndigo, systemBrown, systemMint, systemCyan,
      systemGray, systemGray2, systemGray3, systemGray4, systemGray5, systemGray6,
    ]
  GradientStop:
    doc: A colour at a set place in a gradient.
    fields:
      color: { type: ColorValue, doc: The colour. }
      location: { type: Fraction, doc: How far along the gradient it lies. }
  Appearance:
    doc: Light or dark mode.
    enum:
      light: ~
      dark: ~
      system: { doc: Leaves the mode as it is. }
  AppearanceAttributes:
    doc: Modifiers for each mode. If only one mode has any, they serve for both.
    fields:
      light: { type: "attributes?", doc: Applied in light mode. }
      dark: { type: "attributes?", doc: Applied in dark mode. }

components:
  Color:
    doc: Fills the space on offer with one colour.
    properties:
      value: { type: ColorValue, positional: true, doc: The colour. }
  LinearGradient:
    doc: Blends colours along a line. It draws nothing without `colors` or `colorStops`.
    properties:
      colors: &colors { type: "list<ColorValue>?", minLength: 1, doc: Evenly spaced colours. }
      colorStops: &colorStops
        type: list<GradientStop>?
        minLength: 1
        doc: Colours at set places, in preference to `colors`. A shape's `fill` reads only `colors`.
      startPoint: { type: Placement, default: top, doc: Where the first colour lies. }
      endPoint: { type: Placement, default: bottom, doc: Where the last colour lies. }
  RadialGradient:
    doc: Blends colours outwards from a point. It draws nothing without `colors` or `colorStops`.
    properties:
      colors: *colors
      colorStops: *colorStops
      center: { type: Placement, default: center, doc: The middle of the rings. }
      startRadius: { type: Length, default: 0, doc: The distance of the first colour from the middle. }
      endRadius: { type: Length, default: 300, doc: The distance of the last colour from the middle. }
  AngularGradient:
    doc: Blends colours around a point. It draws nothing without `colors` or `colorStops`.
    properties:
      colors: *colors
      colorStops: *colorStops
      center: { type: Placement, default: center, doc: The point that the colours sweep around. }
      startAngle: { type: double, default: 0, doc: "The angle of the first colour, in degrees." }
      endAngle: { type: double, default: 360, doc: "The angle of the last colour, in degrees." }
  ColorScheme:
    doc: Shows its first child in light mode and its second in dark mode. An only child serves for both.
    children: any

modifiers:
  foregroundColor: { type: ColorValue, group: style, doc: "Colours text, symbols and shapes." }
  backgroundColor: { type: ColorValue, group: style, doc: Paints the area behind the view. }
  tint: { type: ColorValue, group: style, doc: Sets the accent colour of controls. }
  colorScheme: { type: Appearance, group: style, doc: Draws the view and its children in one mode. }
  preferredColorScheme: { type: Appearance, group: style, doc: Asks for one mode for the whole window or sheet. }
  colorSchemeConditional: { type: AppearanceAttributes, group: style, doc: Applies modifiers that depend on the mode. }
