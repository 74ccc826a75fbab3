uigen: 1
module: Agenda
doc: Values whose Swift type doesn't tell their JSON, in each place where a type can stand.

types:
  Tint: { type: string, pattern: "^#[0-9a-f]{6}$" }
  Day: { type: date, as: day }
  Owner: nullable<string>
  Urgency:
    ignoreCase: true
    enum: { low: ~, high: { aliases: [urgent] } }
  Mood:
    open: true
    ignoreCase: true
    enum: [calm]
  Record:
    fields: { id: int }
  Chore:
    extends: Record
    fields:
      owner: Owner
      due: { type: "nullable<date>?", as: day }
      tint: Tint?
      urgency: Urgency?
  Room:
    closed: true
    fields: { floor: int, code: { type: "string?", sensitive: true, pattern: '^\d+$' } }
  Slot:
    fields:
      made: { type: "date?", as: seconds }
      seen: { type: "map<list<nullable<date>>>?", as: milliseconds }
      deputy: Owner?
      helpers: list<nullable<string>?>?
      room: { type: "Room?", as: json }
      tints: { type: "list<Tint>?", as: json, maxLength: 2 }
      mood: Mood?
      later: { type: "nullable<Slot>?", platforms: [ios], since: { ios: 2.3 } }
      packed: { type: "Slot?", as: json }
  Presets:
    fields:
      day: { type: Day, default: "2026-03-01" }
      count: { type: "nullable<int>?", default: 5 }
      owner: { type: Owner, default: ~ }
      marks: { type: "list<nullable<int>?>", default: [1, ~] }
      room: { type: Room, as: json, default: { floor: 2 } }
      urgency: { type: "Urgency?", const: high }
  Call:
    fields:
      pin: { type: string, sensitive: true }
      kind: { type: string, const: call }
      after: { type: string, sensitive: true }
  Visit:
    tag: kind
    cases:
      call: Call
      room: Room
      day: Day
      owner: Owner
      walk: { data: { steps: int, kind: { type: string, const: walk } } }
  When:
    oneOf: { day: Day, time: { type: date, as: seconds }, owner: Owner }

messages:
  Plan:
    cases:
      move: Day
      assign: { data: { owner: Owner, due: "nullable<Day>?" } }

bridges:
  desk:
    events:
      book: { data: { call: { type: Call, as: json } } }
