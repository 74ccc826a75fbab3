import UIGenSchemaModel

/// Finds texts by what several recognizers say of them, in the product of their automata, which it builds as it goes.
package final class TextSearch {
  private struct Edge {
    var source: Int
    var choice: Int
  }

  private static let stepLimit = 3_000_000
  /// What it costs to keep a state, in steps.
  private static let stateCost = 100

  private let recognizers: [any TextRecognizer]
  private let requiredCount: Int
  private let choices: [ScalarChoice]
  /// For each state of the product, that of each recognizer.
  private var states: [[Int]] = []
  private var numbers: [[Int]: Int] = [:]
  private var successors: [Set<Int>?] = []
  private var incoming: [[Edge]] = []
  /// The states after exactly so many scalars, as far as they are known or until they start to repeat.
  private var layers: [Set<Int>] = [[0]]
  private var layerPositions: [Set<Int>: Int] = [[0]: 0]
  private var cycleStart: Int?
  private var steps = 0

  /// - Parameters:
  ///   - required: Those that must accept every text.
  ///   - watched: Those whose verdicts a search may ask about.
  package init(required: [any TextRecognizer], watched: [any TextRecognizer] = []) {
    recognizers = required + watched
    requiredCount = required.count
    choices = ScalarChoice.all(for: recognizers)
    _ = number(of: recognizers.map(\.start))
  }

  /// One of the shortest texts with such a length, and such verdicts of the watched; nil if there is none.
  ///
  /// - Parameter draw: Gives a number below its argument, to vary the text.
  package func text(
    ofLength length: ClosedRange<Int>, where isWanted: ([Bool]) -> Bool = { _ in true },
    draw: (Int) -> Int = { _ in 0 }
  ) throws(TooHard) -> String? {
    steps = 0
    try extendLayers(to: length.lowerBound)
    var frontiers = [layers[layerPosition(at: length.lowerBound)]]
    var seen = frontiers[0]
    while let frontier = frontiers.last, !frontier.isEmpty {
      let ends = frontier.filter { state in
        let verdicts = zip(recognizers, states[state]).map { $0.accepts[$1] }
        return !verdicts[..<requiredCount].contains(false) && isWanted(Array(verdicts[requiredCount...]))
      }
      if !ends.isEmpty {
        guard length.lowerBound <= Size.byteLimit else { throw TooHard() }
        return text(endingIn: ends.sorted()[draw(ends.count)], through: frontiers, after: length.lowerBound, draw)
      }
      guard frontiers.count <= length.upperBound - length.lowerBound else { break }
      frontiers.append(try advance(frontier).filter { seen.insert($0).inserted })
    }
    return nil
  }

  /// Walks back to the start, by the most readable edges.
  private func text(endingIn end: Int, through frontiers: [Set<Int>], after count: Int, _ draw: (Int) -> Int) -> String
  {
    var scalars: [Unicode.Scalar] = []
    var state = end
    var known: [SIMD2<Int>: [Edge]] = [:]
    let shift = draw(26)
    for position in (0..<count + frontiers.count - 1).reversed() {
      let layer = position < count ? layerPosition(at: position) : position
      let sources = position < count ? layers[layer] : frontiers[position - count]
      let edges = known[[state, layer]] ?? edges(into: state, from: sources)
      known[[state, layer]] = edges
      let edge = edges[draw(4) == 3 ? draw(edges.count) : 0]
      let options = choices[edge.choice].scalars
      scalars.append(options[(position + shift) % options.count])
      state = edge.source
    }
    return String(String.UnicodeScalarView(scalars.reversed()))
  }

  /// The best one first, and after it only those that read well.
  private func edges(into state: Int, from sources: Set<Int>) -> [Edge] {
    let edges = incoming[state].filter { sources.contains($0.source) }.sorted {
      (choices[$0.choice].rank, $0.choice, $0.source) < (choices[$1.choice].rank, $1.choice, $1.source)
    }
    return edges.prefix(1) + edges.dropFirst().filter { choices[$0.choice].rank <= ScalarChoice.plainRank }
  }

  private func layerPosition(at length: Int) -> Int {
    guard let cycleStart, length >= layers.count else { return length }
    return cycleStart + (length - cycleStart) % (layers.count - cycleStart)
  }

  private func extendLayers(to length: Int) throws(TooHard) {
    while cycleStart == nil, layers.count <= length {
      let next = try advance(layers[layers.count - 1])
      cycleStart = layerPositions[next]
      guard cycleStart == nil else { return }
      layerPositions[next] = layers.count
      layers.append(next)
    }
  }

  private func advance(_ sources: Set<Int>) throws(TooHard) -> Set<Int> {
    var reached: Set<Int> = []
    // In order, since states are numbered as they are found, and a seed must always give the same text.
    for source in sources.sorted() {
      let targets = successors[source] ?? expand(source)
      reached.formUnion(targets)
      steps += 1 + targets.count
      if steps > Self.stepLimit { throw TooHard() }
    }
    return reached
  }

  private func expand(_ source: Int) -> Set<Int> {
    var targets: Set<Int> = []
    for (position, choice) in choices.enumerated() {
      let next = recognizers.indices.map { recognizers[$0].target(from: states[source][$0], on: choice.classes[$0]) }
      guard !next[..<requiredCount].contains(DFA.dead) else { continue }
      let target = number(of: next)
      incoming[target].append(Edge(source: source, choice: position))
      targets.insert(target)
    }
    steps += Self.stateCost + choices.count * recognizers.count
    successors[source] = targets
    return targets
  }

  private func number(of state: [Int]) -> Int {
    if let number = numbers[state] { return number }
    numbers[state] = states.count
    states.append(state)
    successors.append(nil)
    incoming.append([])
    return states.count - 1
  }
}

/// Thrown by a search that gives up, since the answer could take exponential time.
package struct TooHard: Error {
  package init() {}
}
