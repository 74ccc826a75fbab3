uigen: 1
module: Others
components:
  Label: { properties: { text: string } }
bridges:
  menu:
    events:
      show: ~
channels:
  Device:
    events:
      exit: ~
