# Public modules with every adapter, and Hotwire's stubs in a module of their own.
schemas:
  - ../../conformance/schemas/bridges.uigen.yaml
  - ../../conformance/schemas/journey.uigen.yaml
  - Schemas/cards.uigen.yaml
  - Schemas/device.uigen.yaml
  - Schemas/studio.uigen.yaml
  - Schemas/vault.uigen.yaml
swift-out: Output/Public
host: [hotwire, strada, gbg, swiftuiml, swiftui]
stubs: Output/Stubs/Hotwire
