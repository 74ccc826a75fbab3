# An app of one target on Strada.
schemas: [Schemas, ../../../schemas/social]
swift-out: ../Sources/StradaApp/Output
single-module: true
access: internal
host: [strada, gbg, swiftuiml, swiftui]
stubs: ../Sources/StradaApp/Output/Stubs
