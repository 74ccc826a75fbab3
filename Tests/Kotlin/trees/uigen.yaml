schemas:
  - stage.uigen.yaml
  - ../../../schemas/social
  - ../../../schemas/swiftuiml
  - ../../Consumer/Schemas/agenda.uigen.yaml
  - ../../Consumer/Schemas/feed.uigen.yaml
  - ../../Consumer/Schemas/kinds.uigen.yaml
  - ../../Consumer/Schemas/rows.uigen.yaml
  - ../../conformance/formats/schemas/boxes.uigen.yaml
