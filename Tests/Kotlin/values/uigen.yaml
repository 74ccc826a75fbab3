schemas:
  - edges.uigen.yaml
  - ../../conformance/schemas/values.uigen.yaml
  - ../../conformance/formats/schemas/forms.uigen.yaml
  - ../../Consumer/Schemas/agenda.uigen.yaml
