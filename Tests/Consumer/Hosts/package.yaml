# Awkward names at package access, subclassed from another module.
schemas: [Schemas/awkward-talk.uigen.yaml]
swift-out: Output/Package
access: package
host: [hotwire, gbg]
stubs: Output/Stubs/Package
