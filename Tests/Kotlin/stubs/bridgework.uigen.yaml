uigen: 1
module: BridgeworkBridges
doc: The 17 components of joemasilotti/bridge-components 0.12.2, as they speak on the wire.

types:
  HexColor: { type: string, doc: "A colour such as `#804000`." }
  BarButton:
    fields:
      title: string
      iosImage: { type: "string?", doc: An SF Symbol. Only iOS reads it. }
      androidImage: { type: "string?", doc: A Material Symbol. Only Android reads it. }
      color: HexColor?
  MenuItem:
    fields:
      title: string
      iosImage: string?
      androidImage: string?
      destructive: { type: bool, default: false }
  Feedback: { open: true, enum: [success, warning, error] }
  Theme: { enum: [light, dark] }
  PermissionCode:
    type: int
    enum: { 1: authorized, 0: denied, -1: notDetermined, -2: unknown }
  PermissionStatus:
    fields: { code: PermissionCode, text: string }

bridges:
  alert:
    events:
      show:
        data:
          title: string
          description: string?
          destructive: bool
          confirm: string
          dismiss: string
        reply: ~
  barcode-scanner:
    events:
      scan: { reply: { barcode: string } }
  biometrics-lock:
    events: { reenable: ~, enable: ~, disable: ~ }
  button:
    events:
      left: { platforms: [ios], data: BarButton, reply: ~ }
      right: { data: BarButton, reply: ~ }
      disconnect: { after: [left, right] }
  document-scanner:
    events:
      scan:
        doc: One reply for each page. The page trims the text, so `bytes` may be too strict.
        reply: { imageData: { type: string, sensitive: true } }
  form:
    events:
      connect: { data: { title: string, color: "HexColor?" }, reply: ~ }
      enableSubmit: { after: connect }
      disableSubmit: { after: connect }
      disconnect: { after: connect, doc: iOS has no handler for it. }
  haptic:
    events:
      vibrate: { data: { feedback: Feedback } }
  location:
    events:
      get:
        doc: A reply without coordinates means that it failed.
        reply:
          latitude: { type: "double?", min: -90, max: 90, sensitive: true }
          longitude: { type: "double?", min: -180, max: 180, sensitive: true }
  menu:
    events:
      connect:
        data: { items: list<MenuItem>, color: "HexColor?" }
        reply: { index: { type: int, min: 0 } }
      disconnect: { after: connect, doc: iOS has no handler for it. }
  nfc:
    events:
      read: { reply: { type: string, value: string } }
      write: { data: { value: string } }
  notification-token:
    events:
      connect: ~
      get: { reply: { token: { type: string, sensitive: true } } }
  permissions:
    events:
      camera: { reply: PermissionStatus }
      location: { reply: PermissionStatus }
      notifications: { reply: PermissionStatus }
  review-prompt:
    events: { prompt: ~ }
  search:
    events:
      connect:
        data: { placeholder: { type: "string?", doc: "Both apps read it, and the page never sends it." } }
        reply: { query: "string?" }
  share:
    events:
      connect: { data: { url: url, color: "HexColor?" } }
      disconnect: { doc: "Android handles it, and the page never sends it." }
  theme:
    events:
      connect: { data: { theme: "Theme?" } }
  toast:
    events:
      show: { data: { message: string } }
