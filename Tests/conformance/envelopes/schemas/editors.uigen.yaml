uigen: 1
module: Editors
channels:
  Gutenberg:
    envelope:
      event: { message: $action, body: $data }
    events:
      onSaved: { from: web, data: { words: int } }
      onLoaded: { from: web }
  TenTap:
    envelope:
      web:
        event: { type: $action, payload: $data }
      native:
        event: { type: action, payload: { type: $action, payload: $data } }
    events:
      height: { from: web, data: int }
      toggle-heading: { from: native, data: int }
      focus: ~
  Telegram:
    envelope:
      event: { eventType: $action, eventData: $json }
    events:
      web_app_ready: ~
      web_app_open_link: { data: { url: url } }
