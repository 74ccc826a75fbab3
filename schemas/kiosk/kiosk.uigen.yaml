# yaml-language-server: $schema=../uigen.schema.json
uigen: 1
module: Kiosk
doc: A coffee kiosk whose ordering page runs in a web view, while the app around it has the till and the card reader.

types:
  Cents:
    doc: An amount of money, in cents.
    type: int
    min: 0
  Note:
    doc: What a customer tells the barista.
    fields:
      text: string
      sweetness: { type: double, doc: Spoons of sugar; not a number if the customer doesn't mind. }
      extras: { type: any, doc: Whatever else the page wants to keep with the order. }

channels:
  Till:
    doc: What the page asks of the kiosk's hardware.
    requests:
      order.price:
        doc: Works out the price of some cups.
        data:
          cups: { type: int, min: 1 }
        result: { total: Cents }
      order.note:
        doc: Attaches a note to the order, and gives back what was stored.
        data: Note
        result: Note
      payment.take:
        doc: Takes a payment. The reader acknowledges at once, and completes when the customer has paid.
        data:
          amount: Cents
          voucher: { type: "string?", sensitive: true }
        acknowledgement: { reader: string }
        completion: payment.taken
        result:
          paidAt: date
          signature: { type: bytes, sensitive: true }
      payment.refund:
        doc: Pays money back, if the attendant agrees.
        data: { amount: Cents }
        errors: [OVER_LIMIT]
      receipt.print:
        doc: Prints a receipt, in a kiosk that has a printer.
        capability: printer
      attendant.ring:
        doc: Rings for the attendant, and is answered when one arrives.
        timeout: 250
    events:
      order.started:
        doc: A customer has begun an order.
        from: web
      order.numbered:
        doc: The till has given the order its number.
        from: native
        data: { number: int }
      order.abandoned:
        doc: The customer has left.
        from: web
