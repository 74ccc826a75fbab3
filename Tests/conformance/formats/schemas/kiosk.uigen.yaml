uigen: 1
module: Kiosk
doc: Pair nodes, bridges and a channel, with closed payloads and platforms.

types:
  Order:
    closed: true
    fields: { item: string }
  Tender:
    enum: { card: ~, wallet: { platforms: [ios], aliases: [applePay] } }
components:
  Shelf:
    properties: { sign: "node<Text>?", tender: Tender?, note: { type: "nullable<string>?", deprecated: true } }
    events: { onPick: Order }
    children: any
  Text:
    properties: { text: string }
  Blur: { platforms: [ios] }
bridges:
  till:
    events:
      order: { data: Order, replies: { paid: Order, cancelled: ~ }, once: true, timeout: 100 }
  haptics:
    platforms: [ios]
    events:
      tick: { reply: ~ }
channels:
  Printer:
    requests:
      print: { result: Order, completion: printed }
      cut: { platforms: [android] }
