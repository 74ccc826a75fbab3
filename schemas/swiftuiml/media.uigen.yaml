uigen: 1
module: StandardViews

types:
  ImageRenderingKind:
    doc: How an image is coloured.
    enum:
      template: { doc: In the foreground colour. }
      original: { doc: In its own colours. }
  ScriptBridge:
    doc: |
      Lets a page and the app exchange messages. The page sends with `postMessage`, and receives in `window.onmessage`.
    fields:
      enabled: { type: bool, default: false, doc: Whether the bridge is installed. }
      allowlist: { type: list<string>, default: [], doc: The hosts whose pages may use it. }
      injectionTime: { type: InjectionTime, default: atDocumentStart, doc: When `postMessage` is defined. }
      mainFrameOnly: { type: bool, default: true, doc: Whether frames inside the page go without it. }
  InjectionTime:
    doc: When a script is added to a page.
    enum: [atDocumentStart, atDocumentEnd]

components:
  Image:
    doc: Shows an asset or a symbol. It draws nothing without `name` or `systemName`.
    properties:
      name: { type: "string?", positional: true, doc: "The name of an asset, in preference to `systemName`." }
      bundle: { type: "string?", doc: "The identifier of the asset's bundle, if not the app's." }
      systemName: { type: "string?", doc: The name of an SF Symbol. }
  AsyncImage:
    doc: Loads an image and shows it. Its children say what to draw in each phase.
    properties:
      url: { type: url, doc: Where the image is. }
    children: [AsyncImageEmpty, AsyncImageSuccess, AsyncImageFailure]
  AsyncImageEmpty:
    doc: In an `AsyncImage`, holds what to show while the image loads.
    children: any
  AsyncImageSuccess:
    doc: In an `AsyncImage`, stands for the loaded image and carries its modifiers.
  AsyncImageFailure:
    doc: In an `AsyncImage`, holds what to show if loading fails.
    children: any
  WebView:
    doc: Shows a web page. With a `javascriptBridge`, whatever the page posts is sent as a message.
    properties:
      url: { type: url, doc: "The page to load, or the base URL of `html`." }
      html: { type: "string?", doc: Markup to show in place of loading the page. }
      javascriptBridge: { type: "ScriptBridge?", doc: Lets the page and the app exchange messages. }
      isScrollEnabled: { type: bool, default: true, doc: Whether the page scrolls. }
      isInspectable: { type: bool, default: false, doc: Whether Safari's Web Inspector can attach. }
    emits: true

modifiers:
  resizable:
    type: bool
    for: &images [Image, AsyncImage, AsyncImageSuccess]
    group: layout
    doc: Lets the image stretch to its frame. Only `renderingMode` may come before it.
  renderingMode:
    type: ImageRenderingKind
    for: *images
    group: style
    doc: Chooses how the image is coloured. Only `resizable` may come before it.
