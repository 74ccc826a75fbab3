import UIGenSchemaModel

/// A deterministic automaton over classes of scalars. No text leads out of `DFA.dead`, which doesn't accept.
package protocol TextRecognizer {
  /// The code points at which the class may change.
  var boundaries: [UInt32] { get }
  var start: Int { get }
  /// For each state.
  var accepts: [Bool] { get }
  func scalarClass(of point: UInt32) -> Int
  func target(from state: Int, on scalarClass: Int) -> Int
}

extension DFA: TextRecognizer {
  package var boundaries: [UInt32] { alphabet.starts }

  package func scalarClass(of point: UInt32) -> Int { alphabet.scalarClass(of: point) }
}

/// Takes a list of words. It is sparse, since an enum may have thousands in any script.
package struct WordTrie: TextRecognizer {
  package let start = 1
  package private(set) var accepts = [false, false]
  private var targets: [[Int: Int]] = [[:], [:]]
  private var points: Set<UInt32> = []
  private let ignoresCase: Bool

  package init(_ words: some Sequence<String>, ignoresCase: Bool = false) {
    self.ignoresCase = ignoresCase
    for word in words {
      var state = start
      for point in word.unicodeScalars.map({ folded($0.value) }) {
        points.insert(point)
        if targets[state][Int(point)] == nil {
          targets[state][Int(point)] = targets.count
          targets.append([:])
          accepts.append(false)
        }
        state = target(from: state, on: Int(point))
      }
      accepts[state] = true
    }
  }

  package var boundaries: [UInt32] { Array(0...0x80) + points.flatMap { [$0, $0 + 1] } }

  package func scalarClass(of point: UInt32) -> Int { points.contains(folded(point)) ? Int(folded(point)) : -1 }

  package func target(from state: Int, on scalarClass: Int) -> Int { targets[state][scalarClass] ?? DFA.dead }

  private func folded(_ point: UInt32) -> UInt32 { ignoresCase && point &- 0x41 < 26 ? point | 0x20 : point }
}
