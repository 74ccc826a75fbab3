uigen: 1
module: Roots
types:
  Stamp: { type: date, as: seconds }
  Stamped:
    fields: { at: Stamp }
