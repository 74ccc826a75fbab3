enum PatternLimits {
  static let sourceScalars = 10_000
  static let nesting = 64
  /// With each repetition written out.
  static let nfaStates = 50_000
  static let dfaStates = 20_000
  /// States times classes: what a reader holds in memory, at two bytes each.
  static let transitions = 500_000
  static let tableBytes = 250_000
  static let steps = 5_000_000
}

extension Pattern.Failure {
  static func tooLarge(_ excess: String, at offset: Int? = nil) -> Self {
    Self(
      message: "the pattern is too large: \(excess)",
      hint: "anchor it with '^', and leave long counts to 'minLength' and 'maxLength'", offset: offset, isTooLarge: true
    )
  }
}

/// Bounds the time that one pattern takes to compile.
struct PatternBudget {
  private var steps = 0

  mutating func spend(_ count: Int) throws(Pattern.Failure) {
    steps += count
    if steps > PatternLimits.steps { throw .tooLarge("it takes more than \(PatternLimits.steps) steps to compile") }
  }
}
