uigen: 1
module: Leaves
imports: [Stems]
doc: The wire forms at each place where a type can stand.

types:
  Blank: { oneOf: { number: "int?", word: string } }
  Form: { fields: { blank: Blank } }
  FormOrAny: { oneOf: { form: Form, other: any } }
  Note: { extends: Stems.Entry, fields: { text: string } }
  Early: { type: "Late?", as: json }
  Maybe: nullable<Late>
  Late:
    closed: true
    fields: { n: int }
  Slow: { type: string, pattern: "^(a+)+$" }
  Odd: { type: string, pattern: '^</script>"\*/😀+$' }
  Mood:
    open: true
    ignoreCase: true
    enum: { ok: { aliases: [fine, __proto__] } }
  Presets:
    fields:
      none: { type: nullable<int>, default: ~ }
      some: { type: "nullable<int>?", default: 1 }
      aliased: Maybe?
      day: { type: date, as: day, default: "2028-02-29" }
      late: { type: Late, as: json, default: { n: 1 } }
      holes: map<nullable<int>>?
  Disc:
    fields: { shape_kind: { type: "string?", const: disc }, radius: int }
  Outline:
    tag: shape_kind
    cases: { disc: Disc, dot: ~ }
  Login:
    fields: { user: string, pin: { type: string, sensitive: true } }
  Sealed:
    fields: { login: { type: Login, as: json }, late: Early }

components:
  Frame:
    properties: { caption: "node<Words>?", owner: "nullable<string>?" }
    events: { onResize: Late }
    children: [Words]
  Words:
    properties: { text: string }

bridges:
  locator:
    events:
      get: { data: { accuracy: "int?" }, reply: Late, once: true }
      ask: { replies: { granted: Late, denied: ~ }, once: true, timeout: 1000 }
      store: { data: Late, reply: Late }
      unlock: { data: Sealed }
      haptic: { platforms: [ios] }
      share: { since: { android: "1.9" } }
  toast:
    platforms: [android]
    events: { show: ~ }

channels:
  Device:
    handler: device
    global: Device
    requests:
      wallet.add: { platforms: [ios] }
      scan: { result: Late, acknowledgement: {}, completion: scan.done }
