uigen: 1
module: StandardViews

types:
  LongPress:
    doc: A message, alone or with the time that the press must last. Alone, it takes half a second.
    oneOf: { timed: TimedPress, plain: message }
  TimedPress:
    doc: A press of a set length.
    fields:
      minimumDuration: { type: double, min: 0, doc: The seconds that the press must last. }
      message: { type: message, doc: Sent once it has lasted that long. }

modifiers:
  onTapGesture: { type: message, doc: Sends a message when the view is tapped. }
  onLongPressGesture: { type: LongPress, doc: Sends a message when the view is pressed and held. }
  onAppear: { type: message, doc: Sends a message when the view comes on screen. }
  onDisappear: { type: message, doc: Sends a message when the view leaves the screen. }
  disabled: { type: bool, doc: Stops the view and its children from taking input. }
  locale: { type: string, doc: "Sets the locale of dates and numbers, such as `en_GB`." }
  timeZone: { type: string, doc: "Sets the time zone of dates, such as `Europe/Paris`." }
  ignoreEquatable: { type: bool, doc: Redraws the view even when its node hasn't changed. }
