uigen: 1
module: DemoBridges
doc: The bridge components of the Hotwire Native and Strada demo apps.

types:
  MenuItem:
    doc: One choice in a menu.
    fields:
      title: { type: string, doc: The choice's label. }
      index:
        type: int
        min: 0
        doc: Its place among the page's items. Disabled items are not sent, so the numbers can have gaps.
  SourceRect:
    doc: The bounds of an element on the page, in CSS pixels.
    fields:
      x: { type: double, doc: The left edge. }
      y: { type: double, doc: The top edge. }
      width: { type: double, doc: The element's width. }
      height: { type: double, doc: The element's height. }

bridges:
  form:
    doc: Puts a form's submit button in the navigation bar.
    events:
      connect:
        doc: Shows the button. Native replies on each tap, and the page then submits the form.
        data:
          submitTitle: { type: string, doc: The button's label. }
        reply: {}
      submitDisabled:
        doc: Disables the button while the form is being submitted.
        after: connect
      submitEnabled:
        doc: Enables the button again.
        after: connect

  menu:
    doc: Shows a page's menu as a native sheet.
    events:
      display:
        doc: Opens the sheet. Native replies with the user's choice, and not at all if they cancel.
        data:
          title: { type: string, doc: The sheet's heading. }
          items: { type: list<MenuItem>, doc: "The choices, in order." }
          source:
            type: SourceRect?
            doc: The element that opened the menu, for a popover to point at. Not every page sends it.
        reply:
          selectedIndex: { type: int, min: 0, doc: "The `index` of the chosen item, not its place in `items`." }

  overflow-menu:
    doc: Puts a "more" button in the navigation bar.
    events:
      connect:
        doc: Shows the button. Native replies on each tap, and the page then clicks its own button.
        data:
          label: { type: string, doc: The button's label. }
        reply: {}
