uigen: 1
module: Feed
doc: Flat trees.
imports: [Agenda]
nodes: { tag: type }

types:
  Block: node<Headline|Story|Login>
  Envelope:
    fields: { send: message, cover: "nullable<Block>?" }
  Extra:
    oneOf: { headline: "node<Headline>", story: "node<Story>", urgency: Agenda.Urgency }

components:
  Page:
    properties: { version: string }
    children: { key: body, of: Block }
  Headline:
    properties: { text: string, urgency: "Agenda.Urgency?" }
  Story:
    properties:
      header: node<Headline>?
      footer: list<Block>?
      extra: Extra?
      envelope: { type: "Envelope?", as: json }
      rank: { type: nullable<int>, default: 1 }
      posted: { type: Agenda.Day, default: "2026-03-01" }
    events: { onOpen: ~ }
    children: { key: items, of: Block }
  Login:
    extends: Agenda.Record
    properties:
      password: { type: string, sensitive: true }
      room: { type: "Agenda.Room?", as: json }
      version: { type: "int?", const: 2 }

modifiers:
  dimmed: bool
  style: string
  inherit: Agenda.Urgency
  accent: Agenda.Tint
  expires: { type: "date?", as: seconds }
  bookedIn: { type: "Agenda.Room?", as: json }
  badge: node<Headline>
  editor: Agenda.Owner

messages:
  FeedMessage:
    cases: { open: { data: { page: int } }, close: ~ }
  ReaderMessage:
    cases: { feed: FeedMessage }
