# Only stubs, for checked-in output that has no adapter.
schemas: [../../../schemas/hotwire, ../../../schemas/journey]
stubs: Output/Stubs/Hostless
