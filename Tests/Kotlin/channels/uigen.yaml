schemas:
  - ../../conformance/schemas/journey.uigen.yaml
  - ../../Consumer/Hosts/Schemas/awkward-talk.uigen.yaml
  - ../../Consumer/Hosts/Schemas/device.uigen.yaml
  - ../../Consumer/Hosts/Schemas/studio.uigen.yaml
  - ../../Consumer/Hosts/Schemas/vault.uigen.yaml
  - ../../../schemas/home-assistant
  - ../../../schemas/hotwire
  - ../../../schemas/kiosk
  - routes.uigen.yaml
host: [hotwire, webview]
