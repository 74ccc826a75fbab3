import Foundation

/// Prints the least processor time of each piece of work, as `name seconds`. They take turns, five times over.
func time(_ work: KeyValuePairs<String, () throws -> Void>) throws {
  var best: [String: Double] = [:]
  for _ in 0..<5 {
    for (name, body) in work {
      let start = clock()
      try body()
      best[name] = min(best[name] ?? .infinity, Double(clock() - start) / Double(CLOCKS_PER_SEC))
    }
  }
  for (name, seconds) in best { print(name, seconds) }
}

/// Keeps the optimiser from dropping the work that gave a value.
@inline(never) @_optimize(none) func keep(_ value: some Any) {}
