uigen: 1
module: Result
doc: A module with the name of a type of the standard library, and a prefix.
prefix: Acme

types:
  Outcome: { fields: { at: date } }
messages:
  Done: { cases: { done: Outcome } }
