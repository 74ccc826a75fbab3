uigen: 1
module: Stems
imports: [Roots]
types:
  Entry:
    extends: Roots.Stamped
    fields: { id: int }
