uigen: 1
module: Other
types:
  Old: { deprecated: true, fields: { x: int } }
bridges:
  menu: { events: { open: { data: Old } } }
  bridge: { events: {} }
  表示: { events: { 表示: { data: { 表示: int }, reply: { 表示: int } } } }
