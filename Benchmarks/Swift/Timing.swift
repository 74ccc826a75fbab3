import Foundation

/// Prints each piece of work's name, and its least seconds by the clock and of processor time. They take turns.
func time(_ work: KeyValuePairs<String, () throws -> Void>) throws {
  var best: [String: (clock: Double, cpu: Double)] = [:]
  for _ in 0..<5 {
    for (name, body) in work {
      let (start, ticks) = (ProcessInfo.processInfo.systemUptime, clock())
      try body()
      let cpu = Double(clock() - ticks) / Double(CLOCKS_PER_SEC)
      let seconds = ProcessInfo.processInfo.systemUptime - start
      best[name] = (min(best[name]?.clock ?? seconds, seconds), min(best[name]?.cpu ?? cpu, cpu))
    }
  }
  for (name, seconds) in best { print(name, seconds.clock, seconds.cpu) }
}

/// Keeps the optimiser from dropping the work that gave a value.
@inline(never) @_optimize(none) func keep(_ value: some Any) {}

/// Reads a file with a document on each line.
func documents(at path: String) throws -> [Data] {
  try Data(contentsOf: URL(fileURLWithPath: path)).split(separator: 0x0A).map { Data($0) }
}
