uigen: 1
module: StandardViews

types:
  FontValue:
    doc: A text style, the system font at a size, or a font by name.
    oneOf: { style: FontStyleKind, system: SystemFont, fixed: FixedFont, custom: CustomFont }
  FontStyleKind:
    doc: A Dynamic Type style.
    enum:
      largeTitle: ~
      title: ~
      title2: ~
      title3: ~
      headline: ~
      subheadline: ~
      body: ~
      callout: ~
      footnote: { doc: "The host honours it in `relativeTo`, but ignores it as a font of its own." }
      caption: ~
      caption2: ~
  FontWeightKind:
    doc: How thick a font's strokes are.
    enum: [ultraLight, thin, light, regular, medium, semibold, bold, heavy, black]
  FontDesignKind:
    doc: A variant of the system font.
    enum: [default, serif, rounded, monospaced]
  SystemFont:
    doc: The system font at a size.
    fields:
      type: { type: string, const: system, doc: Tells this form from a font by name. }
      size: { type: Length, doc: The size in points. }
      weight: { type: "FontWeightKind?", doc: The thickness of the strokes. }
      design: { type: "FontDesignKind?", doc: The variant. }
  CustomFont:
    doc: A font by name that scales with Dynamic Type.
    fields:
      name: { type: string, doc: The font's PostScript name. }
      size: { type: Length, doc: The size in points at the default text size. }
      relativeTo: { type: "FontStyleKind?", doc: "The style that it scales with, if not `body`." }
  FixedFont:
    doc: A font by name that ignores Dynamic Type.
    fields:
      name: { type: string, doc: The font's PostScript name. }
      fixedSize: { type: Length, doc: The size in points. }
  TextDecoration:
    doc: A line on text, switched on or off, or with a colour.
    oneOf: { active: bool, styled: TextLine }
  TextLine:
    doc: A line under or through text.
    fields:
      isActive: { type: bool, default: true, doc: Whether the line is drawn. }
      color: { type: "ColorValue?", doc: "The line's colour, if not the text's." }
  TruncationKind:
    doc: The part of a line that gives way to an ellipsis.
    enum: [head, middle, tail]
  Selectability:
    doc: Whether the user can select text.
    enum: [enabled, disabled]

components:
  Text:
    doc: Shows plain text or Markdown.
    properties:
      text: { type: "string?", positional: true, doc: "Plain text, in preference to `markdown`." }
      markdown: { type: "string?", doc: "Text with inline Markdown, such as emphasis and links." }
  Label:
    doc: Shows a symbol beside a title.
    properties:
      title: { type: string, positional: true, doc: The text. }
      systemName: { type: string, name: systemImage, doc: The name of an SF Symbol. }

modifiers:
  font: { type: FontValue, group: style, doc: Sets the font of text and the size of symbols. }
  fontWeight: { type: FontWeightKind, group: style, doc: Sets the font's weight. }
  bold: { type: bool, group: style, doc: Makes text bold. }
  italic: { type: bool, group: style, doc: Makes text italic. }
  underline: { type: TextDecoration, group: style, doc: Draws a line under text. }
  strikethrough: { type: TextDecoration, group: style, doc: Draws a line through text. }
  kerning: { type: double, group: style, doc: "Adds points between characters, and keeps ligatures." }
  tracking: { type: double, group: style, doc: "Adds points after each character, and splits ligatures." }
  baselineOffset: { type: double, group: style, doc: Raises text above its baseline by this many points. }
  lineSpacing: { type: double, group: layout, doc: Adds points between lines. }
  lineLimit: { type: int, min: 0, group: layout, doc: Limits the number of lines. }
  multilineTextAlignment: { type: HorizontalPosition, group: layout, doc: Aligns the lines of text with each other. }
  truncationMode: { type: TruncationKind, group: layout, doc: Chooses what to cut from text that doesn't fit. }
  minimumScaleFactor: { type: Fraction, group: layout, doc: Lets text shrink to this share of its size to fit. }
  allowsTightening: { type: bool, group: layout, doc: Lets characters move closer together to fit. }
  textSelection: { type: Selectability, doc: Lets the user select and copy text. }
