uigen: 1
module: Vault
prefix: Acme
doc: Secrets at every depth, and values that are hard to carry.

types:
  Account:
    fields: { user: string, password: { type: string, sensitive: true } }
  Card:
    fields: { number: string }
  SecretCard: { type: Card, sensitive: true }
  Note:
    fields: { text: string, number: double, extra: "map<any>" }

messages:
  VaultMessage:
    cases:
      typed: { event: Keypad.onType }
      unlock: { data: { pin: { type: string, sensitive: true } } }

components:
  Keypad:
    properties: { hint: { type: string, sensitive: true }, scale: "double?" }
    events:
      onType: { data: { digits: { type: string, sensitive: true } } }
      onDone: ~
    commands: { fill: { data: { digits: { type: string, sensitive: true } } } }

bridges:
  keychain:
    events:
      store:
        data: { accounts: list<Account>, label: string, pin: { type: "string?", sensitive: true } }
        reply: { token: { type: string, sensitive: true }, count: { type: int, min: 0 } }
      echo: { data: Note, reply: Note }

channels:
  Wallet:
    handler: wallet
    global: Wallet
    requests:
      pay: { data: SecretCard, result: { left: { type: int, min: 0 } }, errors: [BUSY, CANCELLED], capability: payments }
      echo: { data: Note, result: Note }
    events:
      login: { data: Account }
      balance: { from: native, data: { cents: { type: int, min: 0 } } }
