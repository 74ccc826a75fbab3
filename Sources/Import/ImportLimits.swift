enum ImportLimits {
  /// JSON values in one file.
  static let values = 1_000_000
  /// Schemas that apply to one value through each other: by `$ref`, `allOf`, `anyOf` and the like.
  static let chain = 128
  /// Alternatives that two unions may multiply to. Past this, the later union is left out.
  static let product = 256
  /// Alternatives and properties that the whole import may combine.
  static let steps = 3_000_000
  /// Declarations in the result.
  static let declarations = 20_000
}
