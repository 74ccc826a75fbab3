# The fixture modules, which `make test-consumer` generates into the ignored folder Fixtures.
schemas:
  - Schemas
  - ../conformance/schemas/values.uigen.yaml
  - ../conformance/formats/schemas/forms.uigen.yaml
  - ../conformance/formats/schemas/panels.uigen.yaml
  - ../conformance/formats/schemas/boxes.uigen.yaml
lang: swift
swift-out: Fixtures
