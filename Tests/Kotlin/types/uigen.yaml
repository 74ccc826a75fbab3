schemas:
  - ../../../schemas/social
  - ../../Consumer/Schemas/agenda.uigen.yaml
  - ../../Consumer/Schemas/awkward.uigen.yaml
  - ../../Consumer/Schemas/kinds.uigen.yaml
  - ../../Consumer/Schemas/result.uigen.yaml
  - object.uigen.yaml
