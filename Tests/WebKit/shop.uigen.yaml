uigen: 1
module: Shop
channels:
  Counter:
    requests:
      echo: { data: { text: string, extras: "any?" }, result: { text: string, extras: "any?" } }
      whoami: { result: { origin: string } }
      hold:
        doc: Is acknowledged, and completed when the test says so.
        acknowledgement: {}
        completion: held
        result: { secret: string }
    events:
      news: { from: native, data: { text: string } }
      hello: { from: web }
