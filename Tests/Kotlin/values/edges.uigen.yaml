uigen: 1
module: Edges
doc: Types that nest, that can have several faults at once, or that hold secrets.

types:
  Nest:
    oneOf: { first: FirstNest, second: SecondNest, leaf: int }
  FirstNest: { fields: { inner: Nest, first: bool } }
  SecondNest: { fields: { inner: Nest } }
  Chain:
    cases: { end: ~, link: Chain, hidden: { data: { rest: { type: Chain, sensitive: true } } } }
  Heap:
    oneOf: { lists: { type: "list<Heap?>", maxLength: 1 }, maps: map<nullable<Heap>> }
  Tower: { oneOf: { floor: Tower1 } }
  Tower1: { oneOf: { floor: Tower2 } }
  Tower2: { oneOf: { floor: Tower3 } }
  Tower3: { oneOf: { floor: Tower4 } }
  Tower4: { oneOf: { floor: Tower5 } }
  Tower5: { oneOf: { floor: Tower6 } }
  Tower6: { oneOf: { floors: list<Tower> } }
  Ladder: { oneOf: { rung: Ladder1 } }
  Ladder1: { oneOf: { rung: Ladder2 } }
  Ladder2: { oneOf: { rungs: list<Ladder> } }
  WrappingText: { type: Wrapping, as: json }
  Wrapping:
    oneOf: { first: FirstWrapping, second: SecondWrapping, leaf: any }
  FirstWrapping: { fields: { inner: WrappingText, first: bool } }
  SecondWrapping: { fields: { inner: WrappingText } }

  Parcel: { fields: { id: int?, postcode: int?, homePostcode: int?, workPostcode: int? } }

  Stars: { type: int, min: 1, max: 5 }
  Review:
    closed: true
    fields:
      title: { type: string, default: "" }
      stars: { type: "list<Stars>?", maxLength: 2 }
      byName: map<Stars>?
      photo: { type: "bytes?", maxLength: 2 }
      version: { type: "int?", const: 2 }

  Secret: { type: string, sensitive: true, minLength: 3 }
  Account: { fields: { name: string, password: Secret, pins: "map<Secret>?" } }
  Card: { fields: { number: string, note: "string?" } }
  SecretCard: { type: Card, sensitive: true }
  Badge: { fields: { realm: { type: int, const: 7, sensitive: true } } }
  Guest: { fields: { name: string } }
  Visitor: { oneOf: { guest: Guest, member: Account } }
  Step:
    open: true
    cases: { stop: ~, enter: Account }
  Payment:
    tag: kind
    open: true
    cases: { cash: ~, card: SecretCard, voucher: { data: { code: Secret, worth: int } } }
  Desk:
    fields:
      owner: Account?
      packed: { type: "Account?", as: json }
      visitor: Visitor?
      step: Step?
      payment: Payment?
      mood: { type: "Step?", sensitive: true }
      extra: any?
      chain: Chain?
      nest: Nest?
      count: int?

bridges:
  lobby:
    events:
      show: Desk
