schemas:
  - ../../conformance/schemas/bridges.uigen.yaml
  - ../../Consumer/Hosts/Schemas/vault.uigen.yaml
  - ../../Consumer/Hosts/Schemas/device.uigen.yaml
  - ../../Consumer/Hosts/Schemas/awkward-talk.uigen.yaml
  - edges.uigen.yaml
host: [hotwire, strada]
