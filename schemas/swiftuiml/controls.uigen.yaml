uigen: 1
module: StandardViews

types:
  ToggleStyleKind:
    doc: The look of a toggle.
    enum: [automatic, switch, button]
  PickerStyleKind:
    doc: The look of a picker.
    enum: [automatic, inline, menu, navigationLink, palette, segmented, wheel]
  ProgressStyleKind:
    doc: The look of a progress view.
    enum: [automatic, linear, circular]
  DateParts:
    doc: The parts of a date that the user can edit.
    enum: [date, hourAndMinute, dateAndTime]
  TagValue:
    doc: Identifies a choice. The host turns a number into text, so that 1 becomes `"1.0"`.
    oneOf: { text: string, number: double }

components:
  Toggle:
    doc: Switches something on or off.
    properties:
      label: &label { type: string, default: "", positional: true, doc: Says what the control is for. }
      isOn: { type: bool, default: false, doc: Whether it is on. }
    events:
      onToggle:
        doc: The state changed.
        data:
          isOn: { type: bool, doc: The state after the change. }
          oldValue: { type: bool, doc: The state before the change. }
  Slider:
    doc: Picks a number from a range by dragging.
    properties:
      value: { type: double, default: 0.5, doc: The number. }
      minimumValue: &minimumValue { type: double, default: 0, doc: The low end of the range. }
      maximumValue: &maximumValue { type: double, default: 1, doc: The high end of the range. }
      step: { type: "double?", min: 0, doc: The gap between stops. Without it the slider moves freely. }
    events:
      onSliderChange: &numberChange
        doc: The number changed.
        data:
          value: { type: double, doc: The number after the change. }
          oldValue: { type: double, doc: The number before the change. }
  Stepper:
    doc: Changes a number with plus and minus buttons.
    properties:
      label: *label
      value: { type: double, default: 0, doc: The number. }
      minimumValue: *minimumValue
      maximumValue: { <<: *maximumValue, default: 100 }
      step: { type: double, default: 1, min: 0, doc: How much one tap adds or takes away. }
    events:
      onStepperChange: *numberChange
  Picker:
    doc: Picks one of its children. A child without a `tag` is left out.
    properties:
      label: *label
      selection: { type: string, default: "", doc: The tag of the chosen child. }
    events:
      onPickerChange:
        doc: The choice changed.
        data:
          selection: { type: string, doc: The tag after the change. }
          oldValue: { type: string, doc: The tag before the change. }
    children: any
  DatePicker:
    doc: Picks a date, a time or both.
    properties:
      label: &caption { type: "Caption?", positional: true, doc: Says what the control is for. }
      value: { type: "date?", doc: "The chosen moment, if not now." }
      minimumDate: { type: "date?", doc: The earliest moment on offer. }
      maximumDate: { type: "date?", doc: The latest moment on offer. }
      displayedComponents: { type: DateParts, default: dateAndTime, doc: What the user can edit. }
    events:
      onDateChange:
        doc: The chosen moment changed.
        data:
          value: { type: date, doc: The moment after the change. }
          oldValue: { type: date, doc: The moment before the change. }
  ColorPicker:
    doc: Picks a colour.
    properties:
      label: *label
      value: { type: "ColorValue?", doc: "The chosen colour, if not blue." }
      supportsOpacity: { type: bool, default: true, doc: Whether the user can also set the opacity. }
    events:
      onColorChange:
        doc: The colour changed. It is reported as `#RRGGBBAA`, or as `#RRGGBB` without `supportsOpacity`.
        data:
          value: { type: HexColor, doc: The colour after the change. }
          oldValue: { type: HexColor, doc: The colour before the change. }
  ProgressView:
    doc: Shows how far a task has come. Without both a value and `total`, it only shows that the task is running.
    properties:
      label: { type: "string?", positional: true, doc: Names the task. }
      value: { type: "double?", min: 0, doc: How much is done. }
      currentValue: { type: "double?", min: 0, doc: "Another key for `value`, which wins if both are set." }
      total: { type: "double?", min: 0, doc: How much there is to do. }
  Gauge:
    doc: Shows where a number lies in a range.
    properties:
      label: *caption
      value: { type: "double?", doc: "The number, if not the low end." }
      minimumValue: *minimumValue
      maximumValue: *maximumValue
      currentValueLabel: { type: "Caption?", doc: Describes the number. }
      minimumValueLabel: { type: "Caption?", doc: Describes the low end. }
      maximumValueLabel: { type: "Caption?", doc: Describes the high end. }

modifiers:
  toggleStyle: { type: ToggleStyleKind, group: style, doc: Sets the look of toggles. }
  pickerStyle: { type: PickerStyleKind, group: style, doc: Sets the look of pickers. }
  progressViewStyle: { type: ProgressStyleKind, group: style, doc: Sets the look of progress views. }
  tag: { type: TagValue, doc: Identifies the view among the children of a picker or a tab view. }
