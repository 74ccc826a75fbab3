package enum SchemaLimits {
  package static let fileBytes = 64 << 20
  /// Of YAML, of a type expression, and of a default.
  package static let nesting = 128
  /// Aliases may expand to this many nodes, or to `expansionFactor` times the file's own if that is more.
  package static let expandedNodes = 1_000_000
  package static let expansionFactor = 100
  /// A long text counts as several nodes, or a few aliases of it could stand for gigabytes.
  package static let textBytesPerNode = 256
  /// Fields that `extends` copies, in all types together. A chain of bases makes them grow with its square.
  package static let inheritedFields = 1_000_000
  /// Values in one default, with the defaults of its own fields filled in.
  package static let defaultValues = 100_000
}
