uigen: 1
module: StandardViews

types:
  TitleDisplayKind:
    doc: The size of a navigation bar's title.
    enum: [automatic, inline, large]
  Destination:
    doc: A screen that a navigation stack can push. Messages from inside it carry a `presentedId`.
    fields:
      value: { type: string, default: "", doc: The `value` of the links that lead here. }
      isPresented: { type: bool, default: false, doc: "Pushes the screen when it turns true, and pops it when false." }
      id: { type: "string?", doc: "The `presentedId`, if not `nav-destination`." }
      onPresented: { type: "message?", doc: Sent when `isPresented` pushes the screen. }
      onDismiss: { type: "message?", doc: Sent when `isPresented` pops the screen. }
      content: { type: node, doc: The screen. }
  TabItem:
    doc: The label of a tab.
    fields:
      systemName: { type: "string?", doc: The name of an SF Symbol. }
      text: { type: "string?", doc: The tab's title. }
  TabStyleKind:
    doc: The look of a tab view.
    enum:
      automatic: { doc: A tab bar. }
      page: { doc: Pages to swipe between. }

components:
  NavigationStack:
    doc: Shows its children as a first screen, over which others can be pushed.
    children: any
  NavigationLink:
    doc: Pushes a destination when it is tapped. Its children are its label.
    properties:
      value: { type: string, default: "", doc: The destination's `value` or `navigationDestinationKey`. }
    children: any
  TabView:
    doc: Shows one of its children at a time, each under its `tabItem`.
    children: any
  ToolbarContent:
    doc: Holds the items of a `toolbar`. It draws nothing elsewhere.
    children: any

modifiers:
  navigationTitle: { type: string, doc: Sets the title in the navigation bar. }
  navigationBarTitleDisplayMode: { type: TitleDisplayKind, group: style, doc: Sets the size of the title. }
  navigationBarHidden: { type: bool, doc: Hides the navigation bar. }
  navigationBarBackButtonHidden: { type: bool, doc: Hides the back button. }
  toolbar: { type: node, doc: "Fills the toolbar with a node's children, or with the node itself if it has none." }
  navigationDestination: { type: Destination, doc: Declares one screen that can be pushed. }
  navigationDestinations:
    type: list<node>
    doc: |
      Declares several screens that can be pushed, each with a `navigationDestinationKey`. The `presentedId` of a
      screen's messages is its `id`, or else `nav-destination-` and its key.
  navigationDestinationKey:
    type: string
    doc: On a screen in `navigationDestinations`, the `value` of the links that lead to it.
  onPresented: { type: message, doc: "On a screen in `navigationDestinations`, sends a message when it appears." }
  onDismiss: { type: message, doc: "On a screen in `navigationDestinations`, sends a message when it disappears." }
  tabItem: { type: TabItem, doc: Labels the view's tab. }
  tabViewStyle: { type: TabStyleKind, group: style, doc: Sets the look of tab views. }
