uigen: 1
module: App
doc: A bit of everything but components, of which each page uses one thing.

types:
  MenuItem:
    fields:
      title: string
      index: { type: int, min: 0 }
  SourceRect: { fields: { x: double, y: double, width: double, height: double } }
  Status: { enum: [draft, placed, shipped, cancelled] }
  Order:
    fields:
      order_id: int
      customer: { type: string, minLength: 1, maxLength: 80 }
      status: Status
      note: string?
      isGift: { type: bool, default: false }
      lines: list<OrderLine>
  OrderLine:
    fields:
      product: string
      quantity: { type: int, min: 1, max: 99 }
      price: { type: double, min: 0 }
  Login:
    fields:
      user: string
      password: { type: string, sensitive: true }
  Visit: { fields: { at: date, page: url, extras: map<any> } }
  Padding: { oneOf: { all: double, each: list<double> } }

messages:
  Action: { cases: { reload: ~, open: { data: { order: int } } } }

bridges:
  menu:
    events:
      display:
        data: { title: string, items: list<MenuItem>, source: "SourceRect?" }
        reply: { selectedIndex: { type: int, min: 0 } }
  account:
    events:
      logIn: { data: Login, reply: Visit }

channels:
  Shop:
    requests:
      order.place: { data: Order, result: { status: Status } }
    events:
      order.shipped: { from: native, data: { order: int } }
---
uigen: 1
module: Screens
doc: Importing this makes its components known, so a page that uses only its bridge gets them too.
imports: [App]

types:
  Sheet: { fields: { content: node } }

components:
  Stack: { properties: { spacing: "double?" }, children: any }
  Label: { properties: { text: string }, events: { onTap: ~ } }

modifiers: { padding: App.Padding, sheet: Sheet, dimmed: bool }

bridges:
  toast:
    events:
      show: { data: { text: string } }
