uigen: 1
module: Device
doc: Conversations that take one reply, that one platform lacks, or whose data is closed or has another form on the wire.

types:
  Query:
    closed: true
    fields:
      near: nullable<string>?
      since: { type: date, as: seconds }
      login: { type: "Login?", as: json }
  Login:
    fields: { user: string, code: { type: string, sensitive: true } }
  Fix:
    closed: true
    fields:
      place: nullable<string>
      day: { type: date, as: day }
      login: Login?

bridges:
  locator:
    events:
      find:
        once: true
        data: Query
        reply: Fix
        replies: { denied: ~, settingsShown: { platforms: [android] } }
      count: { once: true, timeout: 1, reply: { code: { type: string, pattern: "^[0-9]+$" } } }
      back: { platforms: [android], data: { token: { type: string, sensitive: true } } }
  snackbar:
    platforms: [android]
    events: { show: ~ }

channels:
  Sensors:
    requests:
      locate: { data: Query, result: Fix, completion: located, errors: { NO_SERVICES: { platforms: [android] } } }
      intent: { platforms: [android] }
    events:
      backPressed: { platforms: [android] }
      moved: { from: native, data: { place: nullable<string>, floor: nullable<int>? } }
  Widget:
    platforms: [android]
    handler: widget
    global: Widget
    requests: { pin: ~ }
