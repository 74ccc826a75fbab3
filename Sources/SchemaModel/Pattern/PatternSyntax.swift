/// A parsed pattern. Groups and laziness are gone: they don't change which texts match.
struct PatternSyntax {
  enum Assertion { case start, end, wordBoundary, noWordBoundary }

  indirect enum Node {
    /// One scalar of the set with this index.
    case set(Int)
    case assertion(Assertion)
    case sequence([Node])
    case choice([Node])
    case repetition(Node, min: Int, max: Int?)
  }

  var root: Node
  var sets: [ScalarSet]
}
