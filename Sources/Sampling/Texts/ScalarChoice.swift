/// The scalars to write for a class that several recognizers can't tell apart.
struct ScalarChoice {
  /// The most readable first. What is in none of them ranks next if it can be seen, and last otherwise.
  private static let tiers = [
    "abcdefghijklmnopqrstuvwxyz", "1234567890", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "-._", "@#/:+", " ",
    ##"!"$%&'()*,;<=>?[\]^`{|}~"##,
  ]
  /// The worst rank that is worth writing for the sake of variety.
  static let plainRank = 4

  /// Its class for each recognizer.
  let classes: [Int]
  private(set) var rank = Int.max
  private(set) var scalars: [Unicode.Scalar] = []

  /// One for each class.
  static func all(for recognizers: [any TextRecognizer]) -> [ScalarChoice] {
    var choices: [ScalarChoice] = []
    var positions: [[Int]: Int] = [:]
    func offer(_ scalar: Unicode.Scalar, rank: Int) {
      let classes = recognizers.map { $0.scalarClass(of: scalar.value) }
      let position = positions[classes] ?? choices.count
      positions[classes] = position
      if position == choices.count { choices.append(ScalarChoice(classes: classes)) }
      if rank < choices[position].rank { choices[position] = ScalarChoice(classes: classes, rank: rank) }
      if rank == choices[position].rank, choices[position].scalars.count < 26 {
        choices[position].scalars.append(scalar)
      }
    }
    for (rank, tier) in tiers.enumerated() {
      for scalar in tier.unicodeScalars { offer(scalar, rank: rank) }
    }
    let starts = Set(recognizers.flatMap(\.boundaries) + [0, 0x7F, 0xA1, 0xE000]).sorted()
    for scalar in starts.compactMap(Unicode.Scalar.init) {
      let properties = scalar.properties
      let isVisible = properties.isGraphemeBase && !properties.isWhitespace
      offer(scalar, rank: tiers.count + (isVisible ? 0 : 1))
    }
    return choices
  }
}
