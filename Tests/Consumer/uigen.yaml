# The fixture modules, which `make test-consumer` generates into the ignored folder Fixtures.
schemas:
  - Schemas
  - ../conformance/schemas/values.uigen.yaml
lang: swift
swift-out: Fixtures
