uigen: 1
module: StandardViews

types:
  Presentation:
    doc: A view that is presented over the screen. Messages from inside it carry a `presentedId`.
    fields:
      isPresented: &isPresented { type: bool, default: false, doc: Whether it shows. }
      animated: { type: bool, default: true, doc: Whether it comes and goes with an animation. }
      id: { type: "string?", doc: "The `presentedId`, if not the id of the content." }
      onPresented: { type: "message?", doc: Sent when it is presented. }
      onDismiss: { type: "message?", doc: Sent when it is dismissed. }
      value: { type: node, name: content, doc: The view. }
  Dialog:
    doc: A question or a notice, with buttons. Its messages carry a `presentedId`.
    fields:
      title: { type: string, default: "", doc: The heading. }
      message: { type: "string?", doc: Text under the heading. }
      isPresented: *isPresented
      buttons: { type: list<DialogButton>, default: [], doc: The answers on offer. }
      id: { type: "string?", doc: "The `presentedId`, if not the name of the modifier." }
      onDismiss: { type: "message?", doc: "Sent after the `action` of any button whose role isn't `cancel`." }
  DialogButton:
    doc: One answer in a dialog.
    fields:
      label: { type: string, default: OK, doc: The button's text. }
      role: { type: "DialogButtonRole?", doc: "What the button means, which sets its look and its place." }
      action: { type: "message?", doc: Sent when the button is tapped. }
  DialogButtonRole:
    doc: The meaning of a dialog's button.
    enum: [cancel, destructive]
  Detents:
    doc: The heights at which a sheet can rest. The host also takes names in the list, and one height without a list.
    oneOf: { heights: list<Detent>, mixed: list<DetentOrName>, single: DetentOrName }
  Detent:
    doc: A height at which a sheet can rest.
    tag: type
    cases:
      medium: { doc: About half of the screen. }
      large: { doc: The full height. }
      fraction: { data: Fraction, doc: A share of the full height. }
      height: { data: Length, doc: A height in points. }
  DetentOrName:
    doc: A sheet's height, as an object or as a bare name.
    oneOf: { named: DetentName, detent: Detent }
  DetentName:
    doc: One of the system's heights for a sheet.
    enum: [medium, large]

modifiers:
  sheet: { type: Presentation, doc: Slides a view up over the screen. }
  fullScreenCover: { type: Presentation, doc: Covers the whole screen with a view. }
  popover: { type: Presentation, doc: Shows a view in a bubble that points at this one. }
  alert: { type: Dialog, doc: Shows an alert. }
  confirmationDialog: { type: Dialog, doc: Shows a sheet of actions to choose from. }
  presentationDetents: { type: Detents, group: layout, doc: "On a sheet's content, sets the heights of the sheet." }
  presentationDragIndicator:
    type: VisibilityKind
    group: style
    doc: On a sheet's content, shows or hides the grabber.
  interactiveDismissDisabled: { type: bool, doc: "On a sheet's content, stops the user from swiping it away." }
